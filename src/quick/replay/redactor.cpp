#include "redactor.h"

#include <QtCore/QLineF>

namespace touchstage {

namespace {

using EventKind = RecordedEvent::Type;

bool isCursorMove(const RecordedEvent &event)
{
    return (event.type == EventKind::Mouse || event.type == EventKind::Stylus)
           && event.points.first().state == QEventPoint::Updated;
}

// Tab, and Qt's range from Home through the arrows to the modifiers.
bool isKeyOnTheWay(const RecordedEvent &event)
{
    const int key = event.type == EventKind::Key ? event.points.first().id : 0;
    return key == Qt::Key_Tab || key == Qt::Key_Backtab
           || (key >= Qt::Key_Home && key <= Qt::Key_CapsLock);
}

bool beginsAnything(const RecordedEvent &event)
{
    const auto isPress = [](const RecordedPoint &p) { return p.state == QEventPoint::Pressed; };
    return event.isTurn() || std::any_of(event.points.begin(), event.points.end(), isPress);
}

} // namespace

bool Redactor::betrays(const RecordedEvent &event, QPointF position) const
{
    constexpr qreal widthOfAKey = 64;
    return m_trail.secretCursor
           && (!event.isTurn() || QLineF(*m_trail.secretCursor, position).length() < widthOfAKey);
}

void Redactor::begin(qint64 time)
{
    m_time = time;
    m_before = {m_transcript.position(), m_down.all.size(), m_size, isInSecret()};
}

void Redactor::notePress(const RecordedEvent &event, QPointF position)
{
    const bool hasCursor = event.type != EventKind::Touch && event.type != EventKind::Key;
    m_cursor = hasCursor ? std::optional(position) : std::nullopt;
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
        m_trail.lastPress = m_trail.approach.value_or(before);
    if (begins && m_cursor)
        m_trail.secretCursor.reset();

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

void Redactor::leaveOut()
{
    if (!takeBack(isInSecret() ? m_trail.approach : m_cursor ? m_trail.hover : Start()))
        mark();
}

bool Redactor::takeBack(Start from)
{
    if (!from)
        return false;
    m_transcript.rewindTo(from->position);
    m_down.all.removeIf([&](const auto &down) { return down.since >= from->position; });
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
    m_trail = {{}, {}, {}, {}, m_cursor ? m_cursor : m_trail.secretCursor, m_time, true};
    begin(m_time);
}

} // namespace touchstage
