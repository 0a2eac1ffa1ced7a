#pragma once

#include "qt/standinmask.h"

#include <memory>

namespace touchstage {

/// A place in the window that some items must hear nothing of.
class HiddenPoint
{
public:
    virtual QPointF position() const = 0;
    /// Qt may still deliver the move before the latest, which it had held back.
    virtual QPointF previousPosition() const { return position(); }
    virtual QQuickItem *coverItem() const = 0;
    virtual bool excludes(const QQuickItem *item) const = 0;
    /// Whether Qt is looking for somebody to take it.
    virtual bool isBeingOffered() const = 0;

protected:
    ~HiddenPoint() = default;
};

/// Hides points from the stock items that must not hear of them.
///
/// Qt shows a press to pointer handlers even after an item has accepted it, and no event filter
/// sees that. So each such item wears a mask that denies just those points.
class HitMask
{
public:
    /// Hides the point, where it now is, from the items in the window that it excludes.
    void hide(const std::shared_ptr<const HiddenPoint> &point, QQuickItem *root);
    /// Qt has listed its targets. Until then, masking an item that clips would hide its children.
    void maskClippingItems();
    void clear();
    /// Runs a query that must see the items as they are.
    void suspendFor(const std::function<void()> &query);

private:
    void mask(QQuickItem *item);
    bool denies(const QQuickItem *item, QPointF scenePosition) const;

    std::vector<std::shared_ptr<const HiddenPoint>> m_points;
    std::vector<std::unique_ptr<StandInMask>> m_masks;
    std::vector<QPointer<QQuickItem>> m_waiting;
};

} // namespace touchstage
