#include "fingermasks.h"

#include "fingergrabs.h"
#include "items/itemtree.h"
#include "qt/itemtraits.h"
#include "qt/stockproperties.h"

namespace touchstage {

namespace {

bool isOnClickPasser(const Finger &finger)
{
    return finger.coverItem() && finger.isLive() && passesClicksOn(FingerGrabs(finger).exclusive());
}

bool isLeftToHandlers(const Finger &finger)
{
    return finger.isUnderPopup()
           || (finger.isUnderModal() && finger.isLive() && !FingerGrabs(finger).exclusive());
}

const QQuickItem *holderOf(const Finger &finger)
{
    return finger.device() ? itemOf(FingerGrabs(finger).exclusive()) : nullptr;
}

// Hides a finger from Controls' overlay and dimmers once an item holds it. If that item is outside
// the overlay, the popups do not see the finger either.
class HeldPoint final : public HiddenPoint
{
public:
    HeldPoint(std::shared_ptr<const Finger> finger, QQuickItem *overlay)
        : m_finger(std::move(finger)), m_overlay(overlay)
    {
    }

    QPointF position() const override { return m_finger->position(); }
    QQuickItem *coverItem() const override { return nullptr; }
    bool isBeingOffered() const override { return false; }
    bool mayComeToExclude(const QQuickItem *item) const override { return isPopupBackdrop(item); }
    bool excludes(const QQuickItem *item) const override
    {
        const QQuickItem *holder = holderOf(*m_finger);
        if (!holder || !encloses(m_overlay, item))
            return false;
        const bool isHeldOutside = !encloses(m_overlay, holder);
        return isHeldOutside || (isPopupBackdrop(item) && popupItemAround(holder));
    }

private:
    std::shared_ptr<const Finger> m_finger;
    QPointer<QQuickItem> m_overlay;
};

} // namespace

// Handlers look at every point of an event, whoever has grabbed it.
void maskHeldFingers(HitMask &mask, const Fingers &all, const FingerTable::Changes &changes,
                     QQuickItem *root)
{
    const auto isShared = [](const Finger &finger) { return !finger.isOurs() || finger.holder(); };
    const bool pressing = !changes.pressed.isEmpty() || !changes.replayed.isEmpty();
    const bool alone =
        all.size() == 1 && !isLeftToHandlers(*all.first()) && !isOnClickPasser(*all.first());
    if (!pressing && (alone || !any(all, isShared)))
        return;
    for (const std::shared_ptr<Finger> &finger : all) {
        if (finger->excludesAny())
            mask.hide(finger, root);
    }
}

// When the overlay filters one finger's press, it takes every finger that is over the dimmer.
void maskForegroundFingers(HitMask &mask, const Fingers &all, const WindowStack &stages)
{
    const PopupWatch &popups = stages.popupWatch();
    QQuickItem *overlay = popups.overlay();
    const auto isOnForeground = [&](const Finger &finger) {
        StageHost *host = finger.owner();
        return stages.isInForeground(host ? host->itemFor(host->routing().grip(finger.id()))
                                          : holderOf(finger));
    };
    if (all.size() < 2 || !overlay || popups.isEmpty() || !any(all, isOnForeground))
        return;
    for (const std::shared_ptr<Finger> &finger : all)
        mask.hide(std::make_shared<HeldPoint>(finger, overlay), overlay);
}

// A move that Qt holds back reaches handlers at the next frame, and a timer may start a MouseArea's
// own search.
bool masksMustStay(const QPointerEvent &event, const Fingers &all,
                   const FingerTable::Changes &changes)
{
    return (!changes.moved.isEmpty() && !event.isSinglePointEvent())
           || (!event.isEndEvent() && any(all, isOnClickPasser));
}

} // namespace touchstage
