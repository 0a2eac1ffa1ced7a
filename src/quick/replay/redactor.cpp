#include "redactor.h"

#include "input/keytable.h"

#include <QtCore/QLineF>
#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

namespace touchstage {

namespace {

using EventKind = RecordedEvent::Type;

bool isCursorMove(const RecordedEvent &event)
{
    return (event.type == EventKind::Mouse || event.type == EventKind::Stylus)
           && event.points.first().state == QEventPoint::Updated;
}

// Tab, the modifiers, and Qt's range from Home through the arrows to Page Down.
bool isKeyOnTheWay(const RecordedEvent &event)
{
    const int key = event.type == EventKind::Key ? event.points.first().id : 0;
    return key == Qt::Key_Tab || key == Qt::Key_Backtab || isNavigationKey(key)
           || isModifierKey(key);
}

bool beginsAnything(const RecordedEvent &event)
{
    const auto isPress = [](const RecordedPoint &p) { return p.state == QEventPoint::Pressed; };
    return event.isTurn() || std::any_of(event.points.begin(), event.points.end(), isPress);
}

bool isOnSameKey(QPointF one, QPointF other)
{
    constexpr qreal widthOfAKey = 64;
    return QLineF(one, other).length() < widthOfAKey;
}

std::size_t cursorOf(const RecordedEvent &event)
{
    return event.type == EventKind::Stylus ? 1 : 0;
}

} // namespace

// Some platforms repeat a key that is down without saying that it is a repeat.
bool Redactor::Press::isRepeatedBy(const Press &next) const
{
    const int pause = std::max(500, QGuiApplication::styleHints()->mouseDoubleClickInterval());
    const bool isSoon = next.time - time < pause;
    if (type == EventKind::Key || next.type == EventKind::Key)
        return type == next.type && id == next.id && (isSoon || isDown);
    return isSoon && isOnSameKey(position, next.position);
}

bool Redactor::betrays(const RecordedEvent &event, QPointF position) const
{
    const std::optional<QPointF> &secret = m_secretCursors.at(cursorOf(event));
    return secret && (!event.isTurn() || isOnSameKey(*secret, position));
}

bool Redactor::isAtSecret(QPointF position) const
{
    return isInSecret() && std::any_of(m_presses.begin(), m_presses.end(), [&](const Press &press) {
               return !press.start && press.type != EventKind::Key
                      && isOnSameKey(press.position, position);
           });
}

void Redactor::begin(qint64 time)
{
    m_time = time;
    m_before = {m_transcript.position(), m_down.all.size(), m_size, isInSecret()};
}

void Redactor::notePress(const RecordedEvent &event, int id, QPointF position)
{
    const bool hasCursor = event.type != EventKind::Touch && event.type != EventKind::Key;
    m_cursor = hasCursor ? std::optional(position) : std::nullopt;
    if (event.autoRepeat)
        return;
    const Start start = m_trail.approach.value_or(m_before);
    const Press press{event.type, event.screen, id, position, m_time, start, !event.isTurn()};
    m_repeatsSecret = std::any_of(m_presses.cbegin(), m_presses.cend(), [&](const Press &earlier) {
        return !earlier.start && earlier.isRepeatedBy(press);
    });
    for (Press &earlier : m_presses)
        earlier.isDown &= !earlier.isOf(event, id);
    m_presses.removeIf([](const Press &earlier) { return earlier.start && !earlier.isDown; });
    constexpr int mostDown = 32; // releases may be lost
    if (m_presses.size() == mostDown)
        m_presses.removeFirst();
    m_presses.append(press);
}

// A key of a keypad may type as it is released, although another has been pressed since.
void Redactor::noteRelease(const RecordedEvent &event, int id)
{
    for (Press &press : m_presses) {
        if (!press.isDown || !press.isOf(event, id))
            continue;
        press.isDown = false;
        press.time = m_time;
        if (press.start)
            noteLastPress(*press.start);
    }
}

void Redactor::noteLastPress(Checkpoint start)
{
    m_trail.lastPress = start;
    while (!m_recent.isEmpty() && m_time - m_recent.first().time > longestEntry)
        m_recent.removeFirst();
    m_recent.append({start, m_time});
}

void Redactor::noteDelivery(qint64 time)
{
    if (!m_recent.isEmpty() && m_recent.last().time == m_time)
        m_recent.last().time = time;
}

// The next key may be pressed before a digit is written, so any of them may be the cause.
Redactor::Start Redactor::startSince(qint64 time) const
{
    Start first;
    for (const Recent &each : m_recent) {
        if (each.time >= time && (!first || each.start.position < first->position))
            first = each.start;
    }
    return first;
}

void Redactor::keep(RecordedEvent &&event, Scene scene)
{
    const Checkpoint &before = m_before;
    const bool hovers = isCursorMove(event) && before.pressesDown == 0;
    const bool begins = beginsAnything(event);
    if (begins && !scene.hasCoveredPassword)
        m_trail.cover.reset();
    else if (begins && !m_trail.cover)
        m_trail.cover = m_trail.approach.value_or(before);
    if (begins)
        noteLastPress(m_trail.approach.value_or(before));
    if (begins && m_cursor)
        m_secretCursors.at(cursorOf(event)).reset();

    // On its way to the next digit the focus may pass items that are not sensitive.
    constexpr qint64 longestWay = 10'000;
    const bool isOnTheWay = hovers || isKeyOnTheWay(event);
    const bool mayGoOn = scene.hasSensitiveItem && event.time - m_trail.secretTime < longestWay;
    if (begins && !(isOnTheWay && mayGoOn))
        m_trail.isInSecret = false;
    m_trail.hover = hovers ? m_trail.hover.value_or(before) : Start();
    m_trail.approach = isOnTheWay ? m_trail.approach.value_or(before) : Start();
    m_transcript.add(std::move(event));
}

void Redactor::resize(QSize size, qint64 time)
{
    RecordedEvent event{EventKind::Resize, time};
    event.size = m_size = size;
    m_transcript.add(std::move(event));
}

void Redactor::restart()
{
    m_trail = {};
    m_presses.clear();
    m_recent.clear();
    m_secretCursors = {};
}

void Redactor::leaveOut()
{
    if (!m_presses.isEmpty())
        m_presses.last().start.reset();
    const bool goesOn = isInSecret() || m_repeatsSecret;
    if (!takeBack(goesOn ? m_trail.approach : m_cursor ? m_trail.hover : Start()))
        mark();
}

bool Redactor::takeBack(Start from)
{
    if (!from)
        return false;
    m_transcript.rewindTo(from->position);
    m_down.all.removeIf([&](const auto &down) { return down.since >= from->position; });
    m_recent.removeIf([&](const Recent &each) { return each.start.position >= from->position; });
    for (Press &press : m_presses) {
        if (press.start && press.start->position >= from->position)
            press.start.reset();
    }
    // What is taken back may have ended a press, or resized the window.
    if (m_down.all.size() < from->pressesDown) {
        m_down.all.clear();
        m_transcript.add({EventKind::Interrupt, m_time});
    }
    if (m_size != from->size)
        resize(m_size, m_time);
    m_trail.isInSecret = from->isInSecret;
    mark();
    return true;
}

// A count of presses would tell a secret's length, or on a knob its digits.
void Redactor::mark()
{
    if (isInSecret())
        m_transcript.prolongSecret(m_time);
    else
        m_transcript.add({EventKind::Secret, m_time});
    m_trail = {{}, {}, {}, {}, m_time, true};
    if (!m_presses.isEmpty()) {
        const Press last = m_presses.takeLast();
        m_presses.removeIf(
            [&](const Press &press) { return !press.isDown && press.time <= last.time; });
        m_presses.append(last);
    }
    if (m_cursor)
        m_secretCursors.fill(m_cursor);
    begin(m_time);
}

} // namespace touchstage
