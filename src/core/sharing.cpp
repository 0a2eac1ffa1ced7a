// The part of the router that shares its presses with another system.
#include "presses.h"

namespace touchstage {

namespace {

template<typename Visit>
void forEachEnder(const RouterState &state, int id, Visit visit)
{
    const std::shared_ptr<Walk> *finger = findFinger(state, id);
    for (const Hold &hold : state.holds.all()) {
        if (finger && hold.press == &*(*finger)->press() && hold.endedRoute && hold.receiver)
            visit(hold);
    }
}

} // namespace

void Router::start(const Touches &touches, const ForeignAt &foreignAt)
{
    const Dispatch state(m_state);
    startRoutes(*state, putDown(state, touches), foreignAt);
}

void Router::reach(const Ids &ids, const Foreign &foreign)
{
    const Dispatch state(m_state);
    const Fingers fingers = pausedFingersOf(*state, ids);
    const Walk::Underway underway(fingers);
    for (const std::shared_ptr<Walk> &finger : fingers)
        finger->runSceneAndLateLayers(&foreign);
    Walk::runAllAtOnceLayers(fingers, &foreign);
    for (const std::shared_ptr<Walk> &finger : fingers) {
        if (!finger->reachable(&foreign))
            finger->runLastSteps();
        withdrawFromModal(*state, *finger->press());
    }
}

void Router::takenByForeign(int id, Foreign &taker)
{
    const Dispatch state(m_state);
    for (const std::shared_ptr<Walk> &finger : pausedFingersOf(*state, {id}))
        finger->yieldToForeign(&taker);
}

void Router::finish(const Ids &ids)
{
    const Dispatch state(m_state);
    const Fingers fingers = pausedFingersOf(*state, ids);
    const Walk::Underway underway(fingers);
    finishRoutes(*state, fingers);
}

void Router::conclude(const Ids &ids)
{
    const Dispatch state(m_state);
    const Fingers fingers = pausedFingersOf(*state, ids);
    const Walk::Underway underway(fingers);
    finishRoutes(*state, fingers);
    report(*state, fingers);
}

Progress Router::progress(int id) const
{
    const std::shared_ptr<Walk> *finger = findFinger(*m_state, id);
    return finger ? (*finger)->progress() : Progress::Unknown;
}

Node *Router::targetOf(int id) const
{
    const std::shared_ptr<Walk> *finger = findFinger(*m_state, id);
    return finger ? (*finger)->hit() : nullptr;
}

Node *Router::coverOf(const Touch &touch)
{
    Node *cover = m_state->scene.coverAt(touch.position);
    Node *line = isGuarded(*m_state, touch) ? m_state->guardLine.get() : nullptr;
    return line && !(cover && line->isBeneath(*cover)) ? line : cover;
}

Node *Router::grip(int id) const
{
    Node *node = nullptr;
    forEachEnder(*m_state, id, [&](const Hold &hold) {
        if (!node)
            node = hold.target && hold.target->isLive() ? hold.target.get() : hold.receiver->node();
        if (!node)
            node = &m_state->scene.root();
    });
    return node;
}

bool Router::isStealable(int id) const
{
    bool held = false;
    bool kept = false;
    forEachEnder(*m_state, id, [&](const Hold &hold) {
        held = true;
        kept |= hold.step == Step::BeforeStage || hold.receiver->preventsStealing();
    });
    return held && !kept;
}

void Router::steal(int id)
{
    m_state->holds.cancel(
        [id](const Hold &hold) {
            return hold.endedRoute && !hold.press->key && hold.press->touch.id == id;
        },
        CancelReason::Stolen);
}

} // namespace touchstage
