#include "guardperiod.h"

namespace touchstage {

void GuardPeriod::start(WindowClock &clock, qint64 milliseconds)
{
    m_clock = &clock;
    m_end = clock.now() + milliseconds;
    m_startedAt = clock.runTime();
    m_usualLag = clock.inputLag();
    m_mayHaveUnreadInput = true;
    startTimer(milliseconds);
}

void GuardPeriod::stop()
{
    m_timer.stop();
    m_clock = nullptr;
}

// A timer that is late may come before the input that has piled up meanwhile.
void GuardPeriod::startTimer(qint64 milliseconds)
{
    constexpr qint64 moment = 50;
    m_timer.start(*m_clock, milliseconds, [this, due = m_clock->now() + milliseconds] {
        if (const qint64 remaining = remainingTime(); remaining > 0)
            return startTimer(remaining);
        if (m_clock->now() - due > moment)
            startTimer(moment);
        else
            m_mayHaveUnreadInput = false;
        m_ended();
    });
}

void GuardPeriod::extendToFrameOf(QQuickWindow *window)
{
    if (window && m_clock && m_mayHaveUnreadInput)
        m_frame.await(*window);
}

qint64 GuardPeriod::extensionFor(qint64 stampedPause) const
{
    return m_frame.delaySince(m_startedAt, stampedPause);
}

qint64 GuardPeriod::remainingTime() const
{
    return m_clock ? m_end + m_frame.delaySince(m_startedAt) - m_clock->now() : 0;
}

bool GuardPeriod::isRunning() const
{
    if (!m_clock)
        return false;
    const qint64 waited =
        m_mayHaveUnreadInput && m_usualLag ? *m_clock->inputLag() - *m_usualLag : 0;
    return remainingTime() + std::max<qint64>(0, waited) > 0;
}

} // namespace touchstage
