// The router's fingers. The mouse, the wheel and keys are in passage.cpp.
#include <touchstage/router.h>

#include "routerstate.h"

#include <algorithm>

namespace touchstage {

namespace {

using Fingers = Walk::Group;

int idOf(const std::shared_ptr<Walk> &finger)
{
    return finger->press()->touch.id;
}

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

Fingers fingersOf(const RouterState &state, const Router::Ids &ids)
{
    Fingers fingers;
    for (const std::shared_ptr<Walk> &finger : state.fingers) {
        if (ids.contains(idOf(finger)))
            fingers.append(finger);
    }
    sortById(fingers);
    return fingers;
}

// Those of the fingers whose routes a caller may take further.
Fingers pausedFingersOf(const RouterState &state, const Router::Ids &ids)
{
    Fingers fingers = fingersOf(state, ids);
    fingers.removeIf([](const std::shared_ptr<Walk> &finger) { return finger->isUnderway(); });
    return fingers;
}

Router::Ids idsOf(const Touches &touches)
{
    Router::Ids ids;
    for (const Touch &touch : touches)
        ids.append(touch.id);
    return ids;
}

bool isGuarded(const RouterState &state, const Touch &touch)
{
    return state.guarded || state.doubleTap.catches(touch);
}

std::shared_ptr<Walk> putDown(RouterState &state, Touch touch)
{
    touch.start = touch.position;
    touch.delta = {};
    touch.cancelReason = CancelReason::NotCanceled;

    std::shared_ptr<Walk> finger;
    std::shared_ptr<Press> press;
    if (!state.spares.empty() && state.spares.back().use_count() == 1) {
        finger = std::move(state.spares.back());
        state.spares.pop_back();
        press = finger->press();
    } else {
        finger = std::make_shared<Walk>(state);
        press = std::make_shared<Press>();
    }
    *press = {touch, {}, true};
    finger->begin(Event(EventType::TouchDown, touch), press);
    if (isGuarded(state, touch))
        finger->guard(state.guardLine);
    if (state.doubleTap.catches(touch))
        state.doubleTap.disarm();
    state.fingers.push_back(finger);
    return finger;
}

void report(RouterState &state, const Fingers &fingers)
{
    for (const std::shared_ptr<Walk> &finger : fingers) {
        const std::optional<Route> route = finger->takeOutcome();
        if (const auto observer = route ? state.routeObserver : nullptr)
            observer(*route);
    }
}

// Tells the holders of a move, or of the end of the fingers that are up.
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
    constexpr std::size_t maximumSpares = 16;
    ++state.holds.upsets;
    for (const std::shared_ptr<Walk> &finger : fingers) {
        Press &press = *finger->press();
        press.down = false;
        press.touch.cancelReason = reason;
        state.lastLifted = press.touch;
        state.doubleTap.noteRelease(press.touch);
        state.fingers.erase(std::find(state.fingers.begin(), state.fingers.end(), finger));
        if (state.spares.size() < maximumSpares)
            state.spares.push_back(finger);
    }
    const bool handled = update(state, fingers);
    report(state, fingers);
    return handled;
}

// Brings the known fingers among the touches up to date. A position that is not finite is no move.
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
        fingers.append(*finger);
    }
    sortById(fingers);
    return fingers;
}

// A press that somebody above the modal holds is no tap outside it.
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
    if (!heldAbove)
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

Fingers putDown(const Dispatch &state, const Touches &touches)
{
    Fingers fingers;
    if (state.isTooDeep())
        return fingers;
    if (const Fingers stale = fingersOf(*state, idsOf(touches)); !stale.isEmpty())
        lift(*state, stale, CancelReason::System);
    state->holds.settle();
    for (const Touch &touch : touches) {
        if (isFinite(touch.position) && !findFinger(*state, touch.id))
            fingers.append(putDown(*state, touch));
    }
    sortById(fingers);
    return fingers;
}

void startRoutes(RouterState &state, const Fingers &fingers, const Router::ForeignAt &foreignAt)
{
    const Walk::Underway underway(fingers);
    QVarLengthArray<Handle<Foreign>, 10> stops;
    for (const std::shared_ptr<Walk> &finger : fingers) {
        const std::vector<Foreign *> foreign =
            foreignAt ? foreignAt(finger->press()->touch) : std::vector<Foreign *>();
        const auto first = std::find_if(foreign.begin(), foreign.end(), [](const Foreign *thing) {
            return thing->state == Verdict::Candidate && thing->step == Step::Scene;
        });
        stops.append(first != foreign.end() && finger->reachable(*first) ? *first : nullptr);
        if (state.routeObserver)
            finger->rehearse(foreign);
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

Router::Router() : m_state(std::make_shared<RouterState>())
{
    m_state->holds.attach(m_state->scene, m_state);
    m_state->scene.m_onReview = [weak = std::weak_ptr(m_state), state = m_state.get()] {
        ++state->holds.upsets;
        if (state->holds.all().empty() && !state->hover.isOverAnything())
            return;
        const std::shared_ptr<RouterState> alive = weak.lock();
        if (!alive)
            return;
        alive->holds.review();
        const Node *hovered = alive->hover.node();
        if (!hovered || hovered->scene() != &alive->scene || !hovered->isLive()
            || alive->scene.isBlocked(*hovered)) {
            alive->hover.moveTo(nullptr, alive->hover.pointer().value_or(Touch()));
        }
    };
}

Router::~Router()
{
    expireHandles();
    m_state->routeObserver = nullptr;
    m_state->scene.root().setVisible(false);
    cancelAll(CancelReason::Removed);
    m_state->holds.settle();
    m_state->holds.cancelObserver = nullptr;
}

Scene &Router::scene()
{
    return m_state->scene;
}

PriorityDispatcher &Router::dispatcher()
{
    return m_state->dispatcher;
}

Multiplexer &Router::beforeStage()
{
    return m_state->beforeStage;
}

Multiplexer &Router::afterStage()
{
    return m_state->afterStage;
}

bool Router::press(const Touches &touches)
{
    const Dispatch state(m_state);
    const Fingers fingers = putDown(state, touches);
    startRoutes(*state, fingers, {});
    report(*state, fingers);
    return std::any_of(fingers.begin(), fingers.end(),
                       [](auto &walk) { return walk->isHandled(); });
}

bool Router::move(const Touches &touches)
{
    const Dispatch state(m_state);
    return !state.isTooDeep() && update(*state, track(*state, touches));
}

bool Router::release(const Touches &touches)
{
    const Dispatch state(m_state);
    // Nobody can tell whether a finger that was lifted nowhere has clicked.
    for (const Touch &touch : touches) {
        if (!isFinite(touch.position))
            lift(*state, fingersOf(*state, {touch.id}), CancelReason::System);
    }
    return lift(*state, track(*state, touches), CancelReason::NotCanceled);
}

void Router::cancel(const Ids &ids, CancelReason reason)
{
    const Dispatch state(m_state);
    lift(*state, fingersOf(*state, ids), reason);
}

void Router::cancelTouches(const Node *subtree)
{
    cancelTouches(
        [subtree](const Receiver &receiver) {
            const bool all = !subtree || !subtree->parent();
            return all || (receiver.node() && subtree->encloses(*receiver.node()));
        },
        CancelReason::Requested);
}

void Router::cancelTouches(const std::function<bool(const Receiver &)> &which, CancelReason reason)
{
    m_state->holds.cancel(
        [&](const Hold &hold) { return !hold.press->key && which(*hold.receiver); }, reason);
}

void Router::cancelAll(CancelReason reason)
{
    const Dispatch state(m_state);
    const Handle<Router> alive = this;
    Fingers fingers(state->fingers.begin(), state->fingers.end());
    sortById(fingers);
    lift(*state, fingers, reason);
    if (alive)
        cancelKeys(reason);
}

Route Router::explain(QPointF point, const std::vector<Foreign *> &foreign)
{
    const Touch touch{0, point};
    Walk walk(*m_state);
    walk.begin(Event(EventType::TouchDown, touch), std::make_shared<Press>());
    if (m_state->guarded)
        walk.guard(m_state->guardLine);
    return walk.rehearse(foreign);
}

void Router::setRouteObserver(std::function<void(const Route &)> observer)
{
    m_state->routeObserver = std::move(observer);
}

void Router::setCancelObserver(std::function<void(const Receiver &, const Touch &)> observer)
{
    m_state->holds.cancelObserver = std::move(observer);
}

Touches Router::touches() const
{
    Touches touches;
    for (const std::shared_ptr<Walk> &finger : m_state->fingers)
        touches.append(finger->press()->touch);
    return touches;
}

std::vector<Receiver *> Router::holders(int id) const
{
    std::vector<Receiver *> receivers;
    for (const Hold &hold : m_state->holds.all()) {
        if (hold.receiver && !hold.press->key && hold.press->touch.id == id)
            receivers.push_back(hold.receiver);
    }
    return receivers;
}

void Router::guardDoubleTap(int id, qint64 interval)
{
    if (const std::shared_ptr<Walk> *finger = findFinger(*m_state, id))
        m_state->doubleTap.arm((*finger)->press()->touch, interval);
    else if (m_state->lastLifted.id == id)
        m_state->doubleTap.arm(m_state->lastLifted, interval);
}

void Router::setGuarded(bool guarded)
{
    m_state->guarded = guarded;
}

void Router::setGuardLine(Node *line)
{
    m_state->guardLine = line;
}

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
