#pragma once

#include "stage/inputblocker.h"

namespace touchstage {

/// From now on, what is inside the blocker leaves the accessibility tree whenever that is shut.
void concealWhileShut(InputBlocker *blocker);

} // namespace touchstage
