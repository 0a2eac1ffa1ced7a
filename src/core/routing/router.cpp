// The mouse, the wheel and keys are in passage.cpp, and foreign things in hosted.cpp.
#include <touchstage/router.h>

#include "presses.h"

#include <QtCore/QHash>

#include <algorithm>

namespace touchstage {

namespace {

// What was due before an event comes before it, even if no timer has said so.
void passDeadlines(RouterState &state, const Touches &touches)
{
    if (state.holds.deadlines.isEmpty())
        return;
    for (const Touch &touch : touches)
        state.holds.deadlines.pass(touch.time, touch.id);
}

} // namespace

Router::Router() : m_state(std::make_shared<RouterState>())
{
    m_state->holds.attach(m_state->scene, m_state);
    m_state->scene.m_onReview = [weak = std::weak_ptr(m_state), state = m_state.get()] {
        ++state->holds.changes;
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
    m_state->holds.contestObserver = nullptr;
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
    startRoutes(*state, fingers);
    report(*state, fingers);
    return std::any_of(fingers.begin(), fingers.end(),
                       [](auto &walk) { return walk->isHandled(); });
}

bool Router::move(const Touches &touches)
{
    const Dispatch state(m_state);
    if (state.isTooDeep())
        return false;
    passDeadlines(*state, touches);
    return update(*state, track(*state, touches));
}

bool Router::release(const Touches &touches)
{
    const Dispatch state(m_state);
    passDeadlines(*state, touches);
    for (const Touch &touch : touches) {
        withdrawArrival(*state, touch.id);
        // Nobody can tell whether a finger that was lifted nowhere has clicked.
        if (!isFinite(touch.position))
            lift(*state, fingersOf(*state, {touch.id}), CancelReason::System);
    }
    return lift(*state, track(*state, touches), CancelReason::NotCanceled);
}

void Router::cancel(const QVarLengthArray<int, 10> &ids, CancelReason reason)
{
    const Dispatch state(m_state);
    for (const int id : ids)
        withdrawArrival(*state, id);
    lift(*state, fingersOf(*state, ids), reason);
}

void Router::cancelTouches(const Node *subtree)
{
    cancelTouches(subtree ? *subtree : scene().root(), CancelReason::Requested);
}

void Router::cancelTouches(const Node &subtree, CancelReason reason)
{
    cancelTouches(
        [&subtree, all = &subtree == &scene().root()](const Receiver &receiver) {
            return all || (receiver.node() && subtree.encloses(*receiver.node()));
        },
        reason);
}

void Router::cancelTouches(const std::function<bool(const Receiver &)> &which, CancelReason reason)
{
    m_state->holds.cancel([&](const Hold &hold) { return which(*hold.receiver); }, reason);
}

void Router::cancelFingers()
{
    m_state->holds.cancel([](const Hold &hold) { return !hold.press->key; },
                          CancelReason::Requested);
}

void Router::refreshPresses()
{
    const Dispatch state(m_state);
    QVarLengthArray<Handle<Receiver>, 16> holders;
    QHash<const Receiver *, bool> isListed; // needed only if one may hold several fingers
    for (const Hold &hold : state->holds.all()) {
        if (hold.receiver && !hold.provisional && hold.press->down && !hold.press->key
            && (state->fingers.size() < 2 || !std::exchange(isListed[hold.receiver], true)))
            holders.append(hold.receiver);
    }
    for (const Handle<Receiver> &holder : holders) {
        if (holder)
            holder->followScene();
    }
}

void Router::cancelAll(CancelReason reason)
{
    const Dispatch state(m_state);
    const Handle<Router> alive = this;
    state->arriving.clear();
    Fingers fingers(state->fingers.begin(), state->fingers.end());
    sortById(fingers);
    lift(*state, fingers, reason);
    if (alive)
        cancelKeys(reason);
    if (alive)
        endPinch(reason);
}

std::optional<qint64> Router::nextDeadline() const
{
    return m_state->holds.deadlines.next();
}

void Router::advance(qint64 time)
{
    const Dispatch state(m_state);
    state->holds.deadlines.pass(time);
}

Route Router::explain(QPointF point)
{
    return HostedRouting(*this).explain(point, {});
}

void Router::setRouteObserver(std::function<void(const Route &)> observer)
{
    m_state->routeObserver = std::move(observer);
    m_state->holds.isObserved = m_state->routeObserver || m_state->holds.contestObserver;
}

void Router::setContestObserver(std::function<void(const Decision &)> observer)
{
    m_state->holds.contestObserver = std::move(observer);
    m_state->holds.isObserved = m_state->routeObserver || m_state->holds.contestObserver;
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

} // namespace touchstage
