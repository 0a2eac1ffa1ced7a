#include "timeline.h"

#include <QtGui/QInputEvent>

namespace touchstage {

namespace {

constexpr qint64 countingPeriod = 25;
constexpr qint64 longestCount = 2000; // so that an idle program is not woken

} // namespace

qint64 Timeline::place(const QInputEvent &event)
{
    const qint64 clockNow = m_clock.now();
    const qint64 passed = clockNow - m_clockAtEvent;
    const quint64 timestamp = event.timestamp();
    // A device whose time has gone back may have two sources, as a test's keyboard has.
    Anchor *anchor = nullptr;
    for (Anchor &known : m_anchors) {
        if (known.device == event.device() && known.timestamp <= timestamp
            && (!anchor || known.timestamp > anchor->timestamp))
            anchor = &known;
    }
    qint64 time = m_time + passed;
    if (!anchor) {
        if (m_anchors.size() == m_anchors.capacity())
            m_anchors.remove(0);
        anchor = &m_anchors.emplace_back();
    } else if (anchor->timestamp > 0) {
        time = std::max(anchor->time + qint64(timestamp - anchor->timestamp),
                        m_time + (m_isCounting ? m_waited : passed));
    }
    *anchor = {event.device(), timestamp, time};
    moveTo(time, clockNow);
    return time;
}

qint64 Timeline::placeNow()
{
    moveTo(now(), m_clock.now());
    return m_time;
}

void Timeline::moveTo(qint64 time, qint64 clockNow)
{
    m_time = time;
    m_clockAtEvent = m_countedUpTo = clockNow;
    m_waited = 0;
    if (!std::exchange(m_isCounting, true))
        m_counter.start(m_clock, countingPeriod, [this] { countWait(); });
}

void Timeline::countWait()
{
    const qint64 clockNow = m_clock.now();
    m_waited += std::min(clockNow - std::exchange(m_countedUpTo, clockNow), 2 * countingPeriod);
    m_isCounting = m_waited < longestCount;
    if (m_isCounting)
        m_counter.start(m_clock, countingPeriod, [this] { countWait(); });
}

} // namespace touchstage
