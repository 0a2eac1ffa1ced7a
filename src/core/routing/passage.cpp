// The router's mouse, wheel and keys, which take steps 1, 3, 6 and 7.
#include <touchstage/router.h>

#include "routerstate.h"

#include <algorithm>

namespace touchstage {

namespace {

std::shared_ptr<Press> pressOfKey(RouterState &state, const Event &event)
{
    const auto known = std::find_if(state.keys.begin(), state.keys.end(), [&](auto &press) {
        return press->key->isSameKeyAs(event.key);
    });
    std::shared_ptr<Press> press = known != state.keys.end() ? *known : nullptr;
    if (event.type == EventType::KeyUp && press)
        state.keys.erase(known);
    if (event.type == EventType::KeyDown && !press)
        press = state.keys.emplace_back(std::make_shared<Press>(Press{{}, event.key, true}));
    return event.type == EventType::KeyDown || event.type == EventType::KeyUp ? press : nullptr;
}

std::shared_ptr<Press> pressOfPinch(RouterState &state, const Event &event)
{
    if (!state.trackpad)
        state.trackpad = std::make_shared<Press>();
    state.trackpad->touch = event.touch;
    state.trackpad->touch.id = std::numeric_limits<int>::min(); // no finger's
    state.trackpad->touch.button = Qt::LeftButton;
    state.trackpad->touch.start = event.touch.position;
    state.trackpad->pinch = event.pinch;
    return state.trackpad;
}

// Something foreign above the hit takes the hover from it, but not from the nodes around it.
Node *hoverTarget(Node *hit, const Foreign *over)
{
    if (!hit || !over || over->relationTo(*hit) != Foreign::Relation::Above)
        return hit;
    while (hit->parent() && !(hit->isTarget() && over->isInside(*hit)))
        hit = hit->parent();
    return hit->parent() ? hit : nullptr;
}

} // namespace

Passage::Passage(Router &router, const Event &event)
    : m_state(HostedRouting(router).m_state), m_walk(std::make_unique<Walk>(*m_state))
{
    const Dispatch state(m_state);
    // A key that repeats is not over, so nobody hears those releases.
    const bool repeatRelease = event.type == EventType::KeyUp && event.key.autoRepeat;
    const bool refused = event.type != EventType::KeyUp && state.isTooDeep();
    if (repeatRelease || refused || !isFinite(event.touch.position))
        return;
    if (event.type == EventType::KeyDown)
        state->holds.settle();
    if (event.type == EventType::KeyDown && !event.key.autoRepeat)
        state->holds.forgetLosersOfKey(event.key);
    const bool isPinch = event.type == EventType::Pinched;
    m_walk->begin(event, isPinch ? pressOfPinch(*state, event) : pressOfKey(*state, event));
    m_walk->runEarlySteps();
}

Passage::~Passage()
{
    if (m_walk->type() == EventType::KeyUp && m_walk->press())
        Dispatch(m_state)->holds.end(*m_walk->press(), CancelReason::Stolen);
}

void Passage::reach(const Foreign &foreign)
{
    const Dispatch state(m_state);
    m_walk->runSceneAndLateLayers(&foreign);
    if (!m_walk->reachable(&foreign))
        m_walk->runLastSteps();
}

void Passage::takenByForeign()
{
    const Dispatch state(m_state);
    m_walk->yieldToForeign(nullptr);
}

void Passage::finish()
{
    const Dispatch state(m_state);
    m_walk->runSceneAndLateLayers(nullptr);
    m_walk->runLastSteps();
}

Progress Passage::progress() const
{
    return m_walk->progress();
}

bool Router::pass(const Event &event)
{
    Passage passage(*this, event);
    passage.finish();
    return passage.progress() == Progress::Ended;
}

bool Router::passKey(EventType type, const Key &key)
{
    Event event(type);
    event.key = key;
    event.touch.modifiers = key.modifiers;
    return pass(event);
}

bool Router::scroll(const Touch &pointer, const Scroll &scroll)
{
    Event event(EventType::Scrolled, pointer);
    event.scroll = scroll;
    return pass(event);
}

bool Router::keyDown(const Key &key)
{
    return passKey(EventType::KeyDown, key);
}

bool Router::keyTyped(const Key &key)
{
    return passKey(EventType::KeyTyped, key);
}

bool Router::keyUp(const Key &key)
{
    if (!key.autoRepeat)
        m_state->holds.forgetLosersOfKey(key);
    return passKey(EventType::KeyUp, key);
}

void Router::cancelKeys(CancelReason reason, const std::optional<Key> &key)
{
    const Dispatch state(m_state);
    const auto ending = std::stable_partition(state->keys.begin(), state->keys.end(), [&](auto &p) {
        return key && !p->key->isSameKeyAs(*key);
    });
    const std::vector<std::shared_ptr<Press>> presses(ending, state->keys.end());
    state->keys.erase(ending, state->keys.end());
    for (const std::shared_ptr<Press> &press : presses)
        state->holds.end(*press, reason);
}

bool Router::mouseMove(const Touch &pointer)
{
    return HostedRouting(*this).mouseMove(pointer, nullptr);
}

void Router::refreshHover()
{
    HostedRouting(*this).refreshHover(nullptr);
}

bool HostedRouting::mouseMove(const Touch &pointer, const Foreign *over)
{
    const Dispatch state(m_state);
    if (!isFinite(pointer.position) || state.isTooDeep())
        return false;
    Event event(EventType::MouseMoved, pointer);
    const std::optional<Touch> &before = state->hover.pointer();
    event.touch.start = pointer.position;
    event.touch.delta = before ? pointer.position - before->position : QPointF();
    state->hover.setPointer(event.touch);

    Walk walk(*state);
    walk.begin(event, nullptr);
    over = walk.reachable(over);
    const Handle<Node> hovered = hoverTarget(walk.hit(), over);
    walk.runEarlySteps();
    const bool reachesScene = walk.progress() == Progress::Waiting;
    if (over) {
        walk.runScene(over);
        walk.yieldToForeign(nullptr);
    } else {
        walk.runScene(nullptr);
        walk.runLastSteps();
    }
    const bool mayHover = reachesScene && hovered && !state->scene.isBlocked(*hovered);
    state->hover.moveTo(mayHover ? hovered.get() : nullptr, event.touch, walk.currentCover());
    return walk.progress() == Progress::Ended;
}

void HostedRouting::refreshHover(const Foreign *over, std::optional<QPointF> position)
{
    const Dispatch state(m_state);
    std::optional<Touch> pointer = state->hover.pointer();
    if (!pointer || state.isTooDeep())
        return;
    if (position && isFinite(*position)) {
        pointer->position = *position;
        state->hover.setPointer(pointer);
    }
    Walk walk(*state);
    walk.begin(Event(EventType::MouseMoved, *pointer), nullptr);
    state->hover.moveTo(hoverTarget(walk.hit(), walk.reachable(over)), *pointer,
                        walk.currentCover());
}

void Router::mouseLeave()
{
    const Dispatch state(m_state);
    const Touch pointer = state->hover.pointer().value_or(Touch());
    state->hover.setPointer({});
    state->hover.moveTo(nullptr, pointer);
}

void HostedRouting::dropHover()
{
    const Dispatch state(m_state);
    state->hover.moveTo(nullptr, state->hover.pointer().value_or(Touch()));
}

Node *Router::hovered() const
{
    return m_state->hover.node();
}

} // namespace touchstage
