#include "monkeystep.h"

#include <QtCore/QStringBuilder>
#include <QtGui/QGuiApplication>
#include <QtGui/QKeySequence>
#include <QtGui/QStyleHints>
#include <QtGui/QWheelEvent>

namespace touchstage {

namespace {

using StepKind = MonkeyStep::Kind;

constexpr int tapTime = 48;
constexpr int passingFinger = MonkeyHands::restingFingers;

QString placeInWords(QPointF point)
{
    return QStringLiteral("(%1, %2)").arg(point.x()).arg(point.y());
}

} // namespace

QString MonkeyStep::text() const
{
    const QString there =
        placeInWords(at) + (target.isEmpty() ? QString() : QStringLiteral(" over ") + target);
    const QString way = there + QStringLiteral(" to ") + placeInWords(to);
    const QString finger = QStringLiteral("finger %1").arg(which + 1);
    switch (kind) {
    case Kind::Tap:
        return u"Tap at " % there;
    case Kind::DoubleTap:
        return u"Double tap at " % there;
    case Kind::LongPress:
        return u"Long press at " % there;
    case Kind::Drag:
        return u"Drag from " % way;
    case Kind::Flick:
        return u"Flick from " % way;
    case Kind::Pinch:
        return u"Pinch from " % way;
    case Kind::Press:
        return u"Put " % finger % u" down at " % there;
    case Kind::Move:
        return u"Slide " % finger % u" to " % there;
    case Kind::Release:
        return u"Lift " % finger;
    case Kind::MousePress:
        return u"Hold the left button down at " % there;
    case Kind::MouseRelease:
        return QStringLiteral("Let go of the left button");
    case Kind::Cancel:
        return QStringLiteral("The system cancels every press");
    case Kind::Click:
        return QLatin1String(which == Qt::LeftButton    ? "Click at "
                             : which == Qt::RightButton ? "Right click at "
                                                        : "Middle click at ")
               % there;
    case Kind::DoubleClick:
        return u"Double click at " % there;
    case Kind::Hover:
        return u"Move the mouse to " % there;
    case Kind::Wheel:
        return u"Turn the wheel at " % there;
    case Kind::Key:
        return u"Press the key " % QKeySequence(which).toString();
    }
    return {};
}

std::vector<RecordedEvent> MonkeyHands::perform(const MonkeyStep &step)
{
    gesture(step);
    m_time += step.pause;
    emitEvent(RecordedEvent::Type::Wait);
    return std::exchange(m_events, {});
}

void MonkeyHands::gesture(const MonkeyStep &step)
{
    using State = QEventPoint::State;
    constexpr int moves = 5;
    constexpr int restTime = 160;
    switch (step.kind) {
    case StepKind::DoubleTap:
        tap(step.at, tapTime);
        m_time += tapTime;
        [[fallthrough]];
    case StepKind::Tap:
        return tap(step.at, tapTime);
    case StepKind::LongPress:
        return tap(step.at, QGuiApplication::styleHints()->mousePressAndHoldInterval() + restTime);
    case StepKind::Drag:
    case StepKind::Flick:
        touch(State::Pressed, {{passingFinger, step.at}});
        slide(passingFinger, step.to, moves);
        m_time += step.kind == StepKind::Drag ? restTime : 0;
        return touch(State::Released, {{passingFinger, step.to}});
    case StepKind::Pinch: {
        const auto spread = [&](int stage) {
            const QPointF reach = QPointF(8, 0) + (step.to - step.at) * stage / moves;
            return QMap<int, QPointF>{{passingFinger, step.at + reach},
                                      {passingFinger + 1, step.at - reach}};
        };
        touch(State::Pressed, spread(0));
        for (int stage = 1; stage <= moves; ++stage)
            touch(State::Updated, spread(stage));
        return touch(State::Released, spread(moves));
    }
    case StepKind::Press:
        if (!m_fingers.contains(step.which))
            touch(State::Pressed, {{step.which, step.at}});
        return;
    case StepKind::Move:
        if (m_fingers.contains(step.which))
            slide(step.which, step.at, moves);
        return;
    case StepKind::Release:
        if (m_fingers.contains(step.which))
            touch(State::Released, {{step.which, m_fingers[step.which]}});
        return;
    case StepKind::MousePress:
        moveMouse(step.at);
        if (!std::exchange(m_isMouseDown, true))
            mouse(State::Pressed, Qt::LeftButton);
        return;
    case StepKind::MouseRelease:
        if (std::exchange(m_isMouseDown, false))
            mouse(State::Released, Qt::LeftButton);
        return;
    case StepKind::Cancel:
        m_fingers.clear();
        m_isMouseDown = false;
        return void(emitEvent(RecordedEvent::Type::Interrupt));
    case StepKind::DoubleClick:
        click(step.at, Qt::LeftButton);
        return click(step.at, Qt::LeftButton);
    case StepKind::Click:
        return click(step.at, step.which);
    case StepKind::Hover:
        return moveMouse(step.at);
    case StepKind::Wheel: {
        moveMouse(step.at);
        RecordedEvent &wheel = emitEvent(RecordedEvent::Type::Wheel);
        wheel.points = {{0, State::Updated, step.at}};
        wheel.angleDelta = {0, step.which * QWheelEvent::DefaultDeltasPerStep};
        return;
    }
    case StepKind::Key:
        return type(step.which);
    }
}

// Fingers

void MonkeyHands::touch(QEventPoint::State state, const QMap<int, QPointF> &fingers)
{
    RecordedEvent &event = emitEvent(RecordedEvent::Type::Touch);
    for (auto finger = fingers.begin(); finger != fingers.end(); ++finger) {
        event.points.append({finger.key(), state, *finger});
        if (state == QEventPoint::Released)
            m_fingers.remove(finger.key());
        else
            m_fingers.insert(finger.key(), *finger);
    }
}

void MonkeyHands::tap(QPointF at, int holdTime)
{
    touch(QEventPoint::Pressed, {{passingFinger, at}});
    m_time += holdTime;
    touch(QEventPoint::Released, {{passingFinger, at}});
}

void MonkeyHands::slide(int finger, QPointF to, int moves)
{
    const QPointF from = m_fingers[finger];
    for (int move = 1; move <= moves; ++move)
        touch(QEventPoint::Updated, {{finger, from + (to - from) * move / moves}});
}

// The mouse and the keys

void MonkeyHands::mouse(QEventPoint::State state, int button)
{
    emitEvent(RecordedEvent::Type::Mouse).points = {{button, state, m_cursor}};
}

// A drag takes more than one move to start.
void MonkeyHands::moveMouse(QPointF to)
{
    const QPointF from = m_cursor;
    const int moves = m_isMouseDown ? 4 : 1;
    for (int move = 1; move <= moves; ++move) {
        m_cursor = from + (to - from) * move / moves;
        mouse(QEventPoint::Updated, Qt::NoButton);
    }
}

void MonkeyHands::click(QPointF at, int button)
{
    moveMouse(at);
    if (m_isMouseDown)
        return;
    mouse(QEventPoint::Pressed, button);
    m_time += tapTime;
    mouse(QEventPoint::Released, button);
}

void MonkeyHands::type(int combination)
{
    const QKeyCombination keys = QKeyCombination::fromCombined(combination);
    for (const QEventPoint::State state : {QEventPoint::Pressed, QEventPoint::Released}) {
        RecordedEvent &event = emitEvent(RecordedEvent::Type::Key);
        event.points = {{keys.key(), state}};
        event.modifiers = keys.keyboardModifiers();
        if (keys.key() <= Qt::Key_AsciiTilde && !event.modifiers)
            event.text = QChar(char16_t(keys.key())).toLower();
    }
}

RecordedEvent &MonkeyHands::emitEvent(RecordedEvent::Type type)
{
    constexpr int frameTime = 16;
    m_time += frameTime;
    return m_events.emplace_back(RecordedEvent{type, m_time});
}

} // namespace touchstage
