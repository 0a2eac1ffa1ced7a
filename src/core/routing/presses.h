#pragma once

#include "routerstate.h"

// The life of a router's fingers, from press to end. Fingers are handled in the order of their ids.
namespace touchstage {

using Fingers = Walk::Group;

void sortById(Fingers &fingers);
const std::shared_ptr<Walk> *findFinger(const RouterState &state, int id);
Fingers fingersOf(const RouterState &state, const HostedRouting::Ids &ids);
/// Those of the fingers whose routes a caller may take further.
Fingers pausedFingersOf(const RouterState &state, const HostedRouting::Ids &ids);
/// A double-tap guard that catches this press catches no other.
bool isGuarded(RouterState &state, const Touch &touch);

/// Adds the fingers. One whose id is already down is canceled first.
Fingers putDown(const Dispatch &state, const Touches &touches);
/// Keeps putDown() from adding a finger that has ended during its callbacks. Returns whether it was
/// still going to.
bool withdrawArrival(RouterState &state, int id);
void startRoutes(RouterState &state, const Fingers &fingers,
                 const HostedRouting::ForeignAt &foreignAt = {},
                 const HostedRouting::ForeignAt &explainedAt = {});
void finishRoutes(RouterState &state, const Fingers &fingers);
/// A press that somebody above the modal holds is no tap outside it.
void withdrawFromModal(RouterState &state, const Press &press);
/// Ends the hold by which the top modal waits for a tap outside it.
void cancelOutsideTap(RouterState &state, const Press &press);
/// Tells the route observer.
void report(RouterState &state, const Fingers &fingers);

/// Brings the known fingers among the touches up to date. A position that is not finite is no move.
Fingers track(RouterState &state, const Touches &touches);
/// Tells the holders of a move, or of the end of the fingers that are up.
bool update(RouterState &state, const Fingers &fingers);
bool lift(RouterState &state, const Fingers &fingers, CancelReason reason);

} // namespace touchstage
