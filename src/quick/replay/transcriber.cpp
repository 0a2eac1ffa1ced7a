#include "transcriber.h"

#include "input/windowinput.h"
#include "mirror/mirror.h"
#include "qt/stocktypes.h"
#include "takers.h"
#include "types/actor.h"

namespace touchstage {

namespace {

bool isOnAnyScreen(QPointF position)
{
    constexpr qreal farAway = 1e6;
    return position.manhattanLength() < farAway; // false for NaN
}

// A modal, and the panes and lists in it, also take presses that were never meant for them.
bool isControl(QObject *taker)
{
    auto *actor = qobject_cast<Actor *>(taker);
    return actor ? mirror::windowAround(actor) != actor
                 : isA(taker, Stock::AbstractButton, Stock::MouseArea, Stock::PointerHandler,
                       Stock::TextInput);
}

} // namespace

Transcriber::Transcriber(QQuickWindow &window, Transcript &transcript)
    : m_window(window),
      m_input(WindowInput::of(window)),
      m_transcript(transcript),
      m_timeline(WindowClock::of(&window)),
      m_secrets(window),
      m_redactor(transcript, m_down, window.size())
{
    connect(&m_input, &WindowInput::observed, this, &Transcriber::observe);
    connect(&m_input, &WindowInput::delivered, this, [this] {
        flush();
        if (m_running && m_secrets.passwords().hasNewItems())
            m_secrets.passwords().look();
        m_isDelivering = false;
        m_redactor.noteDelivery(m_timeline.now());
    });
    connect(&m_secrets.passwords(), &Passwords::typedInto, this, &Transcriber::noteTyping);
    // A modal that a secret press opens may be the keypad, even if it is then canceled.
    connect(&m_input.stages(), &WindowStack::changed, this, [this] {
        if (m_running && m_isDelivering
            && m_secrets.passwords().showing() == Passwords::Showing::Open)
            m_secrets.passwords().noteKeypadInModal();
    });
    connect(&window, &QWindow::widthChanged, this, &Transcriber::noteSize);
    connect(&window, &QWindow::heightChanged, this, &Transcriber::noteSize);
    window.installEventFilter(this);
}

void Transcriber::setRunning(bool running)
{
    if (!running) {
        interrupt();
        m_redactor.restart();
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
    m_secrets.forgetScene();
    RecordedEvent event;
    event.time = m_timeline.place(input);
    m_redactor.begin(event.time);
    m_isDelivering = input.type() != QEvent::TouchCancel;
    // Qt tells of a key press before it delivers it, and does both before the event loop goes on.
    m_isPressingKey = input.type() == QEvent::KeyPress;
    if (m_isPressingKey)
        QMetaObject::invokeMethod(
            this, [this] { m_isPressingKey = false; }, Qt::QueuedConnection);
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
    m_secrets.forgetScene(); // the press's handlers have run
    const auto downOf = [&](const RecordedPoint &point) {
        return event.isPointerPress(point) ? m_down.find(event, point.id, &Down::recordedId)
                                           : nullptr;
    };
    for (RecordedPoint &point : event.points) {
        const Down *down = downOf(point);
        if (!down)
            continue;
        Taker taker = takerOf(m_input, event.touchIdOf({down->id, point.state}));
        point.takenBy = std::move(taker.name);
        // A dialog's guards drop a repeated tap for longer if the program is slow.
        if ((taker.object ? m_secrets.hidesPressOn(taker.object)
                          : m_redactor.isAtSecret(point.position))
            || (isSecretInterrupted() && !isControl(taker.object))) {
            m_down.all.erase(down);
            m_redactor.leaveOut();
        }
    }
    event.points.removeIf(
        [&](const RecordedPoint &point) { return event.isPointerPress(point) && !downOf(point); });
    keep(std::move(event));
}

// A user who is entering a password goes on for a while after an alarm has opened.
bool Transcriber::isSecretInterrupted() const
{
    return m_redactor.isInSecret() && m_input.stages().hasModal();
}

bool Transcriber::eventFilter(QObject *, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate || type == QEvent::WindowBlocked || type == QEvent::Hide) {
        interrupt();
    } else if (type == QEvent::Leave && m_running && !m_redactor.isInSecret()) {
        flush();
        m_transcript.add({Type::Leave, m_timeline.placeNow()});
    }
    return false;
}

void Transcriber::keep(RecordedEvent &&event)
{
    if (!event.points.isEmpty())
        m_redactor.keep(std::move(event),
                        {m_secrets.passwords().showing() == Passwords::Showing::Covered,
                         m_redactor.isInSecret() && m_secrets.showsSensitiveItem()});
}

// A keypad that nobody has marked shows itself by changing a password, at once or soon after.
void Transcriber::noteTyping(const QQuickItem *field, Passwords::Typing typing)
{
    if (!m_running)
        return;
    flush();
    const bool isLate = !m_isDelivering && !m_isPressingKey && m_redactor.hasRecentPress(now());
    const bool isByInput = m_isDelivering || isLate || isAnythingDown();
    // A PIN that submits itself is cleared by its last digit.
    if (typing == Passwords::Typing::Cleared) {
        if (m_isDelivering || m_isPressingKey)
            m_redactor.takeBackPressAfterSecret();
    } else if (m_redactor.takeBackSinceCover())
        m_secrets.passwords().noteKeypadOver(isByInput ? field : nullptr);
    else if (isByInput && typing == Passwords::Typing::AllAtOnce)
        m_redactor.takeBackWholeEntry(now());
    else if (isLate)
        m_redactor.takeBackRecentPresses(now());
    else if (isByInput)
        m_redactor.takeBackLastPress();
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
    for (Down &down : m_down.all) {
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
    Down *down = m_down.find(event, id);
    if (state == QEventPoint::Pressed) {
        if (down)
            m_down.all.erase(down);
        if (!isOnAnyScreen(position))
            return;
        m_redactor.notePress(event, id, position);
        if (m_secrets.isBeingEntered() || m_secrets.liesAt(position) || m_redactor.repeatsSecret())
            return m_redactor.leaveOut();
        // Some screens count their contacts, so an id would tell how many have been left out.
        const int recordedId = event.type == Type::Touch ? m_down.freeId(event) : id;
        m_down.all.append(
            {event.type, event.screen, id, position, m_redactor.position(), recordedId});
        return event.points.append({recordedId, state, position});
    }
    if (state == QEventPoint::Released)
        m_redactor.noteRelease(event, id);
    if (!down)
        return;
    if (position != down->position && isOnAnyScreen(position) && !m_secrets.liesAt(position))
        down->position = position;
    else if (state == QEventPoint::Updated)
        return;
    event.points.append({down->recordedId, state, down->position});
    if (state == QEventPoint::Released)
        m_down.all.erase(down);
}

void Transcriber::readHover(RecordedEvent &event, QPointF position)
{
    if (!isOnAnyScreen(position) || m_redactor.betrays(event, position))
        return;
    if (event.isTurn())
        m_redactor.notePress(event, 0, position);
    if (!m_secrets.isBeingEntered() && !m_secrets.liesAt(position))
        event.points.append({0, QEventPoint::Updated, position});
    else if (event.isTurn())
        m_redactor.leaveOut();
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
        m_redactor.notePress(event, id, {});
    else if (!event.autoRepeat)
        m_redactor.noteRelease(event, id);
    if (verdict == Secrets::KeyVerdict::LeaveOut
        || (begins
            && (m_redactor.repeatsSecret()
                || (isSecretInterrupted() && m_secrets.isStrayTyping(input)))))
        return begins ? m_redactor.leaveOut() : void();
    Down *down = m_down.find(event, id);
    if (!down && !begins)
        return;
    if (!down)
        down = &m_down.all.emplace_back(Down{Type::Key, 0, id, {}, m_redactor.position()});
    if (begins) {
        down->isMasked = verdict == Secrets::KeyVerdict::Mask;
        down->recordedId = input.key();
    } else if (isPress && !down->isMasked && verdict == Secrets::KeyVerdict::Mask) {
        return; // it repeats into a text field
    }

    event.points.append({down->isMasked ? 0 : down->recordedId,
                         isPress ? QEventPoint::Pressed : QEventPoint::Released});
    if (down->isMasked)
        event.modifiers = {};
    else
        event.text = input.text();
    if (!isPress && !event.autoRepeat)
        m_down.all.erase(down);
}

// Presses that are down

void Transcriber::cancelFingers(int screen, qint64 time)
{
    const auto isFinger = [=](const Down &down) {
        return down.type == Type::Touch && down.screen == screen;
    };
    if (m_down.all.removeIf(isFinger) > 0)
        m_transcript.add({Type::Cancel, time, {}, {}, screen});
}

void Transcriber::interrupt()
{
    flush();
    if (m_down.all.isEmpty())
        return;
    m_down.all.clear();
    m_transcript.add({Type::Interrupt, m_timeline.placeNow()});
}

void Transcriber::noteSize()
{
    if (!m_running || m_redactor.size() == m_window.size())
        return;
    flush();
    m_redactor.resize(m_window.size(), m_timeline.placeNow());
}

} // namespace touchstage
