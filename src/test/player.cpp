#include "player.h"

#include <QtCore/QScopedValueRollback>
#include <QtTest/QTest>

#include <array>

namespace touchstage {

namespace {

using Played = RecordedEvent::Type;

// Qt Quick keeps pointers to the devices that it has seen, so these last as long as the
// application.

template<QInputDevice::DeviceType type, QPointingDevice::PointerType pointer>
const QPointingDevice *playedDevice()
{
    static QPointer<QPointingDevice> device;
    using Can = QInputDevice::Capability;
    if (!device) {
        device = new QPointingDevice(QStringLiteral("A device of StageTester"), 0x7100 + int(type),
                                     type, pointer, Can::Position | Can::Pressure | Can::Hover, 1,
                                     3, {}, {}, QCoreApplication::instance());
    }
    return device;
}

constexpr auto playedStylus =
    playedDevice<QInputDevice::DeviceType::Stylus, QPointingDevice::PointerType::Pen>;
constexpr auto playedTrackpad =
    playedDevice<QInputDevice::DeviceType::TouchPad, QPointingDevice::PointerType::Finger>;

QEvent::Type typeFor(const RecordedPoint &point, QEvent::Type press, QEvent::Type move,
                     QEvent::Type release)
{
    return point.state == QEventPoint::Pressed   ? press
           : point.state == QEventPoint::Updated ? move
                                                 : release;
}

QEvent::Type mouseTypeFor(const RecordedPoint &point)
{
    return typeFor(point, QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease);
}

} // namespace

const QPointingDevice *Player::screenFor(int number) const
{
    static std::array<QPointer<QPointingDevice>, RecordedEvent::mostScreens> screens;
    if (!m_screen && !screens[number]) {
        screens[number] = QTest::createTouchDevice();
        screens[number]->setParent(QCoreApplication::instance());
    }
    return m_screen ? m_screen : screens[number].data();
}

const QPointingDevice *Player::watched(const QPointingDevice *device)
{
    connect(device, &QPointingDevice::grabChanged, this, &Player::noteGrab, Qt::UniqueConnection);
    return device;
}

void Player::noteGrab(QObject *grabber, QPointingDevice::GrabTransition, const QPointerEvent *,
                      const QEventPoint &point)
{
    if (point.state() == QEventPoint::Pressed)
        SteppedTime::instance().restartTimersOf(grabber);
    SteppedTime::instance().follow(grabber);
}

bool Player::activate(int patience)
{
    if (m_window && !m_window->isActive()) {
        m_window->requestActivate();
        return QTest::qWaitFor([this] { return !m_window || m_window->isActive(); }, patience)
               && m_window;
    }
    return m_window;
}

void Player::clickKey(QKeyCombination key)
{
    for (const QEventPoint::State state : {QEventPoint::Pressed, QEventPoint::Released}) {
        send({Played::Key, 0, {{key.key(), state}}, key.keyboardModifiers()});
        QCoreApplication::processEvents();
    }
}

// A button's grab goes as the window is deactivated. Its release is for those who keep count.
void Player::interrupt()
{
    const QList<int> screens = m_fingers.keys();
    for (const int screen : screens)
        send({Played::Cancel, 0, {}, {}, screen});
    for (const int key : QList(m_keys))
        send({Played::Key, 0, {{key, QEventPoint::Released}}});
    if (m_mouse.buttons || m_stylus.buttons) {
        QEvent deactivation(QEvent::WindowDeactivate);
        QEvent activation(QEvent::WindowActivate);
        sendAsSystem(deactivation);
        constexpr QPointF outside(-1000, -1000);
        for (int button = Qt::LeftButton; button <= int(Qt::MaxMouseButton); button <<= 1) {
            for (const Played type : {Played::Mouse, Played::Stylus})
                send({type, 0, {{button, QEventPoint::Released, outside}}});
        }
        sendAsSystem(activation);
    }
    SteppedTime::instance().settle();
}

// Sending

void Player::send(const RecordedEvent &event, qint64 stamp)
{
    if (!m_window)
        return;
    // The filter that was installed last is the first to see the event.
    QCoreApplication::instance()->installEventFilter(this);
    const QScopedValueRollback sending(m_stamp, std::optional(stamp));
    switch (event.type) {
    case Played::Touch:
        return sendTouch(event);
    case Played::Mouse:
        return sendMouse(event);
    case Played::Stylus:
        return sendStylus(event);
    case Played::Key:
        return sendKey(event);
    case Played::Wheel:
        return sendWheel(event);
    case Played::Gesture:
        return sendGesture(event);
    case Played::Cancel:
        return cancelFingers(event.screen);
    case Played::Interrupt:
        return interrupt();
    case Played::Leave: {
        QEvent leave(QEvent::Leave);
        return void(sendAsSystem(leave));
    }
    case Played::Resize:
        return m_window->resize(event.size);
    case Played::Secret:
    case Played::Wait:
        break;
    }
}

void Player::sendTouch(const RecordedEvent &event)
{
    QMap<int, QPointF> &down = m_fingers[event.screen];
    QMap<int, QEventPoint::State> changes;
    for (const RecordedPoint &point : event.points) {
        if (point.state == QEventPoint::Pressed || down.contains(point.id)) {
            changes.insert(point.id, point.state);
            down.insert(point.id, point.position);
        }
    }
    QList<QEventPoint> points;
    for (auto finger = down.cbegin(); finger != down.cend(); ++finger) {
        const QEventPoint::State state = changes.value(finger.key(), QEventPoint::Stationary);
        points.emplace_back(finger.key(), state, *finger, m_window->mapToGlobal(*finger));
    }
    for (const QEventPoint &point : std::as_const(points)) {
        if (point.state() == QEventPoint::Released)
            down.remove(point.id());
    }
    if (!changes.isEmpty())
        qt_handleTouchEvent(m_window, watched(screenFor(event.screen)), points, event.modifiers);
}

void Player::cancelFingers(int screen)
{
    QTouchEvent cancel(QEvent::TouchCancel, screenFor(screen));
    if (!m_fingers.take(screen).isEmpty())
        sendAsSystem(cancel);
}

bool Player::Pointer::follow(const RecordedPoint &point)
{
    const auto button = Qt::MouseButton(point.id);
    if (point.state == QEventPoint::Released && !buttons.testFlag(button))
        return false;
    buttons.setFlag(button, point.state == QEventPoint::Pressed);
    return true;
}

void Player::sendMouse(const RecordedEvent &event)
{
    const RecordedPoint &point = event.points.first();
    if (!m_mouse.follow(point))
        return;
    watched(QPointingDevice::primaryPointingDevice());
    qt_handleMouseEvent(m_window, point.position, m_window->mapToGlobal(point.position),
                        m_mouse.buttons, Qt::MouseButton(point.id), mouseTypeFor(point),
                        event.modifiers, int(m_stamp.value_or(0)));
}

// Like Qt, it follows a stylus event that nobody accepts with a mouse event.
void Player::sendStylus(const RecordedEvent &event)
{
    const RecordedPoint &point = event.points.first();
    if (!m_stylus.follow(point))
        return;
    const QPointF global = m_window->mapToGlobal(point.position);
    const auto button = Qt::MouseButton(point.id);
    QTabletEvent tablet(
        typeFor(point, QEvent::TabletPress, QEvent::TabletMove, QEvent::TabletRelease),
        watched(playedStylus()), point.position, global, event.value, 0, 0, 0, 0, 0,
        event.modifiers, button, m_stylus.buttons);
    tablet.ignore();
    if (sendAsSystem(tablet))
        return;
    QMouseEvent twin(mouseTypeFor(point), point.position, point.position, global, button,
                     m_stylus.buttons, event.modifiers, playedStylus());
    sendAsSystem(twin);
}

// A masked key types an x.
void Player::sendKey(const RecordedEvent &event)
{
    const RecordedPoint &point = event.points.first();
    const bool isPress = point.state == QEventPoint::Pressed;
    if (!event.autoRepeat && isPress)
        m_keys.append(point.id);
    else if (!event.autoRepeat && !m_keys.removeOne(point.id))
        return;
    qt_handleKeyEvent(m_window, isPress ? QEvent::KeyPress : QEvent::KeyRelease,
                      point.id ? point.id : Qt::Key_X, event.modifiers,
                      point.id ? event.text : QStringLiteral("x"), event.autoRepeat);
}

void Player::sendWheel(const RecordedEvent &event)
{
    const QPointF position = event.points.first().position;
    const bool isTrackpad = event.phase != Qt::NoScrollPhase;
    QWheelEvent wheel(position, m_window->mapToGlobal(position), event.pixelDelta, event.angleDelta,
                      m_mouse.buttons, event.modifiers, Qt::ScrollPhase(event.phase),
                      event.inverted,
                      isTrackpad ? Qt::MouseEventSynthesizedBySystem : Qt::MouseEventNotSynthesized,
                      isTrackpad ? playedTrackpad() : QPointingDevice::primaryPointingDevice());
    sendAsSystem(wheel);
}

void Player::sendGesture(const RecordedEvent &event)
{
    const QPointF position = event.points.first().position;
    QNativeGestureEvent gesture(Qt::NativeGestureType(event.phase), playedTrackpad(), 2, position,
                                position, m_window->mapToGlobal(position), event.value,
                                event.pixelDelta);
    sendAsSystem(gesture);
}

// Qt Test has no function for these events. Returns whether the event was accepted.
bool Player::sendAsSystem(QEvent &event)
{
    QSpontaneKeyEvent::setSpontaneous(&event);
    if (m_window)
        QCoreApplication::instance()->notify(m_window, &event);
    return event.isAccepted();
}

// Qt Test stamps events with the real time.
bool Player::eventFilter(QObject *receiver, QEvent *event)
{
    if (!m_stamp || receiver != m_window || !event->isInputEvent() || !event->spontaneous())
        return false;
    auto *input = static_cast<QInputEvent *>(event);
    if (m_screen && input->device() != m_screen)
        return false; // a handler has sent it
    const qint64 now = *m_stamp;
    if (input->deviceType() == QInputDevice::DeviceType::TouchScreen && now > m_lastTouchTime) {
        // Qt averages a finger's speed at each stamp, and the real time has spoilt that average.
        // A few stamps at the right interval mend it.
        constexpr qint64 longestInterval = 1000;
        const qint64 interval =
            std::min(now - std::exchange(m_lastTouchTime, now), longestInterval);
        for (int before = 4; before > 0; --before)
            input->setTimestamp(quint64(std::max<qint64>(1, now - before * interval)));
    }
    input->setTimestamp(quint64(now));
    return false;
}

} // namespace touchstage
