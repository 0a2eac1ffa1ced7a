#include "hitmask.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "stage/stocksearch.h"

#include <algorithm>

namespace touchstage {

void HitMask::hide(const std::shared_ptr<const HiddenPoint> &point, QQuickItem *root)
{
    if (std::find(m_points.begin(), m_points.end(), point) == m_points.end())
        m_points.push_back(point);
    for (QQuickItem *item : itemsAt(root, point->position())) {
        const bool around = encloses(item, point->coverItem());
        if (((around || isOurs(item)) && !StandInMask::isNeededBy(item)) || !point->excludes(item))
            continue;
        if (around && point->isBeingOffered()
            && item->flags().testFlag(QQuickItem::ItemClipsChildrenToShape))
            m_waiting.emplace_back(item);
        else
            mask(item);
    }
}

void HitMask::maskClippingItems()
{
    for (const QPointer<QQuickItem> &item : m_waiting) {
        if (item)
            mask(item);
    }
    m_waiting.clear();
}

void HitMask::clear()
{
    m_waiting.clear();
    m_masks.clear();
    m_points.clear();
}

void HitMask::suspendFor(const std::function<void()> &query)
{
    auto points = std::exchange(m_points, {});
    query();
    m_points = std::move(points);
}

void HitMask::mask(QQuickItem *item)
{
    const auto denial = [this](const QQuickItem *masked, QPointF at) { return denies(masked, at); };
    if (!qobject_cast<StandInMask *>(item->containmentMask()))
        m_masks.push_back(std::make_unique<StandInMask>(item, denial));
}

bool HitMask::denies(const QQuickItem *item, QPointF scenePosition) const
{
    const auto isAt = [scenePosition](QPointF position) {
        return (position - scenePosition).manhattanLength() < 0.05;
    };
    return std::any_of(m_points.begin(), m_points.end(), [&](const auto &point) {
        return (isAt(point->position()) || isAt(point->previousPosition()))
               && point->excludes(item);
    });
}

} // namespace touchstage
