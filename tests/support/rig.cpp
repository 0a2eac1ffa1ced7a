#include "rig.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QInputMethodEvent>
#include <QQuickItem>
#include <QScreen>
#include <QThread>
#include <private/qhighdpiscaling_p.h>
#include <qpa/qplatformdrag.h>
#include <qpa/qwindowsysteminterface.h>

#include <utility>

namespace touchstage::test {
namespace {

using Wsi = QWindowSystemInterface;
using State = QEventPoint::State;

} // namespace

Rig::Rig(Hardware &hardware, QSize size)
    : m_hardware(hardware), m_ownWindow(std::make_unique<QQuickWindow>()), m_window(*m_ownWindow)
{
    m_window.setFlag(Qt::FramelessWindowHint);
    m_window.setGeometry(QRect(QPoint(100, 100), size));
    show();
}

Rig::Rig(Hardware &hardware, QQuickWindow &window) : m_hardware(hardware), m_window(window)
{
    show();
}

Rig::~Rig()
{
    // Qt remembers the pointer position across windows.
    if (m_entered) {
        mouse(QEvent::MouseMove, {-50, -50});
        Wsi::handleLeaveEvent(&m_window);
        Wsi::flushWindowSystemEvents();
    }
}

void Rig::show()
{
    m_window.show();
    m_window.requestActivate();
    waitUntil([this] { return m_window.isExposed() && m_window.isActive(); }, 2000);
    m_heartbeat = new QQuickItem(m_window.contentItem());
}

void Rig::frame()
{
    Wsi::flushWindowSystemEvents();
    if (m_frozen)
        return;
    QCoreApplication::processEvents();
    m_hardware.clock.tick(Devices::frameMs);
    m_heartbeat->setX(1 - m_heartbeat->x()); // Qt re-sends hover only if the scene changed
    m_window.update();
    QEvent update(QEvent::UpdateRequest);
    QCoreApplication::sendEvent(&m_window, &update);
    if (afterFrame)
        afterFrame();
}

void Rig::settle()
{
    frame();
    // An animation starts through a chain of queued calls, so one idle turn proves nothing.
    for (int idle = 0, ticks = 0; idle < 4 && ticks < 30;) {
        QCoreApplication::processEvents();
        if (m_hardware.clock.isRunning()) {
            m_hardware.clock.tick(100);
            ++ticks;
            idle = 0;
        } else {
            ++idle;
        }
    }
    frame();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

bool Rig::waitUntil(const std::function<bool()> &done, int ms)
{
    const QDeadlineTimer deadline(ms);
    for (;;) {
        const bool last = deadline.hasExpired();
        QCoreApplication::processEvents();
        if (done() || last)
            return done();
        QThread::msleep(2);
    }
}

void Rig::wait(int ms)
{
    waitUntil([] { return false; }, ms);
}

void Rig::frozen(const std::function<void()> &inject)
{
    m_frozen = true;
    inject();
    m_frozen = false;
}

void Rig::pause()
{
    m_hardware.timestamp += pauseMs;
}

void Rig::mouse(QEvent::Type type, QPointF at, Qt::MouseButton button)
{
    if (!std::exchange(m_entered, true))
        Wsi::handleEnterEvent(&m_window, local(at), global(at));
    if (button != Qt::NoButton)
        m_buttons.setFlag(button, type == QEvent::MouseButtonPress);
    Wsi::handleMouseEvent(&m_window, now(), m_hardware.mouse, local(at), global(at), m_buttons,
                          button, type);
    frame();
}

void Rig::wheel(QPointF at)
{
    Wsi::handleWheelEvent(&m_window, now(), m_hardware.mouse, local(at), global(at), {}, {0, -120});
    frame();
}

void Rig::trackpadScroll(Qt::ScrollPhase phase, QPointF at)
{
    const QPoint pixels(0, phase == Qt::ScrollUpdate ? -15 : 0);
    Wsi::handleWheelEvent(&m_window, now(), m_hardware.trackpad, local(at), global(at), pixels,
                          pixels * 2, Qt::NoModifier, phase, Qt::MouseEventSynthesizedBySystem);
    frame();
}

void Rig::trackpadGesture(Qt::NativeGestureType type, QPointF at, qreal value)
{
    Wsi::handleGestureEventWithRealValue(&m_window, now(), m_hardware.trackpad, type, value,
                                         local(at), global(at));
    frame();
}

void Rig::touch(State state, const QList<Finger> &fingers)
{
    QList<int> changed;
    for (const Finger &finger : fingers) {
        m_fingers[finger.id] = finger.at;
        changed.append(finger.id);
    }

    const QSizeF screen = QHighDpi::toNativePixels(m_window.screen()->size(), &m_window);
    QList<Wsi::TouchPoint> points;
    for (auto finger = m_fingers.cbegin(); finger != m_fingers.cend(); ++finger) {
        const QPointF at = global(finger.value());
        Wsi::TouchPoint point;
        point.id = finger.key();
        point.state = changed.contains(point.id) ? state : State::Stationary;
        point.pressure = point.state == State::Released ? 0 : 1;
        point.area = QRectF(at - QPointF(2, 2), QSizeF(4, 4));
        point.normalPosition = {at.x() / screen.width(), at.y() / screen.height()};
        points.append(point);
    }
    Wsi::handleTouchEvent(&m_window, now(), m_hardware.screen, points);

    if (state == State::Released) {
        for (const Finger &finger : fingers)
            m_fingers.remove(finger.id);
    }
    frame();
}

void Rig::cancelTouch()
{
    m_fingers.clear();
    Wsi::handleTouchCancelEvent(&m_window, now(), m_hardware.screen);
    frame();
}

void Rig::stylus(QPointF at, Tip tip)
{
    const bool down = tip == Tip::Touching;
    m_entered = true;
    Wsi::handleTabletEvent(&m_window, now(), m_hardware.stylus, local(at), global(at),
                           down ? Qt::LeftButton : Qt::NoButton, down ? 0.5 : 0, 0, 0, 0, 0, 0);
    frame();
}

void Rig::key(QEvent::Type type, int key, Qt::KeyboardModifiers modifiers, const QString &text,
              Stroke stroke)
{
    Wsi::handleKeyEvent(&m_window, now(), type, key, modifiers, text, stroke == Stroke::AutoRepeat);
    frame();
}

void Rig::keyClick(int code, Qt::KeyboardModifiers modifiers, const QString &text)
{
    key(QEvent::KeyPress, code, modifiers, text);
    key(QEvent::KeyRelease, code, modifiers, text);
}

// Platform input contexts talk straight to the focus object.
void Rig::commitText(const QString &text)
{
    QInputMethodEvent event;
    event.setCommitString(text);
    if (QObject *target = QGuiApplication::focusObject())
        QCoreApplication::sendEvent(target, &event);
    frame();
}

void Rig::dragOver(QPointF at)
{
    m_payload.setText("payload");
    m_dragAccepted = Wsi::handleDrag(&m_window, &m_payload, local(at).toPoint(), Qt::CopyAction,
                                     Qt::LeftButton, {})
                         .isAccepted();
    frame();
}

void Rig::drop(QPointF at)
{
    if (m_dragAccepted)
        Wsi::handleDrop(&m_window, &m_payload, local(at).toPoint(), Qt::CopyAction, Qt::NoButton,
                        {});
    else // window systems turn a refused drop into a leave
        Wsi::handleDrag(&m_window, nullptr, {}, Qt::IgnoreAction, Qt::NoButton, {});
    frame();
}

} // namespace touchstage::test
