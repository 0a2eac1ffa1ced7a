#include "gestures.h"

#include "dialogs.h"
#include "hand.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

namespace touchstage {

namespace {

using Played = RecordedEvent::Type;

// A key that types nothing, at each stop of the Tab key. A Foreground's controls are sent no key.
void pressKeys(Hand &, const Spot &spot)
{
    Player player(spot.window);
    if (!player.activate())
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
        player.clickKey(Qt::Key_F35);
        player.clickKey(Qt::Key_Tab);
    }
    restoreFocus(first);
}

void sendPointer(Player &player, Played type, const RecordedPoint &point)
{
    RecordedEvent event{type, 0, {point}};
    event.value = point.state == QEventPoint::Released ? 0 : 0.5; // a stylus's pressure
    SteppedTime::instance().skipStamps(1);
    player.send(event);
    QCoreApplication::processEvents();
}

void hover(Hand &, const Spot &spot)
{
    Player player(spot.window);
    for (const QPoint offset : {QPoint(1, 0), QPoint()})
        sendPointer(player, Played::Mouse, {0, QEventPoint::Updated, spot.press - offset});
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

template<Played type, Qt::MouseButton button>
void click(Hand &, const Spot &spot)
{
    Player player(spot.window);
    sendPointer(player, type, {button, QEventPoint::Pressed, spot.press});
    if (type == Played::Stylus || spot.release != spot.press)
        sendPointer(player, type, {0, QEventPoint::Updated, spot.release});
    sendPointer(player, type, {button, QEventPoint::Released, spot.release});
    SteppedTime::instance().skipStamps(QGuiApplication::styleHints()->mouseDoubleClickInterval());
}

void turnWheel(Hand &, const Spot &spot)
{
    RecordedEvent event{Played::Wheel, 0, {{0, QEventPoint::Updated, spot.press}}};
    for (const int notches : {-1, 1}) {
        event.angleDelta = {0, notches * QWheelEvent::DefaultDeltasPerStep};
        SteppedTime::instance().skipStamps(1);
        Player(spot.window).send(event);
    }
}

} // namespace

void restoreFocus(const QPointer<QQuickItem> &item)
{
    if (item)
        item->forceActiveFocus();
    // If it is a focus scope, the focus is now on what last had it inside.
    QQuickItem *inner = item && item->window() ? item->window()->activeFocusItem() : nullptr;
    for (; inner && item && item->isAncestorOf(inner); inner = inner->parentItem())
        inner->setFocus(false);
}

const std::array<Gesture, 10> gestures = {{
    {"keys", Arrivals::Key, pressKeys},
    {"hover", Arrivals::Hover, hover},
    {"tap", Arrivals::Press, tap},
    {"leftButton", Arrivals::Press, click<Played::Mouse, Qt::LeftButton>},
    {"rightButton", Arrivals::Press, click<Played::Mouse, Qt::RightButton>},
    {"middleButton", Arrivals::Press, click<Played::Mouse, Qt::MiddleButton>},
    {"stylus", Arrivals::Press, click<Played::Stylus, Qt::LeftButton>},
    {"pinch", Arrivals::Press, pinch},
    {"drag", Arrivals::Press, drag},
    {"wheel", Arrivals::Wheel, turnWheel},
}};

} // namespace touchstage
