#include "trail.h"

#include <QtCore/QLineF>

namespace touchstage {

namespace {

using EventKind = RecordedEvent::Type;

bool isTurn(const RecordedEvent &event)
{
    return event.type == EventKind::Wheel || event.type == EventKind::Gesture;
}

bool isHover(const RecordedEvent &event, const Trail::Checkpoint &before)
{
    return (event.type == EventKind::Mouse || event.type == EventKind::Stylus)
           && event.points.first().state == QEventPoint::Updated && before.pressesDown == 0;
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
    return isTurn(event) || std::any_of(event.points.begin(), event.points.end(), isPress);
}

} // namespace

bool Trail::betrays(const RecordedEvent &event, QPointF position) const
{
    constexpr qreal widthOfAKey = 64;
    return m_secretCursor
           && (!isTurn(event) || QLineF(*m_secretCursor, position).length() < widthOfAKey);
}

void Trail::notePress(const RecordedEvent &event, QPointF position)
{
    const bool hasCursor = event.type != EventKind::Touch && event.type != EventKind::Key;
    m_cursor = hasCursor ? std::optional(position) : std::nullopt;
}

void Trail::noteKept(const RecordedEvent &event, const Checkpoint &before, Scene scene)
{
    const bool hovers = isHover(event, before);
    const bool begins = beginsAnything(event);
    if (begins && !scene.hasCoveredPassword)
        m_cover.reset();
    else if (begins && !m_cover)
        m_cover = m_approach.value_or(before);
    if (begins)
        m_lastPress = m_approach.value_or(before);
    if (begins && m_cursor)
        m_secretCursor.reset();

    // On its way to the next digit the focus may pass items that are not sensitive.
    constexpr qint64 longestWay = 10'000;
    const bool isOnTheWay = hovers || isKeyOnTheWay(event);
    const bool mayGoOn = scene.hasSensitiveItem && event.time - m_secretTime < longestWay;
    if (begins && !(isOnTheWay && mayGoOn))
        m_isInSecret = false;
    m_hover = hovers ? m_hover.value_or(before) : Start();
    m_approach = isOnTheWay ? m_approach.value_or(before) : Start();
}

void Trail::noteSecret(qint64 time)
{
    m_hover = m_approach = m_lastPress = m_cover = std::nullopt;
    m_secretCursor = m_cursor ? m_cursor : m_secretCursor;
    m_secretTime = time;
    m_isInSecret = true;
}

} // namespace touchstage
