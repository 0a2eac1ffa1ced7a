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

void PausedClock::advance(qint64 milliseconds)
{
    if (m_clock)
        m_clock->advance(milliseconds);
}

} // namespace touchstage
