#include "missedreleases.h"

#include "grabs.h"

#include <algorithm>

namespace touchstage {

MissedReleases::MissedReleases(const Fingers &released)
{
    for (const std::shared_ptr<Finger> &finger : released) {
        if (!finger->isTouch || finger->up || !finger->device)
            continue;
        auto *item = qobject_cast<QQuickItem *>(Grabs(*finger).exclusive());
        if (item && !item->acceptTouchEvents())
            m_holders.emplace_back(finger, item);
    }
}

void MissedReleases::cancelAllBut(const Fingers &fingers) const
{
    for (const auto &holder : m_holders) {
        QQuickItem *item = holder.second;
        const auto isHeld = [item](const std::shared_ptr<Finger> &finger) {
            return !finger->up && finger->device && Grabs(*finger).exclusive() == item;
        };
        if (item && holder.first->device && item->property("pressed").toBool()
            && std::none_of(fingers.begin(), fingers.end(), isHeld))
            Grabs(*holder.first).ungrabMouse(item);
    }
}

} // namespace touchstage
