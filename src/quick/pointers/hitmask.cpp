#include "hitmask.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "qt/controls/popups.h"
#include "qt/itemtraits.h"
#include "stage/stocksearch.h"

#include <algorithm>

namespace touchstage {

void HitMask::hide(const std::shared_ptr<const HiddenPoint> &point, QQuickItem *root)
{
    if (std::find(m_points.begin(), m_points.end(), point) == m_points.end())
        m_points.push_back(point);
    for (QQuickItem *item : itemsAt(root, point->position())) {
        const bool around = encloses(item, point->coverItem());
        if (((around || isOurs(item)) && !StandInMask::isNeededBy(item))
            || !(point->excludes(item) || point->mayComeToExclude(item)))
            continue;
        // A popup asks its parent's contains() whether a press is to close it.
        if (point->isBeingOffered() && isParentOfOpenPopup(item)) {
            maskFor(item, m_neverWorn).muteHandlers();
            continue;
        }
        const bool waits = around && point->isBeingOffered()
                           && item->flags().testFlag(QQuickItem::ItemClipsChildrenToShape);
        StandInMask &mask = maskFor(item, waits ? m_waiting : m_masks);
        if (!point->isSecured())
            mask.dropMargins();
    }
    putOnMasks();
}

void HitMask::maskClippingItems()
{
    if (m_waiting.empty())
        return;
    std::move(m_waiting.begin(), m_waiting.end(), std::back_inserter(m_masks));
    m_waiting.clear();
    putOnMasks();
}

void HitMask::muteClippingItems()
{
    for (const std::unique_ptr<StandInMask> &mask : m_waiting)
        mask->muteHandlers();
    muteUnmaskable();
}

void HitMask::clear()
{
    m_neverWorn.clear();
    m_waiting.clear();
    m_masks.clear();
    m_points.clear();
}

HitMask::Suspension::Suspension(HitMask &mask) : m_mask(mask)
{
    for (const std::unique_ptr<StandInMask> &each : mask.m_masks)
        each->takeOff();
}

HitMask::Suspension::~Suspension()
{
    m_mask.putOnMasks();
}

void HitMask::putOnMasks()
{
    for (const std::unique_ptr<StandInMask> &mask : m_masks)
        mask->putOn();
    if (m_waiting.empty())
        muteUnmaskable();
}

// An item that overrides contains() may never ask its mask.
void HitMask::muteUnmaskable()
{
    for (const std::unique_ptr<StandInMask> &mask : m_masks) {
        const QQuickItem *item = mask->item();
        const auto showsThrough = [item](const auto &point) {
            return point->isBeingOffered() && point->excludes(item)
                   && item->contains(item->mapFromScene(point->position()));
        };
        if (item && hasHandlers(item)
            && std::any_of(m_points.begin(), m_points.end(), showsThrough))
            mask->muteHandlers();
    }
}

StandInMask &HitMask::maskFor(QQuickItem *item, Masks &whereIfNew)
{
    for (const Masks *masks : {&m_masks, &m_waiting, &m_neverWorn}) {
        const auto found = std::find_if(masks->begin(), masks->end(),
                                        [item](const auto &mask) { return mask->item() == item; });
        if (found != masks->end())
            return **found;
    }
    const auto denial = [this](const QQuickItem *masked, QPointF at) { return denies(masked, at); };
    return *whereIfNew.emplace_back(std::make_unique<StandInMask>(item, denial));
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
