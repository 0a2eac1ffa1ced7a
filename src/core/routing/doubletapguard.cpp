#include "doubletapguard.h"

#include <QtCore/QLineF>

#include <algorithm>

namespace touchstage {

bool DoubleTapGuard::FirstTap::isInTime(const Touch &press) const
{
    const std::optional<qint64> late = delay(press.time - armedAt);
    return late && press.time < std::max(touch.time, armedAt + *late) + interval;
}

bool DoubleTapGuard::FirstTap::catches(const Touch &press)
{
    constexpr qreal distance = 40;
    constexpr qint64 noticeable = 200;
    if (touch.deviceType != press.deviceType || press.time < touch.time
        || QLineF(touch.position, press.position).length() > distance)
        return false;
    if (caught)
        return caught == std::pair(press.id, press.time);
    if (!isInTime(press))
        return false;
    if (delay(press.time - armedAt).value_or(0) < noticeable)
        caught.emplace(press.id, press.time);
    return true;
}

void DoubleTapGuard::arm(const Touch &firstTap, qint64 interval, HostedRouting::Delay delay)
{
    constexpr std::size_t mostTaps = 32;
    if (m_taps.size() == mostTaps)
        m_taps.erase(m_taps.begin());
    m_taps.push_back({firstTap, interval, firstTap.time, std::move(delay)});
}

void DoubleTapGuard::noteRelease(const Touch &touch)
{
    for (FirstTap &tap : m_taps) {
        if (tap.mayBeDown && tap.touch.id == touch.id && tap.touch.start == touch.start)
            tap.touch = touch;
    }
    const auto hasCaughtIt = [&](const FirstTap &tap) {
        return tap.caught && tap.caught->first == touch.id;
    };
    m_taps.erase(std::remove_if(m_taps.begin(), m_taps.end(), hasCaughtIt), m_taps.end());
}

bool DoubleTapGuard::catches(const Touch &press)
{
    bool isCaught = false;
    for (auto tap = m_taps.begin(); tap != m_taps.end();) {
        tap->mayBeDown &= tap->touch.id != press.id;
        const bool catchesIt = tap->catches(press);
        const bool isOver = tap->caught || (!tap->mayBeDown && !tap->isInTime(press));
        tap = isOver && !catchesIt ? m_taps.erase(tap) : std::next(tap);
        isCaught |= catchesIt;
    }
    return isCaught;
}

} // namespace touchstage
