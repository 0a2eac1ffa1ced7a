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
    /// Whether it may exclude the item later in the same delivery.
    virtual bool mayComeToExclude(const QQuickItem *) const { return false; }
    /// Whether Qt is looking for somebody to take it.
    virtual bool isBeingOffered() const = 0;
    /// Whether it has a grab that no handler can take, which is enough for those with a margin.
    virtual bool isSecured() const { return false; }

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
    /// Use this in place of maskClippingItems() for a tablet event, because Qt does not say when it
    /// has listed that event's targets.
    void muteClippingItems();
    void clear();

    /// Leaves the items as they are for as long as it lives: for a query, or the program's
    /// handlers.
    class Suspension
    {
    public:
        explicit Suspension(HitMask &mask);
        ~Suspension();
        Q_DISABLE_COPY_MOVE(Suspension)

    private:
        HitMask &m_mask;
    };

private:
    using Masks = std::vector<std::unique_ptr<StandInMask>>;

    StandInMask &maskFor(QQuickItem *item, Masks &whereIfNew);
    void putOnMasks();
    void muteUnmaskable();
    bool denies(const QQuickItem *item, QPointF scenePosition) const;

    std::vector<std::shared_ptr<const HiddenPoint>> m_points;
    Masks m_masks;
    Masks m_waiting;
    Masks m_neverWorn; // they only mute
};

} // namespace touchstage
