#include "holds.h"

#include <touchstage/dispatcher.h>

#include <algorithm>

namespace touchstage {

namespace {

enum class News { Move, Release, Cancel };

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

void tell(TargetedDelegate &delegate, News news, const Touch &touch)
{
    if (news == News::Move)
        delegate.touchMoved(touch);
    else if (news == News::Release)
        delegate.touchEnded(touch);
    else
        delegate.touchCanceled(touch);
}

void tell(StandardDelegate &delegate, News news, const Touches &touches)
{
    if (news == News::Move)
        delegate.touchesMoved(touches);
    else if (news == News::Release)
        delegate.touchesEnded(touches);
    else
        delegate.touchesCanceled(touches);
}

EventType typeOf(News news)
{
    return news == News::Move      ? EventType::TouchDragged
           : news == News::Release ? EventType::TouchUp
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
    const auto hold = std::lower_bound(m_holds.begin(), m_holds.end(), serial,
                                       [](const Hold &h, quint64 s) { return h.serial < s; });
    return hold != m_holds.end() && hold->serial == serial ? &*hold : nullptr;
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
        send({serial});
}

void Holds::discharge(const Press &press, const Receiver &receiver)
{
    const auto isIt = [&](const Hold &h) { return h.press == &press && h.receiver == &receiver; };
    m_holds.erase(std::remove_if(m_holds.begin(), m_holds.end(), isIt), m_holds.end());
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
    const auto has = [steps](Step step) { return steps & (1U << unsigned(step)); };

    for (const Press *press : presses)
        updateOneByOne(press, Step::BeforeStage, Step::LateLayers);
    if (has(Step::AllAtOnceLayers))
        updateAllAtOnce(presses);
    if (has(Step::AfterStage)) {
        for (const Press *press : presses)
            updateOneByOne(press, Step::AfterStage, Step::AfterStage);
    }

    if (!presses.isEmpty() && !presses.first()->down) {
        const auto orphaned = [](const Hold &hold) { return !hold.receiver; };
        m_holds.erase(std::remove_if(m_holds.begin(), m_holds.end(), orphaned), m_holds.end());
    }
    return taken;
}

void Holds::settle()
{
    Serials ended;
    for (const Hold &hold : m_holds) {
        if (!hold.press->down)
            ended.append(hold.serial);
    }
    for (const quint64 serial : ended)
        send({serial});
}

void Holds::updateOneByOne(const Press *press, Step first, Step last)
{
    QVarLengthArray<const Hold *, 16> due;
    for (const Hold &hold : m_holds) {
        if (hold.press == press && hold.receiver && hold.step >= first && hold.step <= last)
            due.append(&hold);
    }
    if (due.size() > 1)
        std::sort(due.begin(), due.end(), hearsFirst);
    Serials serials;
    for (const Hold *hold : due)
        serials.append(hold->serial);
    for (const quint64 serial : serials)
        send({serial});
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
        send(serials);
}

void Holds::cancel(const Selector &which, CancelReason reason)
{
    for (Hold &hold : m_holds) {
        if (hold.receiver && hold.owed == CancelReason::NotCanceled && which(hold))
            hold.owed = reason;
    }
    sendOwed();
}

void Holds::cancelAllOf(const Receiver &receiver, Timing timing)
{
    for (Hold &hold : m_holds) {
        if (hold.receiver == &receiver && timing == Timing::AtOnce)
            hold.provisional = false;
    }
    cancel([&](const Hold &hold) { return hold.receiver == &receiver; }, CancelReason::Removed);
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
    const auto isDue = [](const Hold &hold) {
        return hold.owed != CancelReason::NotCanceled && !hold.provisional;
    };
    std::shared_ptr<void> alive;
    for (;;) {
        const auto next = std::find_if(m_holds.begin(), m_holds.end(), isDue);
        if (next == m_holds.end())
            return;
        Serials serials{next->serial};
        for (auto other = next + 1; other != m_holds.end(); ++other) {
            if (next->step == Step::AllAtOnceLayers && other->receiver == next->receiver
                && isDue(*other))
                serials.append(other->serial);
        }
        alive = m_owner.lock();
        send(serials);
    }
}

// One call to one receiver, with whichever of these holds it still has and that share their news.
// Any others are owed a cancel that is on its way.
void Holds::send(const Serials &serials)
{
    Touches touches;
    Hold first;
    News news = News::Move;
    for (const quint64 serial : serials) {
        Hold *hold = find(serial);
        if (!hold)
            continue;
        const bool owed = hold->owed != CancelReason::NotCanceled;
        if (owed && hold->provisional && hold->press->down)
            continue;
        Touch touch = hold->press->touch;
        if (owed)
            touch.cancelReason = hold->owed;
        const News own = touch.cancelReason != CancelReason::NotCanceled ? News::Cancel
                         : hold->press->down                             ? News::Move
                                                                         : News::Release;
        if (touches.isEmpty()) {
            first = *hold;
            news = own;
        } else if (own != news) {
            // It ends in a call of its own.
            if (own != News::Move && !owed)
                hold->owed = CancelReason::System;
            hold->provisional &= own == News::Move;
            continue;
        }
        touches.append(touch);
        if (news != News::Move)
            m_holds.erase(m_holds.begin() + (hold - m_holds.data()));
    }
    if (touches.isEmpty())
        return;
    const std::optional<Key> key = first.press->key;
    std::sort(touches.begin(), touches.end(), [](auto &a, auto &b) { return a.id < b.id; });

    for (const Touch &touch : touches) {
        if (news == News::Cancel && cancelObserver && first.receiver && !key)
            cancelObserver(*first.receiver, touch);
    }
    if (!first.receiver)
        return;
    if (first.step == Step::AllAtOnceLayers) {
        tell(static_cast<StandardDelegate &>(*first.receiver), news, touches);
        sendOwed();
    } else if (isOneByOne(first.step)) {
        tell(static_cast<TargetedDelegate &>(*first.receiver), news, touches.first());
    } else {
        Event event(key ? EventType::KeyUp : typeOf(news), touches.first());
        event.target = first.target;
        if (key)
            event.key = *key;
        static_cast<EventReceiver &>(*first.receiver).hear(event);
    }
}

} // namespace touchstage
