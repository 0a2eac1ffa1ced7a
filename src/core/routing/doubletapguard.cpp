#include "doubletapguard.h"

#include <QtCore/QLineF>

namespace touchstage {

void DoubleTapGuard::arm(const Touch &firstTap, qint64 interval, HostedRouting::Delay delay)
{
    m_firstTap = firstTap;
    m_interval = interval;
    m_armedAt = firstTap.time;
    m_delay = std::move(delay);
}

void DoubleTapGuard::noteRelease(const Touch &touch)
{
    if (m_firstTap && m_firstTap->id == touch.id && m_firstTap->start == touch.start)
        m_firstTap = touch;
}

bool DoubleTapGuard::catches(const Touch &press) const
{
    constexpr qreal distance = 40;
    if (!m_firstTap || m_firstTap->deviceType != press.deviceType)
        return false;
    return press.time >= m_firstTap->time
           && QLineF(m_firstTap->position, press.position).length() <= distance
           && press.time < std::max(m_firstTap->time, m_armedAt + delayFor(press)) + m_interval;
}

void DoubleTapGuard::notePress(const Touch &press)
{
    constexpr qint64 noticeable = 200;
    if (catches(press) && delayFor(press) < noticeable)
        m_firstTap.reset();
}

qint64 DoubleTapGuard::delayFor(const Touch &press) const
{
    return m_delay ? m_delay(press.time - m_armedAt) : 0;
}

} // namespace touchstage
