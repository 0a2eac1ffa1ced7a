#include <touchstage/detail/driving.h>

#include "items/windowclock.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

PausedClock::PausedClock(QQuickWindow &window) : m_clock(&WindowClock::of(&window))
{
    m_clock->setPaused(true);
}

PausedClock::~PausedClock()
{
    if (m_clock)
        m_clock->setPaused(false);
}

qint64 PausedClock::now() const
{
    return m_clock ? m_clock->now() : 0;
}

void PausedClock::advance(qint64 milliseconds)
{
    if (m_clock)
        m_clock->advance(milliseconds);
}

} // namespace touchstage
