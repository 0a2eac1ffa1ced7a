#include "doubletapguard.h"

#include <QtCore/QLineF>

namespace touchstage {

void DoubleTapGuard::arm(const Touch &firstTap, qint64 interval)
{
    m_firstTap = firstTap;
    m_interval = interval;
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
    const qint64 pause = press.time - m_firstTap->time;
    return pause >= 0 && pause < m_interval
           && QLineF(m_firstTap->position, press.position).length() <= distance;
}

} // namespace touchstage
