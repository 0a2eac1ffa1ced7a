#include "stretch.h"

namespace touchstage {

void Stretch::restart(QSize windowSize)
{
    m_events.clear();
    m_carried.clear();
    m_size = windowSize;
    m_start = 0;
}

void Stretch::add(RecordedEvent &&event)
{
    // A window is often given its size after its content.
    if (event.type == RecordedEvent::Type::Resize && m_events.empty() && m_carried.empty()) {
        m_size = event.size;
        return;
    }
    moveOnTo(event.time);
    m_events.push_back(std::move(event));
    // Input whose time stands still must not fill the memory.
    constexpr qint64 eventsThatAlwaysFit = 10'000;
    if (qint64(m_events.size()) > std::max<qint64>(eventsThatAlwaysFit, m_duration))
        forgetFirst();
}

void Stretch::prolongSecret(qint64 time)
{
    moveOnTo(time);
    if (m_events.empty())
        add({RecordedEvent::Type::Secret, time});
}

void Stretch::rewindTo(qint64 position)
{
    if (position < m_forgotten)
        m_carried.clear();
    m_events.resize(std::size_t(std::max<qint64>(0, position - m_forgotten)));
}

void Stretch::moveOnTo(qint64 time)
{
    m_start = std::max(m_start, time - m_duration);
    while (!m_events.empty() && m_events.front().time < m_start)
        forgetFirst();
}

void Stretch::forgetFirst()
{
    using Type = RecordedEvent::Type;
    RecordedEvent &event = m_events.front();
    if (event.type == Type::Resize) {
        m_size = event.size;
    } else if (event.type == Type::Interrupt) {
        m_carried.clear();
    } else if (event.type == Type::Cancel) {
        const auto isCanceled = [&](const RecordedEvent &old) {
            return old.type == Type::Touch && old.screen == event.screen;
        };
        m_carried.erase(std::remove_if(m_carried.begin(), m_carried.end(), isCanceled),
                        m_carried.end());
    } else if (event.type <= Type::Key && !event.autoRepeat) {
        for (RecordedPoint &point : decltype(event.points)(std::move(event.points)))
            carry(event, point);
    }
    m_events.pop_front();
    ++m_forgotten;
}

void Stretch::carry(const RecordedEvent &event, RecordedPoint &point)
{
    const bool isFinger = event.type == RecordedEvent::Type::Touch;
    const auto find = [&](QEventPoint::State state, bool needsSameId) {
        return std::find_if(m_carried.begin(), m_carried.end(), [&](const RecordedEvent &old) {
            const RecordedPoint &its = old.points.first();
            return old.type == event.type && old.screen == event.screen && its.state == state
                   && (!needsSameId || its.id == point.id);
        });
    };
    const auto drop = [&](auto found) {
        if (found != m_carried.end())
            m_carried.erase(found);
    };

    drop(find(QEventPoint::Updated, isFinger));
    const bool isMaskedKey = event.type == RecordedEvent::Type::Key && point.id == 0;
    if (point.state == QEventPoint::Released)
        return drop(find(QEventPoint::Pressed, true));
    if (point.state == QEventPoint::Pressed && !isMaskedKey)
        drop(find(QEventPoint::Pressed, true)); // its release was lost
    if (point.state == QEventPoint::Pressed
        || find(QEventPoint::Pressed, isFinger) != m_carried.end()) {
        RecordedEvent &kept = m_carried.emplace_back(event);
        kept.points.clear();
        kept.points.append(std::move(point));
    }
}

bool Stretch::write(QIODevice &file, qreal scale, std::optional<qint64> lastsUntil) const
{
    const qint64 start = m_carried.empty() ? m_start : std::min(m_start, m_carried.front().time);
    const auto writeEvent = [&](RecordedEvent event) {
        event.time -= start;
        return file.write(lineFor(event)) >= 0;
    };
    return file.write(lineFor(RecordingHeader{m_size, scale})) >= 0
           && std::all_of(m_carried.begin(), m_carried.end(), writeEvent)
           && std::all_of(m_events.begin(), m_events.end(), writeEvent)
           && (!lastsUntil || writeEvent({RecordedEvent::Type::Wait, *lastsUntil}));
}

} // namespace touchstage
