#include "holds.h"

#include <touchstage/dispatcher.h>

#include <algorithm>

namespace touchstage {

namespace {

enum class Update { None, Move, Release, Cancel };

Update updateFor(const Hold &hold)
{
    const Press &press = *hold.press;
    if (hold.owed != CancelReason::NotCanceled)
        return hold.provisional && press.down ? Update::None : Update::Cancel;
    if (press.down)
        return Update::Move;
    return press.touch.cancelReason == CancelReason::NotCanceled ? Update::Release : Update::Cancel;
}

Touch touchFor(const Hold &hold)
{
    Touch touch = hold.press->touch;
    if (hold.owed != CancelReason::NotCanceled)
        touch.cancelReason = hold.owed;
    return touch;
}

bool isDue(const Hold &hold)
{
    return hold.owed != CancelReason::NotCanceled && !hold.provisional && hold.press;
}

std::vector<Hold>::iterator firstFrom(std::vector<Hold> &holds, quint64 serial)
{
    return std::lower_bound(holds.begin(), holds.end(), serial,
                            [](const Hold &hold, quint64 s) { return hold.serial < s; });
}

bool isOneByOne(Step step)
{
    return step == Step::EarlyLayers || step == Step::LateLayers;
}

const Delegate &delegateOf(const Hold &hold)
{
    return static_cast<const Delegate &>(*hold.receiver);
}

// A delegate's new priority also applies to the presses that it holds.
Step currentStep(const Hold &hold)
{
    if (!isOneByOne(hold.step))
        return hold.step;
    return delegateOf(hold).priority() < 0 ? Step::EarlyLayers : Step::LateLayers;
}

bool hearsFirst(const Hold *a, const Hold *b)
{
    const Step step = currentStep(*a);
    if (step != currentStep(*b))
        return step < currentStep(*b);
    const bool delegates = isOneByOne(step) || step == Step::AllAtOnceLayers;
    if (delegates && a->receiver != b->receiver)
        return delegateOf(*a).precedes(delegateOf(*b));
    return a->serial < b->serial;
}

void tell(TargetedDelegate &delegate, Update update, const Touch &touch)
{
    if (update == Update::Move)
        delegate.touchMoved(touch);
    else if (update == Update::Release)
        delegate.touchEnded(touch);
    else
        delegate.touchCanceled(touch);
}

void tell(StandardDelegate &delegate, Update update, const Touches &touches)
{
    if (update == Update::Move)
        delegate.touchesMoved(touches);
    else if (update == Update::Release)
        delegate.touchesEnded(touches);
    else
        delegate.touchesCanceled(touches);
}

EventType typeOf(const Press &press, Update update)
{
    if (press.key)
        return EventType::KeyUp;
    if (press.pinch)
        return update == Update::Move ? EventType::Pinched : EventType::PinchEnded;
    return update == Update::Move      ? EventType::TouchDragged
           : update == Update::Release ? EventType::TouchUp
                                       : EventType::TouchCanceled;
}

} // namespace

void Holds::attach(Scene &scene, const std::weak_ptr<void> &owner)
{
    m_scene = &scene;
    m_owner = owner;
}

Hold *Holds::find(quint64 serial)
{
    const auto hold = firstFrom(m_holds, serial);
    return hold != m_holds.end() && hold->serial == serial && hold->press ? &*hold : nullptr;
}

quint64 Holds::add(const Hold &hold)
{
    m_holds.push_back(hold);
    return m_holds.back().serial = ++m_serial;
}

void Holds::confirm(quint64 serial)
{
    Hold *hold = find(serial);
    if (!hold)
        return;
    hold->provisional = false;
    if (hold->owed == CancelReason::NotCanceled)
        hold->owed = faultOf(*hold);
    if (hold->owed != CancelReason::NotCanceled)
        sendOwed();
    else if (!hold->press->down)
        send(serial);
}

Hold *Holds::findKey(const Receiver &taker, const Key &key)
{
    const auto hold = std::find_if(m_holds.begin(), m_holds.end(), [&](const Hold &h) {
        return h.receiver == &taker && h.press->key && h.press->key->isSameKeyAs(key);
    });
    return hold != m_holds.end() ? &*hold : nullptr;
}

void Holds::discharge(const Receiver &taker, const Key &key)
{
    if (const Hold *hold = findKey(taker, key))
        erase(*hold);
}

bool Holds::hasLostKey(const Receiver &receiver, const Key &key) const
{
    return std::any_of(m_lostKeys.begin(), m_lostKeys.end(), [&](const auto &lost) {
        return lost.second.isSameKeyAs(key) && lost.first == &receiver;
    });
}

void Holds::forgetLosersOfKey(const Key &key)
{
    const auto isOver = [&](const auto &lost) {
        return lost.second.isSameKeyAs(key) || !lost.first;
    };
    m_lostKeys.erase(std::remove_if(m_lostKeys.begin(), m_lostKeys.end(), isOver),
                     m_lostKeys.end());
}

bool Holds::update(const Presses &presses)
{
    unsigned steps = 0;
    bool taken = false;
    for (const Hold &hold : m_holds) {
        if (!hold.receiver || !presses.contains(hold.press))
            continue;
        steps |= 1U << unsigned(hold.step);
        taken |=
            hold.endedRoute || (hold.step != Step::BeforeStage && hold.step != Step::AfterStage);
    }
    const auto has = [&steps](Step step) { return steps & (1U << unsigned(step)); };

    // Most often there is one holder, and nothing to put in order.
    if (steps && m_holds.size() == 1) {
        send(m_holds.front().serial);
        steps = 0;
    } else {
        for (const Press *press : presses)
            updateOneByOne(press, Step::BeforeStage, Step::LateLayers);
    }
    if (has(Step::AllAtOnceLayers))
        updateAllAtOnce(presses);
    if (has(Step::AfterStage)) {
        for (const Press *press : presses)
            updateOneByOne(press, Step::AfterStage, Step::AfterStage);
    }

    if (!presses.isEmpty() && !presses.first()->down)
        sweep();
    return taken;
}

void Holds::end(Press &press, CancelReason reason)
{
    press.down = false;
    press.touch.cancelReason = reason;
    update({&press});
}

void Holds::settle()
{
    Serials ended;
    for (const Hold &hold : m_holds) {
        if ((hold.press && !hold.press->down) || isDue(hold))
            ended.append(hold.serial);
    }
    for (const quint64 serial : ended)
        send(serial);
}

void Holds::updateOneByOne(const Press *press, Step first, Step last)
{
    QVarLengthArray<const Hold *, 16> due;
    for (const Hold &hold : m_holds) {
        if (hold.press == press && hold.receiver && hold.step >= first && hold.step <= last)
            due.append(&hold);
    }
    if (due.size() == 1)
        return send(due.first()->serial);
    std::sort(due.begin(), due.end(), hearsFirst);
    Serials serials;
    for (const Hold *hold : due)
        serials.append(hold->serial);
    for (const quint64 serial : serials)
        send(serial);
}

void Holds::updateAllAtOnce(const Presses &presses)
{
    QVarLengthArray<const Hold *, 16> due;
    for (const Hold &hold : m_holds) {
        if (hold.step == Step::AllAtOnceLayers && hold.receiver && presses.contains(hold.press))
            due.append(&hold);
    }
    std::sort(due.begin(), due.end(), hearsFirst);
    QVarLengthArray<Serials, 4> calls;
    for (qsizetype i = 0; i < due.size(); ++i) {
        if (i == 0 || due[i]->receiver != due[i - 1]->receiver)
            calls.emplace_back();
        calls.last().append(due[i]->serial);
    }
    for (const Serials &serials : calls)
        sendTogether(serials);
}

void Holds::cancel(const Selector &which, CancelReason reason)
{
    owe(which, reason);
    sendOwed();
}

void Holds::owe(const Selector &which, CancelReason reason)
{
    for (Hold &hold : m_holds) {
        if (hold.receiver && hold.owed == CancelReason::NotCanceled && which(hold))
            hold.owed = reason;
    }
}

void Holds::cancelAllOf(const Receiver &receiver, Timing timing)
{
    for (Hold &hold : m_holds) {
        if (hold.receiver == &receiver && timing == Timing::AtOnce)
            hold.provisional = false;
    }
    const auto isIts = [&receiver](const Hold &hold) { return hold.receiver == &receiver; };
    owe(isIts, CancelReason::Removed);
    const bool cannotWait =
        timing == Timing::AtOnce && std::any_of(m_holds.begin(), m_holds.end(), isIts);
    cannotWait ? sendOwedNow() : sendOwed();
}

void Holds::markRemoved(Receiver &receiver)
{
    ++receiver.m_generation;
    if (!receiver.m_holds)
        return;
    for (Hold &hold : receiver.m_holds->m_holds) {
        if (hold.receiver == &receiver && hold.owed == CancelReason::NotCanceled)
            hold.owed = CancelReason::Removed;
    }
}

void Holds::review()
{
    for (Hold &hold : m_holds) {
        if (hold.owed == CancelReason::NotCanceled)
            hold.owed = faultOf(hold);
    }
    sendOwed();
}

CancelReason Holds::faultOf(Hold &hold) const
{
    const Node &root = m_scene->root();
    const Node *node = hold.receiver ? hold.receiver->node() : nullptr;
    if (!hold.receiver || !root.isVisible()
        || (node && (node->scene() != m_scene || !node->isLive())))
        return CancelReason::Removed;
    if (node && node != &root)
        return m_scene->isBlocked(*node) ? CancelReason::ModalOpened : CancelReason::NotCanceled;

    // The root's listeners hear presses under a modal too, but lose those that a new one covers.
    const bool modalChanged =
        std::exchange(hold.modalEpoch, m_scene->modalEpoch()) != m_scene->modalEpoch();
    if (modalChanged && hold.step != Step::BeforeStage
        && m_scene->isBlocked(hold.target ? *hold.target : root)) {
        return CancelReason::ModalOpened;
    }
    return CancelReason::NotCanceled;
}

void Holds::sendOwed()
{
    if (m_scene->m_cancelPauses == 0)
        sendOwedNow();
}

void Holds::sendOwedNow()
{
    std::shared_ptr<void> alive;
    for (quint64 from = 0;;) {
        const auto next = std::find_if(firstFrom(m_holds, from), m_holds.end(), isDue);
        if (next == m_holds.end() && std::exchange(from, 0) == 0)
            break;
        // A callback may have made an earlier one due.
        if (next == m_holds.end())
            continue;
        from = next->serial;
        alive = m_owner.lock();
        if (next->step != Step::AllAtOnceLayers) {
            send(next->serial);
            continue;
        }
        Serials serials;
        for (const Hold &hold : m_holds) {
            if (hold.step == next->step && hold.receiver == next->receiver && isDue(hold))
                serials.append(hold.serial);
        }
        sendTogether(serials);
    }
}

// It leaves a gap, or thousands that share a press would each shift all the others.
void Holds::erase(const Hold &hold)
{
    Hold &gap = m_holds[std::size_t(&hold - m_holds.data())];
    gap.press = nullptr;
    gap.receiver = nullptr;
    gap.target = nullptr;
    while (!m_holds.empty() && !m_holds.back().press)
        m_holds.pop_back();
}

void Holds::sweep()
{
    const auto isOver = [](const Hold &hold) { return !hold.receiver; };
    m_holds.erase(std::remove_if(m_holds.begin(), m_holds.end(), isOver), m_holds.end());
}

// Returns false if the observer has destroyed the receiver.
bool Holds::observeCancel(Receiver &receiver, const Touches &touches) const
{
    const Handle<Receiver> alive = &receiver;
    for (const Touch &touch : touches) {
        if (const auto observer = alive ? cancelObserver : nullptr)
            observer(receiver, touch);
    }
    return alive;
}

void Holds::send(quint64 serial)
{
    const Hold *hold = find(serial);
    const Update update = hold ? updateFor(*hold) : Update::None;
    if (update == Update::None)
        return;
    if (hold->step == Step::AllAtOnceLayers)
        return sendTogether({serial});

    Receiver *receiver = hold->receiver;
    const Touch touch = touchFor(*hold);
    if (isOneByOne(hold->step)) {
        if (update != Update::Move)
            erase(*hold);
        if (receiver && (update != Update::Cancel || observeCancel(*receiver, {touch})))
            tell(static_cast<TargetedDelegate &>(*receiver), update, touch);
        return;
    }

    const bool isKey = hold->press->key.has_value();
    Event event(typeOf(*hold->press, update), touch);
    if (hold->press->pinch)
        event.pinch = *hold->press->pinch;
    event.target = hold->target;
    if (isKey) {
        event.key = *hold->press->key;
        m_lostKeys.emplace_back(receiver, event.key);
    }
    if (update != Update::Move)
        erase(*hold);
    if (receiver && (update != Update::Cancel || isKey || observeCancel(*receiver, {touch})))
        static_cast<EventReceiver &>(*receiver).hear(event);
}

// To one all-at-once layer: a call for each kind of update, with whichever holds it still has.
void Holds::sendTogether(const Serials &serials)
{
    for (const Update update : {Update::Cancel, Update::Release, Update::Move}) {
        Receiver *receiver = nullptr;
        Touches touches;
        for (const quint64 serial : serials) {
            const Hold *hold = find(serial);
            if (!hold || updateFor(*hold) != update)
                continue;
            receiver = hold->receiver;
            touches.append(touchFor(*hold));
            if (update != Update::Move)
                erase(*hold);
        }
        std::sort(touches.begin(), touches.end(), [](auto &a, auto &b) { return a.id < b.id; });
        if (receiver && (update != Update::Cancel || observeCancel(*receiver, touches)))
            tell(static_cast<StandardDelegate &>(*receiver), update, touches);
    }
}

} // namespace touchstage
