#pragma once

#include "fingertable.h"

// When the fingers that are down need a HitMask.
namespace touchstage {

/// Hides the fingers from the handlers that they exclude, if the event could show them to any.
void maskHeldFingers(HitMask &mask, const Fingers &all, const FingerTable::Changes &changes,
                     QQuickItem *root);
/// Whether the masks are still needed after the event has been delivered.
bool masksMustStay(const QPointerEvent &event, const Fingers &all,
                   const FingerTable::Changes &changes);

} // namespace touchstage
