#include "fingermasks.h"

#include "fingergrabs.h"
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

// A move that Qt holds back reaches handlers at the next frame, and a timer may start a MouseArea's
// own search.
bool masksMustStay(const QPointerEvent &event, const Fingers &all,
                   const FingerTable::Changes &changes)
{
    return (!changes.moved.isEmpty() && !event.isSinglePointEvent())
           || (!event.isEndEvent() && any(all, isOnClickPasser));
}

} // namespace touchstage
