#include "presses.h"

#include <algorithm>

namespace touchstage {

namespace {

int idOf(const std::shared_ptr<Walk> &finger)
{
    return finger->press()->touch.id;
}

HostedRouting::Ids idsOf(const Touches &touches)
{
    HostedRouting::Ids ids;
    for (const Touch &touch : touches)
        ids.append(touch.id);
    return ids;
}

std::shared_ptr<Walk> putDownOne(RouterState &state, Touch touch)
{
    touch.start = touch.position;
    touch.delta = touch.velocity = {};
    touch.cancelReason = CancelReason::NotCanceled;

    std::shared_ptr<Walk> finger;
    std::shared_ptr<Press> press;
    if (!state.unusedWalks.empty() && state.unusedWalks.back().use_count() == 1) {
        finger = std::move(state.unusedWalks.back());
        state.unusedWalks.pop_back();
        press = finger->press();
    } else {
        finger = std::make_shared<Walk>(state);
        press = std::make_shared<Press>();
    }
    *press = {touch, {}, true};
    press->tracker.start(touch);
    finger->begin(Event(EventType::TouchDown, touch), press);
    if (isGuarded(state, touch))
        finger->guard(state.guardLine);
    state.fingers.push_back(finger);
    return finger;
}

} // namespace

void sortById(Fingers &fingers)
{
    if (fingers.size() > 1)
        std::sort(fingers.begin(), fingers.end(),
                  [](auto &a, auto &b) { return idOf(a) < idOf(b); });
}

const std::shared_ptr<Walk> *findFinger(const RouterState &state, int id)
{
    for (const std::shared_ptr<Walk> &finger : state.fingers) {
        if (idOf(finger) == id)
            return &finger;
    }
    return nullptr;
}

Fingers fingersOf(const RouterState &state, const HostedRouting::Ids &ids)
{
    Fingers fingers;
    for (const std::shared_ptr<Walk> &finger : state.fingers) {
        if (ids.contains(idOf(finger)))
            fingers.append(finger);
    }
    sortById(fingers);
    return fingers;
}

Fingers pausedFingersOf(const RouterState &state, const HostedRouting::Ids &ids)
{
    Fingers fingers = fingersOf(state, ids);
    fingers.removeIf([](const std::shared_ptr<Walk> &finger) { return finger->isUnderway(); });
    return fingers;
}

bool isGuarded(RouterState &state, const Touch &touch)
{
    return state.doubleTap.catches(touch) || state.guarded;
}

void report(RouterState &state, const Fingers &fingers)
{
    for (const std::shared_ptr<Walk> &finger : fingers) {
        const std::optional<Route> route = finger->takeOutcome();
        if (const auto observer = route ? state.routeObserver : nullptr)
            observer(*route);
    }
}

bool update(RouterState &state, const Fingers &fingers)
{
    Presses presses;
    for (const std::shared_ptr<Walk> &finger : fingers)
        presses.append(&*finger->press());
    const bool underModal = state.scene.topModal();
    return state.holds.update(presses) || underModal;
}

bool lift(RouterState &state, const Fingers &fingers, CancelReason reason)
{
    constexpr std::size_t maximumUnused = 16;
    ++state.holds.changes;
    for (const std::shared_ptr<Walk> &finger : fingers) {
        Press &press = *finger->press();
        press.down = false;
        press.touch.cancelReason = reason;
        state.lastLifted = press.touch;
        state.doubleTap.noteRelease(press.touch);
        state.fingers.erase(std::find(state.fingers.begin(), state.fingers.end(), finger));
        if (state.unusedWalks.size() < maximumUnused)
            state.unusedWalks.push_back(finger);
    }
    const bool handled = update(state, fingers);
    report(state, fingers);
    return handled;
}

Fingers track(RouterState &state, const Touches &touches)
{
    Fingers fingers;
    for (const Touch &touch : touches) {
        const std::shared_ptr<Walk> *finger = findFinger(state, touch.id);
        if (!finger || !isFinite(touch.position) || fingers.contains(*finger))
            continue;
        Touch &known = (*finger)->press()->touch;
        known.delta = touch.position - known.position;
        known.position = touch.position;
        known.time = touch.time;
        known.pressure = touch.pressure;
        known.modifiers = touch.modifiers;
        (*finger)->press()->tracker.update(known);
        fingers.append(*finger);
    }
    sortById(fingers);
    return fingers;
}

void withdrawFromModal(RouterState &state, const Press &press)
{
    const Window *modal = state.scene.topModal();
    if (!modal || modal->contains(modal->mapFromStage(press.touch.start)))
        return;
    const std::vector<Hold> &holds = state.holds.all();
    const bool heldAbove = std::any_of(holds.begin(), holds.end(), [&](const Hold &hold) {
        const Node *node = hold.receiver ? hold.receiver->node() : nullptr;
        return hold.press == &press && node && modal->isBeneath(*node);
    });
    if (heldAbove)
        cancelOutsideTap(state, press);
}

void cancelOutsideTap(RouterState &state, const Press &press)
{
    const Window *modal = state.scene.topModal();
    if (!modal || modal->contains(modal->mapFromStage(press.touch.start)))
        return;
    state.holds.cancel(
        [&](const Hold &hold) {
            return hold.press == &press && !hold.endedRoute && hold.receiver->node() == modal;
        },
        CancelReason::Stolen);
}

void finishRoutes(RouterState &state, const Fingers &fingers)
{
    for (const std::shared_ptr<Walk> &finger : fingers)
        finger->runSceneAndLateLayers(nullptr);
    Walk::runAllAtOnceLayers(fingers, nullptr);
    for (const std::shared_ptr<Walk> &finger : fingers) {
        finger->runLastSteps();
        withdrawFromModal(state, *finger->press());
    }
}

bool withdrawArrival(RouterState &state, int id)
{
    const auto found = std::find(state.arriving.begin(), state.arriving.end(), id);
    if (found == state.arriving.end())
        return false;
    state.arriving.erase(found);
    return true;
}

Fingers putDown(const Dispatch &state, const Touches &touches)
{
    Fingers fingers;
    if (state.isTooDeep())
        return fingers;
    for (const Touch &touch : touches)
        state->arriving.push_back(touch.id);
    if (const Fingers stale = fingersOf(*state, idsOf(touches)); !stale.isEmpty())
        lift(*state, stale, CancelReason::System);
    state->holds.settle();
    for (const Touch &touch : touches) {
        if (withdrawArrival(*state, touch.id) && isFinite(touch.position)
            && !findFinger(*state, touch.id))
            fingers.append(putDownOne(*state, touch));
    }
    sortById(fingers);
    return fingers;
}

void startRoutes(RouterState &state, const Fingers &fingers,
                 const HostedRouting::ForeignAt &foreignAt,
                 const HostedRouting::ForeignAt &explainedAt)
{
    const Walk::Underway underway(fingers);
    QVarLengthArray<Handle<Foreign>, 10> stops;
    for (const std::shared_ptr<Walk> &finger : fingers) {
        const std::vector<Foreign *> foreign =
            foreignAt ? foreignAt(finger->press()->touch) : std::vector<Foreign *>();
        const auto first = std::find_if(foreign.begin(), foreign.end(), [](const Foreign *thing) {
            return thing->state == Verdict::Candidate && thing->step == Step::Scene
                   && !thing->ahead;
        });
        stops.append(first != foreign.end() && finger->reachable(*first) ? *first : nullptr);
        if (state.routeObserver && !finger->isOnlyAnnounced())
            finger->rehearse(explainedAt ? explainedAt(finger->press()->touch) : foreign);
    }

    bool anyWaits = false;
    for (qsizetype i = 0; i < fingers.size(); ++i) {
        fingers[i]->runEarlySteps();
        if (stops[i])
            fingers[i]->runScene(stops[i]);
        else
            fingers[i]->runSceneAndLateLayers(nullptr);
        anyWaits |= stops[i] && fingers[i]->progress() == Progress::Waiting;
    }
    // Step 5 makes one call an event, so it waits for the slowest finger.
    if (!anyWaits)
        finishRoutes(state, fingers);
}

} // namespace touchstage
