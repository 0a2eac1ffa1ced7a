#pragma once

#include <touchstage/touch.h>

namespace touchstage {

/// A finger's mean velocity over its last 30 to 60 ms, from three of its places.
class VelocityTracker
{
public:
    void start(const Touch &touch)
    {
        m_older = m_newer = m_lastMove = {touch.position, touch.time};
    }

    /// Sets the velocity of a touch that has its new position and time.
    void update(Touch &touch)
    {
        const Sample now{touch.position, touch.time};
        // A clock that has gone backwards counts as a long pause.
        const bool hasRested = elapsed(m_lastMove, now) > restTime;
        if (touch.delta.x() == 0 && touch.delta.y() == 0) {
            if (hasRested)
                touch.velocity = {};
            return;
        }
        if (hasRested)
            m_newer = m_lastMove;
        if (elapsed(m_newer, now) >= sampleTime)
            m_older = std::exchange(m_newer, now);
        if (const quint64 span = elapsed(m_older, now); span >= shortestSpan)
            touch.velocity = (now.position - m_older.position) * (1000.0 / qreal(span));
        if (hasRested)
            m_older = now;
        m_lastMove = now;
    }

private:
    struct Sample
    {
        QPointF position;
        qint64 time = 0;
    };

    static constexpr quint64 restTime = 60;
    static constexpr quint64 sampleTime = 30;
    static constexpr quint64 shortestSpan = 10; // less would measure the clock's rounding

    static quint64 elapsed(const Sample &from, const Sample &to)
    {
        return quint64(to.time) - quint64(from.time);
    }

    Sample m_older;
    Sample m_newer;
    Sample m_lastMove;
};

} // namespace touchstage
