#include "gestures.h"

#include "dialogs.h"
#include "hand.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

namespace touchstage {

namespace {

// Qt Test has no function for these events. Returns whether the event was accepted.
bool sendAsSystem(QQuickWindow *window, QInputEvent &event)
{
    if (!window)
        return true;
    event.setTimestamp(quint64(++QTest::lastMouseTimestamp));
    QSpontaneKeyEvent::setSpontaneous(&event);
    QCoreApplication::instance()->notify(window, &event);
    return event.isAccepted();
}

// A key that types nothing, at each stop of the Tab key. A Foreground's controls are sent no key.
void pressKeys(Hand &, const Spot &spot)
{
    if (!activate(spot.window))
        return;
    const QPointer<QQuickItem> first = spot.window->activeFocusItem();
    QSet<const QQuickItem *> visited;
    while (spot.window && !visited.contains(spot.window->activeFocusItem())) {
        QQuickItem *focus = spot.window->activeFocusItem();
        visited.insert(focus);
        if (foregroundAround(focus) && foregroundAround(focus) != spot.foreground) {
            focus->nextItemInFocusChain()->forceActiveFocus(Qt::TabFocusReason);
            continue;
        }
        for (const Qt::Key key : {Qt::Key_F35, Qt::Key_Tab}) {
            if (spot.window)
                QTest::sendKeyEvent(QTest::Click, spot.window, key, QString(), Qt::NoModifier);
        }
    }
    if (!first || !spot.window)
        return;
    first->forceActiveFocus();
    // If it is a focus scope, the focus is now on the last stop inside it.
    if (QQuickItem *inner = spot.window->activeFocusItem(); inner && first->isAncestorOf(inner))
        inner->setFocus(false);
}

void hover(Hand &, const Spot &spot)
{
    for (const QPoint offset : {QPoint(1, 0), QPoint()}) {
        if (spot.window)
            QTest::mouseMove(spot.window, spot.press - offset);
    }
}

// Puts fingers down around the spot, takes them outward and back, and lifts them.
void touch(Hand &hand, const Spot &spot, const QList<QPoint> &offsets, const QList<QPoint> &ways)
{
    std::vector<std::shared_ptr<Contact>> contacts;
    hand.together([&] {
        for (const QPoint offset : offsets)
            contacts.push_back(hand.press(spot.window->contentItem(), spot.press + offset));
    });
    const int stride = QGuiApplication::styleHints()->startDragDistance() + 1;
    for (const int strides : {1, 2, 3, 4, 2, 1, 0}) {
        hand.together([&] {
            for (qsizetype i = 0; i < ways.size(); ++i)
                hand.move(*contacts[i], spot.press + offsets[i] + ways[i] * stride * strides);
        });
    }
    hand.together([&] {
        for (const std::shared_ptr<Contact> &contact : contacts) {
            hand.move(*contact, contact->position + spot.release - spot.press);
            hand.release(*contact);
        }
    });
}

void tap(Hand &hand, const Spot &spot)
{
    touch(hand, spot, {QPoint()}, {});
}

void drag(Hand &hand, const Spot &spot)
{
    touch(hand, spot, {QPoint()}, {{1, 1}});
}

void pinch(Hand &hand, const Spot &spot)
{
    touch(hand, spot, {{-2, 0}, {2, 0}}, {{-1, 0}, {1, 0}});
}

template<Qt::MouseButton button>
void click(Hand &, const Spot &spot)
{
    QTest::mousePress(spot.window, button, {}, spot.press);
    if (spot.window && spot.release != spot.press)
        QTest::mouseMove(spot.window, spot.release);
    if (spot.window)
        QTest::mouseRelease(spot.window, button, {}, spot.release);
}

const QPointingDevice *stylus()
{
    static QPointer<QPointingDevice> device;
    using Can = QInputDevice::Capability;
    if (!device) {
        device = new QPointingDevice(
            QStringLiteral("StageTester's stylus"), 0x7057, QInputDevice::DeviceType::Stylus,
            QPointingDevice::PointerType::Pen, Can::Position | Can::Pressure | Can::Hover, 1, 3, {},
            {}, QCoreApplication::instance());
    }
    return device;
}

// Like Qt, it follows a stylus event that nobody accepts with a mouse event.
void sendStylus(const QPointer<QQuickWindow> &window, QPointF position, QEvent::Type type,
                QEvent::Type twinType)
{
    if (!window)
        return;
    const QPointF global = window->mapToGlobal(position);
    const Qt::MouseButton button = type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton;
    const Qt::MouseButtons buttons = type == QEvent::TabletRelease ? Qt::NoButton : Qt::LeftButton;
    QTabletEvent event(type, stylus(), position, global, buttons ? 0.5 : 0, 0, 0, 0, 0, 0, {},
                       button, buttons);
    event.ignore();
    if (sendAsSystem(window, event))
        return;
    QMouseEvent twin(twinType, position, position, global, button, buttons, {}, stylus());
    sendAsSystem(window, twin);
}

void tapWithStylus(Hand &, const Spot &spot)
{
    sendStylus(spot.window, spot.press, QEvent::TabletPress, QEvent::MouseButtonPress);
    sendStylus(spot.window, spot.release, QEvent::TabletMove, QEvent::MouseMove);
    sendStylus(spot.window, spot.release, QEvent::TabletRelease, QEvent::MouseButtonRelease);
    QTest::lastMouseTimestamp += QTest::mouseDoubleClickInterval;
}

void turnWheel(Hand &, const Spot &spot)
{
    const QPointF global = spot.window->mapToGlobal(spot.press);
    for (const int angle :
         {-QWheelEvent::DefaultDeltasPerStep, +QWheelEvent::DefaultDeltasPerStep}) {
        QWheelEvent event(spot.press, global, {}, {0, angle}, {}, {}, Qt::NoScrollPhase, false);
        sendAsSystem(spot.window, event);
    }
}

} // namespace

const std::array<Gesture, 10> gestures = {{
    {"keys", Arrivals::Key, pressKeys},
    {"hover", Arrivals::Hover, hover},
    {"tap", Arrivals::Press, tap},
    {"leftButton", Arrivals::Press, click<Qt::LeftButton>},
    {"rightButton", Arrivals::Press, click<Qt::RightButton>},
    {"middleButton", Arrivals::Press, click<Qt::MiddleButton>},
    {"stylus", Arrivals::Press, tapWithStylus},
    {"pinch", Arrivals::Press, pinch},
    {"drag", Arrivals::Press, drag},
    {"wheel", Arrivals::Wheel, turnWheel},
}};

bool activate(const QPointer<QQuickWindow> &window)
{
    if (window->isActive())
        return true;
    window->requestActivate();
    return QTest::qWaitForWindowActive(window) && window;
}

void leave(QQuickWindow *window)
{
    QEvent event(QEvent::Leave);
    if (window)
        QCoreApplication::sendEvent(window, &event);
}

} // namespace touchstage
