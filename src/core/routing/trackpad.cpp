// A trackpad's pinch is routed like the wheel until somebody takes it, and is then held like a
// press.
#include "routerstate.h"

namespace touchstage {

namespace {

bool isSound(const Touch &pointer, const Pinch &step)
{
    return isFinite(pointer.position) && isFinite(step.shift) && step.scale > 0
           && qIsFinite(step.scale + step.rotation);
}

} // namespace

bool HostedRouting::continuePinch(const Touch &pointer, const Pinch &step)
{
    const Dispatch state(m_state);
    const std::shared_ptr<Press> press = state->trackpad;
    if (!isSound(pointer, step))
        return true;
    if (!press || !press->wasTaken)
        return false;
    press->touch.delta = pointer.position - press->touch.position;
    press->touch.position = pointer.position;
    press->touch.time = pointer.time;
    press->pinch = step;
    if (!state.isTooDeep())
        state->holds.update({press.get()});
    return true;
}

bool Router::pinch(const Touch &pointer, const Pinch &step)
{
    if (HostedRouting(*this).continuePinch(pointer, step))
        return true;
    Event event(EventType::Pinched, pointer);
    event.pinch = step;
    return pass(event);
}

void Router::endPinch(CancelReason reason)
{
    const Dispatch state(m_state);
    if (const std::shared_ptr<Press> press = std::exchange(state->trackpad, nullptr))
        state->holds.end(*press, reason);
}

} // namespace touchstage
