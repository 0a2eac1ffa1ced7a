#pragma once

namespace touchstage {

class Bridge;
class Gate;
class ModalHost;

/// From now on, what is inside the gate leaves the accessibility tree whenever the gate is shut.
void concealWhileShut(Gate *gate);
/// The same for what a Stage's modals cover outside it, where there is no gate.
void concealBehindStage(ModalHost &modals, const Bridge &bridge);

} // namespace touchstage
