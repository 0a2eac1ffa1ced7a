#include "onlookers.h"

#include "grabs.h"
#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "surface.h"

#include <algorithm>

namespace touchstage {

void Onlookers::noteAround(const QQuickItem *item)
{
    // A view starts afresh at each press, and a cancel would disturb its flick.
    for (QQuickItem *outer = item->parentItem(); outer; outer = outer->parentItem()) {
        if (!outer->filtersChildMouseEvents() || !outer->acceptTouchEvents()
            || qobject_cast<Surface *>(outer) || isView(outer))
            continue;
        m_sawOurs = m_sawOurs || qobject_cast<const SceneItem *>(item);
        if (!m_items.contains(outer))
            m_items.append(outer);
    }
}

void Onlookers::dismiss(const Fingers &fingers)
{
    for (const QPointer<QQuickItem> &item : std::exchange(m_items, {})) {
        const auto comesBack = [&item](const std::shared_ptr<Finger> &finger) {
            return !finger->up && finger->device && Grabs(*finger).isHeldInside(item);
        };
        if (item && !fingers.isEmpty() && fingers.first()->device
            && std::none_of(fingers.begin(), fingers.end(), comesBack))
            Grabs(*fingers.first()).sendCancel(item);
    }
}

} // namespace touchstage
