// HostedRouting's presses. Its mouse is in passage.cpp.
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

bool isHeldIn(const Hold &hold, const Node &holder)
{
    const Node *node = hold.receiver && hold.target ? hold.receiver->node() : nullptr;
    return node && holder.encloses(*node);
}

} // namespace

void HostedRouting::announce(const Touches &touches, const ForeignAt &explainedAt)
{
    const Dispatch state(m_state);
    const Fingers fingers = putDown(state, touches);
    const Walk::Underway underway(fingers);
    for (const std::shared_ptr<Walk> &finger : fingers) {
        if (state->routeObserver)
            finger->rehearse(explainedAt(finger->press()->touch));
    }
    for (const std::shared_ptr<Walk> &finger : fingers)
        finger->runFirstStep();
}

void HostedRouting::miss(int id, Foreign *taker)
{
    for (const std::shared_ptr<Walk> &finger : pausedFingersOf(*m_state, {id}))
        finger->miss(taker);
}

void HostedRouting::start(const Touches &touches, const ForeignAt &foreignAt,
                          const ForeignAt &explainedAt)
{
    const Dispatch state(m_state);
    Fingers announced;
    Touches others;
    for (const Touch &touch : touches) {
        const std::shared_ptr<Walk> *finger = findFinger(*state, touch.id);
        // One that is still in its first step has been pressed again by a callback.
        const bool isPaused = finger && (*finger)->isOnlyAnnounced() && !(*finger)->isUnderway();
        isPaused ? announced.append(*finger) : others.append(touch);
    }
    Fingers fingers = putDown(state, others);
    fingers.append(announced.data(), announced.size());
    sortById(fingers);
    startRoutes(*state, fingers, foreignAt, explainedAt);
}

void HostedRouting::reach(const Ids &ids, const Foreign &foreign)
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

void HostedRouting::takenByForeign(int id, Foreign &taker)
{
    const Dispatch state(m_state);
    for (const std::shared_ptr<Walk> &finger : pausedFingersOf(*state, {id}))
        finger->yieldToForeign(&taker);
}

void HostedRouting::finish(const Ids &ids)
{
    const Dispatch state(m_state);
    const Fingers fingers = pausedFingersOf(*state, ids);
    const Walk::Underway underway(fingers);
    finishRoutes(*state, fingers);
}

void HostedRouting::conclude(const Ids &ids)
{
    const Dispatch state(m_state);
    const Fingers fingers = pausedFingersOf(*state, ids);
    const Walk::Underway underway(fingers);
    finishRoutes(*state, fingers);
    report(*state, fingers);
}

Progress HostedRouting::progress(int id) const
{
    const std::shared_ptr<Walk> *finger = findFinger(*m_state, id);
    return finger ? (*finger)->progress() : Progress::Unknown;
}

Node *HostedRouting::targetOf(int id) const
{
    const std::shared_ptr<Walk> *finger = findFinger(*m_state, id);
    return finger ? (*finger)->hit() : nullptr;
}

Node *HostedRouting::coverOf(const Touch &touch)
{
    Node *cover = m_state->scene.coverAt(touch.position);
    Node *line = isGuarded(*m_state, touch) ? m_state->guardLine.get() : nullptr;
    return line && !(cover && line->isBeneath(*cover)) ? line : cover;
}

bool HostedRouting::isHeld(int id) const
{
    bool held = false;
    forEachEnder(*m_state, id, [&held](const Hold &) { held = true; });
    return held;
}

Node *HostedRouting::grip(int id) const
{
    Node *node = nullptr;
    forEachEnder(*m_state, id, [&](const Hold &hold) {
        if (node)
            return;
        node = hold.receiver->node();
        if (hold.target && hold.target != node && hold.target->isLive())
            node = hold.target;
        if (!node)
            node = &m_state->scene.root();
    });
    return node;
}

bool HostedRouting::isStealable(int id) const
{
    bool held = false;
    bool kept = false;
    forEachEnder(*m_state, id, [&](const Hold &hold) {
        held = true;
        kept |= hold.step == Step::BeforeStage || hold.receiver->preventsStealing()
                || hold.press->contest.isClaimed();
    });
    return held && !kept;
}

std::vector<const Receiver *> HostedRouting::holders() const
{
    std::vector<const Receiver *> receivers;
    for (const Hold &hold : m_state->holds.all()) {
        if (hold.receiver)
            receivers.push_back(hold.receiver);
    }
    return receivers;
}

std::vector<Node *> HostedRouting::targetsHeldIn(const Node &holder) const
{
    std::vector<Node *> targets;
    for (const Hold &hold : m_state->holds.all()) {
        if (isHeldIn(hold, holder))
            targets.push_back(hold.target);
    }
    return targets;
}

void HostedRouting::cancelTouches(const Node &holder, const Node &target, CancelReason reason)
{
    m_state->holds.cancel(
        [&](const Hold &hold) { return isHeldIn(hold, holder) && target.encloses(*hold.target); },
        reason);
}

void HostedRouting::keepFromModal(int id)
{
    if (const std::shared_ptr<Walk> *finger = findFinger(*m_state, id))
        cancelOutsideTap(*Dispatch(m_state), *std::shared_ptr((*finger)->press()));
}

void HostedRouting::steal(int id)
{
    const Dispatch state(m_state);
    state->holds.owe(
        [id](const Hold &hold) {
            return hold.endedRoute && !hold.press->key && hold.press->touch.id == id;
        },
        CancelReason::Stolen);
    if (const std::shared_ptr<Walk> *finger = findFinger(*state, id))
        (*finger)->press()->contest.report(nullptr, GestureKind::Drag);
    state->holds.sendOwed();
}

void HostedRouting::guardDoubleTap(int id, qint64 interval, Delay delay)
{
    if (const std::shared_ptr<Walk> *finger = findFinger(*m_state, id))
        m_state->doubleTap.arm((*finger)->press()->touch, interval, std::move(delay));
    else if (m_state->lastLifted.id == id)
        m_state->doubleTap.arm(m_state->lastLifted, interval, std::move(delay));
}

void HostedRouting::guardDoubleTap(const Touch &firstTap, qint64 interval, Delay delay)
{
    m_state->doubleTap.arm(firstTap, interval, std::move(delay));
}

void HostedRouting::setGuarded(bool guarded)
{
    m_state->guarded = guarded;
}

void HostedRouting::setGuardLine(Node *line)
{
    m_state->guardLine = line;
}

Route HostedRouting::explain(QPointF point, const std::vector<Foreign *> &foreign)
{
    const Touch touch{0, point};
    Walk walk(*m_state);
    walk.begin(Event(EventType::TouchDown, touch), std::make_shared<Press>());
    if (m_state->guarded)
        walk.guard(m_state->guardLine);
    return walk.rehearse(foreign);
}

std::vector<Sighting> HostedRouting::nodesAt(QPointF point)
{
    return m_state->scene.nodesAt(point);
}

} // namespace touchstage
