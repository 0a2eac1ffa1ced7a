#include "transcriber.h"

#include "input/windowinput.h"
#include "takers.h"

namespace touchstage {

namespace {

bool isOnAnyScreen(QPointF position)
{
    constexpr qreal farAway = 1e6;
    return position.manhattanLength() < farAway; // false for NaN
}

} // namespace

Transcriber::Transcriber(QQuickWindow &window, Transcript &transcript)
    : m_window(window),
      m_input(WindowInput::of(window)),
      m_transcript(transcript),
      m_timeline(WindowClock::of(&window)),
      m_secrets(window),
      m_size(window.size())
{
    connect(&m_input, &WindowInput::observed, this, &Transcriber::observe);
    connect(&m_input, &WindowInput::delivered, this, &Transcriber::flush);
    connect(&window, &QWindow::widthChanged, this, &Transcriber::noteSize);
    connect(&window, &QWindow::heightChanged, this, &Transcriber::noteSize);
    window.installEventFilter(this);
}

void Transcriber::setRunning(bool running)
{
    if (!running)
        interrupt();
    m_running = running;
    noteSize();
}

RecordingHeader Transcriber::header() const
{
    return {m_window.size(), m_window.devicePixelRatio()};
}

// Events

void Transcriber::observe(const QInputEvent &input)
{
    if (!m_running)
        return;
    flush(); // a handler's event loop may bring one event inside another
    RecordedEvent event;
    event.time = m_timeline.place(input);
    event.modifiers = input.modifiers();
    switch (input.type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        if (input.deviceType() != QInputDevice::DeviceType::TouchPad)
            readTouch(static_cast<const QTouchEvent &>(input), event);
        break;
    case QEvent::TouchCancel:
        return cancelFingers(screenOf(input.device()), event.time);
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        event.type = Type::Mouse;
        if (const auto &mouse = static_cast<const QMouseEvent &>(input); !isEcho(mouse))
            readButtons(mouse, event);
        break;
    case QEvent::TabletPress:
    case QEvent::TabletMove:
    case QEvent::TabletRelease:
        event.type = Type::Stylus;
        event.value = static_cast<const QTabletEvent &>(input).pressure();
        m_stylus = input.device();
        readButtons(static_cast<const QTabletEvent &>(input), event);
        break;
    case QEvent::Wheel: {
        const auto &wheel = static_cast<const QWheelEvent &>(input);
        event.type = Type::Wheel;
        event.angleDelta = wheel.angleDelta();
        event.pixelDelta = wheel.pixelDelta();
        event.phase = wheel.phase();
        event.inverted = wheel.inverted();
        readHover(event, wheel.position());
        break;
    }
    case QEvent::NativeGesture: {
        const auto &gesture = static_cast<const QNativeGestureEvent &>(input);
        event.type = Type::Gesture;
        event.phase = gesture.gestureType();
        event.value = gesture.value();
        event.pixelDelta = gesture.delta().toPoint();
        readHover(event, gesture.position());
        break;
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        readKey(static_cast<const QKeyEvent &>(input), event);
        break;
    default:
        break;
    }

    const auto isPress = [&](const RecordedPoint &point) { return event.isPointerPress(point); };
    if (std::any_of(event.points.begin(), event.points.end(), isPress))
        m_transcript.announce(m_press.emplace(std::move(event)));
    else if (!event.points.isEmpty())
        m_transcript.add(std::move(event));
}

void Transcriber::flush()
{
    if (!m_press)
        return;
    RecordedEvent &event = *m_press;
    for (qsizetype i = event.points.size() - 1; i >= 0; --i) {
        RecordedPoint &point = event.points[i];
        if (!event.isPointerPress(point))
            continue;
        Taker taker = takerOf(m_input, event.touchIdOf(point));
        point.takenBy = std::move(taker.name);
        if (taker.object && m_secrets.hidesPressOn(taker.object)) {
            if (const Down *down = find(event.type, event.screen, point.id))
                m_down.erase(down);
            event.points.remove(i);
            m_transcript.add({Type::Secret, event.time});
        }
    }
    if (!event.points.isEmpty())
        m_transcript.add(std::move(event));
    m_press.reset();
}

bool Transcriber::eventFilter(QObject *, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate || type == QEvent::WindowBlocked || type == QEvent::Hide) {
        interrupt();
    } else if (type == QEvent::Leave && m_running) {
        flush();
        m_transcript.add({Type::Leave, m_timeline.placeNow()});
    }
    return false;
}

// Pointers

void Transcriber::readTouch(const QTouchEvent &input, RecordedEvent &event)
{
    event.type = Type::Touch;
    event.screen = screenOf(input.device());
    if (input.type() == QEvent::TouchBegin)
        cancelFingers(event.screen, event.time); // their releases were lost
    for (const QEventPoint &point : input.points()) {
        if (point.state() & (QEventPoint::Pressed | QEventPoint::Updated | QEventPoint::Released))
            readPoint(event, point.id(), point.state(), point.position());
    }
}

// Qt makes these again in a replay. It drops those of the system, except for right clicks.
bool Transcriber::isEcho(const QMouseEvent &input) const
{
    if (input.source() == Qt::MouseEventSynthesizedBySystem)
        return input.button() != Qt::RightButton;
    return input.source() == Qt::MouseEventSynthesizedByQt || input.device() == m_stylus;
}

void Transcriber::readButtons(const QSinglePointEvent &input, RecordedEvent &event)
{
    const QPointF position = input.scenePosition();
    if (input.button() && !input.isUpdateEvent()) {
        const bool isPress = input.buttons().testFlag(input.button());
        return readPoint(event, int(input.button()),
                         isPress ? QEventPoint::Pressed : QEventPoint::Released, position);
    }
    if (!input.buttons())
        return readHover(event, position);
    if (!isOnAnyScreen(position) || m_secrets.liesAt(position))
        return;
    for (Down &down : m_down) {
        if (down.type == event.type && input.buttons() & down.id) {
            down.position = position;
            event.points = {{0, QEventPoint::Updated, position}};
        }
    }
}

// A press that has begun in the open is not followed into a secret place.
void Transcriber::readPoint(RecordedEvent &event, int id, QEventPoint::State state,
                            QPointF position)
{
    Down *down = find(event.type, event.screen, id);
    if (state == QEventPoint::Pressed) {
        if (down)
            m_down.erase(down);
        if (!isOnAnyScreen(position))
            return;
        if (m_secrets.hidesPointerAt(position))
            return m_transcript.add({Type::Secret, event.time});
        m_down.append({event.type, event.screen, id, position});
        return event.points.append({id, state, position});
    }
    if (!down)
        return;
    if (position != down->position && isOnAnyScreen(position) && !m_secrets.liesAt(position))
        down->position = position;
    else if (state == QEventPoint::Updated)
        return;
    event.points.append({id, state, down->position});
    if (state == QEventPoint::Released)
        m_down.erase(down);
}

void Transcriber::readHover(RecordedEvent &event, QPointF position)
{
    if (isOnAnyScreen(position) && !m_secrets.hidesPointerAt(position))
        event.points.append({0, QEventPoint::Updated, position});
}

int Transcriber::screenOf(const QInputDevice *device)
{
    if (m_screens.contains(device))
        return int(m_screens.indexOf(device));
    if (m_screens.size() == RecordedEvent::mostScreens)
        m_screens.removeLast();
    m_screens.append(device);
    return int(m_screens.size()) - 1;
}

// Keys

void Transcriber::readKey(const QKeyEvent &input, RecordedEvent &event)
{
    event.type = Type::Key;
    event.autoRepeat = input.isAutoRepeat();
    const bool isPress = input.type() == QEvent::KeyPress;
    // A key's code may change with the modifiers while it is down.
    const int id = input.nativeScanCode() ? -int(input.nativeScanCode()) : input.key();
    const Secrets::KeyVerdict verdict = m_secrets.judge(input);
    Down *down = find(Type::Key, 0, id);
    if (!down && (!isPress || event.autoRepeat || verdict == Secrets::KeyVerdict::LeaveOut))
        return;
    if (!down)
        down = &m_down.emplace_back(Down{Type::Key, 0, id});
    if (isPress && !event.autoRepeat) {
        down->isMasked = verdict == Secrets::KeyVerdict::Mask;
        down->key = input.key();
    } else if (isPress && !down->isMasked && verdict != Secrets::KeyVerdict::Keep) {
        return; // it repeats into a secret
    }

    event.points.append(
        {down->isMasked ? 0 : down->key, isPress ? QEventPoint::Pressed : QEventPoint::Released});
    if (down->isMasked)
        event.modifiers = {};
    else
        event.text = input.text();
    if (!isPress && !event.autoRepeat)
        m_down.erase(down);
}

// Presses that are down

Transcriber::Down *Transcriber::find(Type type, int screen, int id)
{
    const auto found = std::find_if(m_down.begin(), m_down.end(), [=](const Down &down) {
        return down.type == type && down.screen == screen && down.id == id;
    });
    return found == m_down.end() ? nullptr : found;
}

void Transcriber::cancelFingers(int screen, qint64 time)
{
    const auto isFinger = [=](const Down &down) {
        return down.type == Type::Touch && down.screen == screen;
    };
    if (m_down.removeIf(isFinger) > 0)
        m_transcript.add({Type::Cancel, time, {}, {}, screen});
}

void Transcriber::interrupt()
{
    flush();
    if (m_down.isEmpty())
        return;
    m_down.clear();
    m_transcript.add({Type::Interrupt, m_timeline.placeNow()});
}

void Transcriber::noteSize()
{
    if (!m_running || std::exchange(m_size, m_window.size()) == m_window.size())
        return;
    flush();
    RecordedEvent event{Type::Resize, m_timeline.placeNow()};
    event.size = m_size;
    m_transcript.add(std::move(event));
}

} // namespace touchstage
