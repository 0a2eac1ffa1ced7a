#pragma once

namespace touchstage {

class Gate;

/// From now on, what is inside the gate leaves the accessibility tree whenever the gate is shut.
void concealWhileShut(Gate *gate);

} // namespace touchstage
