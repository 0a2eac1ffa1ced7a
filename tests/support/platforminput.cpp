#include "platforminput.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <qpa/qwindowsysteminterface.h>

namespace touchstage::test {
namespace {

using Wsi = QWindowSystemInterface;
using AtOnce = Wsi::SynchronousDelivery;

QEventPoint::State stateCalled(const QString &letter)
{
    const QHash<QString, QEventPoint::State> states{{"p", QEventPoint::Pressed},
                                                    {"m", QEventPoint::Updated},
                                                    {"s", QEventPoint::Stationary},
                                                    {"r", QEventPoint::Released}};
    if (!states.contains(letter))
        qFatal("qpa: no state is called \"%s\"", qPrintable(letter));
    return states[letter];
}

Qt::MouseEventSource sourceOf(bool bySystem)
{
    return bySystem ? Qt::MouseEventSynthesizedBySystem : Qt::MouseEventNotSynthesized;
}

} // namespace

class PlatformInput::Filter : public QObject
{
public:
    QString typed;
    int presses = 0;

    bool eventFilter(QObject *target, QEvent *event) override
    {
        if (!target->isWindowType())
            return false;
        if (event->type() == QEvent::KeyPress)
            typed += static_cast<QKeyEvent *>(event)->text();
        else if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin)
            ++presses;
        return false;
    }
};

PlatformInput::PlatformInput(QObject *parent) : QObject(parent)
{
    using Type = QInputDevice::DeviceType;
    using Pointer = QPointingDevice::PointerType;
    using Can = QInputDevice::Capability;

    m_byName = {{"mouse", m_devices.mouse},
                {"screen", m_devices.screen},
                {"touchpad", m_devices.trackpad},
                {"pen", m_devices.stylus}};
    for (const QPointingDevice *device :
         {plug("winscreen", Type::TouchScreen, Pointer::Finger, Can::Area | Can::MouseEmulation, 10,
               0),
          plug("macpad", Type::TouchPad, Pointer::Finger,
               Can::NormalizedPosition | Can::MouseEmulation, 10, 2),
          plug("puck", Type::Mouse, Pointer::Cursor, Can::Hover, 1, 3),
          plug("unknownpen", Type::Unknown, Pointer::Pen, Can::Hover, 1, 3)})
        m_byName.insert(device->name(), device);
    setTime(100000);
}

PlatformInput::~PlatformInput() = default;

void PlatformInput::touch(QWindow *window, const QString &device, const QVariantList &points)
{
    QList<Wsi::TouchPoint> touches;
    for (const QVariant &point : points) {
        const QVariantList fields = point.toList();
        Wsi::TouchPoint &touch = touches.emplace_back();
        touch.id = fields.value(0).toInt();
        touch.state = stateCalled(fields.value(1).toString());
        touch.pressure = touch.state == QEventPoint::Released ? 0 : 1;
        touch.area.setSize({8, 8});
        touch.area.moveCenter(
            nativeGlobal(*window, {fields.value(2).toReal(), fields.value(3).toReal()}));
    }
    Wsi::handleTouchEvent<AtOnce>(window, m_devices.nextTimestamp(), deviceCalled(device), touches);
}

void PlatformInput::touchCancel(const QString &device)
{
    Wsi::handleTouchCancelEvent<AtOnce>(nullptr, m_devices.nextTimestamp(), deviceCalled(device));
}

void PlatformInput::mouse(QWindow *window, const QString &device, const QString &state, qreal x,
                          qreal y, int button, int buttons, bool bySystem)
{
    const QEventPoint::State change = stateCalled(state);
    const QEvent::Type type = change == QEventPoint::Pressed    ? QEvent::MouseButtonPress
                              : change == QEventPoint::Released ? QEvent::MouseButtonRelease
                                                                : QEvent::MouseMove;
    Wsi::handleMouseEvent<AtOnce>(window, m_devices.nextTimestamp(), deviceCalled(device),
                                  nativeLocal(*window, {x, y}), nativeGlobal(*window, {x, y}),
                                  Qt::MouseButtons(buttons), Qt::MouseButton(button), type,
                                  Qt::NoModifier, sourceOf(bySystem));
}

void PlatformInput::tablet(QWindow *window, const QString &device, qreal x, qreal y, int buttons)
{
    const qreal pressure = buttons ? 0.5 : 0;
    Wsi::handleTabletEvent(window, m_devices.nextTimestamp(), deviceCalled(device),
                           nativeLocal(*window, {x, y}), nativeGlobal(*window, {x, y}),
                           Qt::MouseButtons(buttons), pressure, 0, 0, 0, 0, 0);
    Wsi::flushWindowSystemEvents();
}

void PlatformInput::wheel(QWindow *window, const QString &device, qreal x, qreal y, int dx, int dy,
                          int phase)
{
    const QPoint pixels(dx, dy);
    Wsi::handleWheelEvent(window, m_devices.nextTimestamp(), deviceCalled(device),
                          nativeLocal(*window, {x, y}), nativeGlobal(*window, {x, y}), pixels,
                          pixels * 2, Qt::NoModifier, Qt::ScrollPhase(phase),
                          sourceOf(phase != Qt::NoScrollPhase));
    Wsi::flushWindowSystemEvents();
}

void PlatformInput::gesture(QWindow *window, int type, qreal x, qreal y, qreal value)
{
    Wsi::handleGestureEventWithRealValue(
        window, m_devices.nextTimestamp(), deviceCalled("touchpad"), Qt::NativeGestureType(type),
        value, nativeLocal(*window, {x, y}), nativeGlobal(*window, {x, y}));
    Wsi::flushWindowSystemEvents();
}

void PlatformInput::enter(QWindow *window, qreal x, qreal y)
{
    Wsi::handleEnterEvent<AtOnce>(window, nativeLocal(*window, {x, y}),
                                  nativeGlobal(*window, {x, y}));
}

void PlatformInput::leave(QWindow *window)
{
    Wsi::handleLeaveEvent<AtOnce>(window);
}

bool PlatformInput::key(QWindow *window, bool down, int key, int scanCode, const QString &text,
                        bool autoRepeat, int modifiers)
{
    // Only this call takes a scan code, and it has no synchronous form.
    Wsi::setSynchronousWindowSystemEvents(true);
    const bool accepted = Wsi::handleExtendedKeyEvent(
        window, m_devices.nextTimestamp(), down ? QEvent::KeyPress : QEvent::KeyRelease, key,
        Qt::KeyboardModifiers(modifiers), scanCode, 0, 0, text, autoRepeat);
    Wsi::setSynchronousWindowSystemEvents(false);
    return accepted;
}

void PlatformInput::menuKey(QWindow *window, int x, int y)
{
    const QPoint at(x, y);
    Wsi::handleContextMenuEvent(window, false, at, nativeGlobal(*window, at).toPoint(), {});
    Wsi::flushWindowSystemEvents();
}

void PlatformInput::appState(int state)
{
    Wsi::handleApplicationStateChanged<AtOnce>(Qt::ApplicationState(state));
}

void PlatformInput::focusWindow(QWindow *window)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    Wsi::handleFocusWindowChanged<AtOnce>(window);
#else
    Wsi::handleWindowActivated<AtOnce>(window);
#endif
}

QString PlatformInput::focusWindowClass() const
{
    const QWindow *window = QGuiApplication::focusWindow();
    return window ? window->metaObject()->className() : "none";
}

void PlatformInput::installAppFilter()
{
    installFilter(qApp);
}

void PlatformInput::installWindowFilter(QWindow *window)
{
    installFilter(window);
}

QString PlatformInput::filtered() const
{
    return m_filter ? m_filter->typed + '/' + QString::number(m_filter->presses) : QString();
}

const QPointingDevice *PlatformInput::deviceCalled(const QString &name) const
{
    if (!m_byName.contains(name))
        qFatal("qpa: no device is called \"%s\"", qPrintable(name));
    return m_byName[name];
}

void PlatformInput::installFilter(QObject *target)
{
    m_filter = std::make_unique<Filter>();
    target->installEventFilter(m_filter.get());
}

} // namespace touchstage::test
