#pragma once

#include "fingertable.h"

// When the fingers that are down need a HitMask.
namespace touchstage {

/// Hides the fingers from the handlers that they exclude, if the event could show them to any.
void maskHeldFingers(HitMask &mask, const Fingers &all, const FingerTable::Changes &changes,
                     QQuickItem *root);
/// While a finger is on a Foreground, keeps Controls' overlay from taking it or any other.
void maskForegroundFingers(HitMask &mask, const Fingers &all, const WindowStack &stages);
/// Whether the masks are still needed after the event has been delivered.
bool masksMustStay(const QPointerEvent &event, const Fingers &all,
                   const FingerTable::Changes &changes);

} // namespace touchstage
