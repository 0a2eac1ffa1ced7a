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
    connect(&m_input, &WindowInput::delivered, this, [this] {
        m_isDelivering = false;
        flush();
    });
    connect(&m_secrets.passwords(), &Passwords::typedInto, this, &Transcriber::noteTyping);
    connect(&window, &QWindow::widthChanged, this, &Transcriber::noteSize);
    connect(&window, &QWindow::heightChanged, this, &Transcriber::noteSize);
    window.installEventFilter(this);
}

void Transcriber::setRunning(bool running)
{
    if (!running) {
        interrupt();
        m_trail = {};
    }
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
    event.time = m_time = m_timeline.place(input);
    m_before = {m_transcript.position(), m_down.size(), m_size, m_trail.isInSecret()};
    m_isDelivering = input.type() != QEvent::TouchCancel;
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
    else
        keep(std::move(event));
}

void Transcriber::flush()
{
    if (!m_press)
        return;
    RecordedEvent event = *std::exchange(m_press, std::nullopt);
    for (RecordedPoint &point : event.points) {
        if (!event.isPointerPress(point))
            continue;
        Taker taker = takerOf(m_input, event.touchIdOf(point));
        point.takenBy = std::move(taker.name);
        if (taker.object && m_secrets.hidesPressOn(taker.object)) {
            if (const Down *down = find(event.type, event.screen, point.id))
                m_down.erase(down);
            leaveOut(m_trail.wayToSecret());
        }
    }
    event.points.removeIf([&](const RecordedPoint &point) {
        return event.isPointerPress(point) && !find(event.type, event.screen, point.id);
    });
    keep(std::move(event));
}

bool Transcriber::eventFilter(QObject *, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate || type == QEvent::WindowBlocked || type == QEvent::Hide) {
        interrupt();
    } else if (type == QEvent::Leave && m_running && !m_trail.isInSecret()) {
        flush();
        m_transcript.add({Type::Leave, m_timeline.placeNow()});
    }
    return false;
}

// Secrets

void Transcriber::keep(RecordedEvent &&event)
{
    if (event.points.isEmpty())
        return;
    m_trail.noteKept(event, m_before,
                     {m_secrets.passwords().showing() == Passwords::Showing::Covered,
                      m_trail.isInSecret() && m_secrets.showsSensitiveItem()});
    m_transcript.add(std::move(event));
}

// One mark stands for the whole secret: a count of presses would tell its length, or on a knob its
// digits.
void Transcriber::leaveOut(const Trail::Start &from)
{
    if (from) {
        m_press.reset();
        m_transcript.rewindTo(from->position);
        m_down.removeIf([&](const Down &down) { return down.since >= from->position; });
        // What is taken back may have ended a press, or resized the window.
        if (m_down.size() < from->pressesDown) {
            m_down.clear();
            m_transcript.add({Type::Interrupt, m_time});
        }
        m_size = from->size;
        noteSize();
    }
    if (from ? from->isInSecret : m_trail.isInSecret())
        m_transcript.prolongSecret(m_time);
    else
        m_transcript.add({Type::Secret, m_time});
    m_trail.noteSecret(m_time);
    m_before = {m_transcript.position(), m_down.size(), m_size, true};
}

// A keypad that nobody has marked shows itself by changing a password.
void Transcriber::noteTyping(const QQuickItem *field)
{
    if (!m_running)
        return;
    flush();
    const bool isByInput = m_isDelivering || isAnythingDown();
    if (const Trail::Start cover = m_trail.sinceCover()) {
        leaveOut(cover);
        m_secrets.passwords().noteKeypadOver(isByInput ? field : nullptr);
    } else if (const Trail::Start press = isByInput ? m_trail.lastPress() : std::nullopt) {
        leaveOut(press);
    }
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
        m_trail.notePress(event, position);
        if (m_secrets.isBeingEntered() || m_secrets.liesAt(position))
            return leaveOut(m_trail.wayToSecret());
        m_down.append({event.type, event.screen, id, position, m_before.position});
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
    if (!isOnAnyScreen(position) || m_trail.betrays(event, position))
        return;
    const bool isTurn = event.type == Type::Wheel || event.type == Type::Gesture;
    if (isTurn)
        m_trail.notePress(event, position);
    if (!m_secrets.isBeingEntered() && !m_secrets.liesAt(position))
        event.points.append({0, QEventPoint::Updated, position});
    else if (isTurn)
        leaveOut(m_trail.wayToSecret());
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
    const bool begins = isPress && !event.autoRepeat;
    const Secrets::KeyVerdict verdict =
        isPress || event.autoRepeat ? m_secrets.judge(input) : Secrets::KeyVerdict::Keep;
    if (isPress)
        m_trail.notePress(event, {});
    if (verdict == Secrets::KeyVerdict::LeaveOut)
        return begins ? leaveOut(m_trail.wayToSecret()) : void();
    Down *down = find(Type::Key, 0, id);
    if (!down && !begins)
        return;
    if (!down)
        down = &m_down.emplace_back(Down{Type::Key, 0, id, {}, m_before.position});
    if (begins) {
        down->isMasked = verdict == Secrets::KeyVerdict::Mask;
        down->key = input.key();
    } else if (isPress && !down->isMasked && verdict == Secrets::KeyVerdict::Mask) {
        return; // it repeats into a text field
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
