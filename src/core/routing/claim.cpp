#include "claim.h"

#include <touchstage/dispatcher.h>

namespace touchstage {

Claim::Claim(Holds &holds, const Press *press, Terms terms)
    : m_holds(holds), m_press(press), m_terms(terms)
{
}

Contest *Claim::contest() const
{
    if (m_press->key || m_terms.secondHand || m_terms.step != Step::Scene)
        return nullptr;
    m_press->contest.m_holds = &m_holds;
    m_press->contest.m_press = m_press;
    return &m_press->contest;
}

void Claim::offer(const ReceiverRef &ref, Event &event)
{
    auto &receiver = static_cast<EventReceiver &>(*ref.get());
    const bool opens = event.type == EventType::TouchDown || event.type == EventType::KeyDown
                       || event.type == EventType::Pinched;
    const bool wasHandled = event.isHandled();
    // A receiver that has lost a key hears no more of it. The key's repeats count as handled, so
    // they do not reach the receivers that were kept from its press.
    if (isKey(event.type) && m_holds.hasLostKey(receiver, event.key)) {
        event.m_handled |= event.type != EventType::KeyUp;
        return;
    }
    if (event.type == EventType::KeyUp)
        m_holds.discharge(receiver, event.key);

    open(ref);
    m_event = &event;
    event.m_claim = m_press && opens ? this : nullptr;
    if (event.type == EventType::TouchDown && m_terms.step != Step::Scene)
        take(Taking::Watches);
    receiver.hear(event);
    event.m_claim = nullptr;

    if (observer && ref.evenIfDropped())
        observer(receiver, m_endedRoute || event.isHandled() != wasHandled);
    close();
}

void Claim::take(Taking taking)
{
    Receiver *receiver = m_asked->evenIfDropped();
    m_endedRoute |=
        taking == Taking::EndsRoute
        || (taking == Taking::AsItSwallows
            && (!receiver || static_cast<TargetedDelegate *>(receiver)->swallowsTouches()));

    ++m_holds.changes;
    const bool isNew = !std::exchange(m_taken, true) && receiver;
    Hold *repeated = isNew && m_press->key ? m_holds.findKey(*receiver, *m_press->key) : nullptr;
    if (repeated && m_press->down) {
        repeated->press = m_press;
    } else if (isNew && !repeated) {
        Hold hold;
        hold.press = m_press;
        hold.receiver = receiver;
        hold.target = m_event ? m_event->target.get() : nullptr;
        hold.step = m_terms.step;
        hold.owed = m_asked->get() ? CancelReason::NotCanceled : CancelReason::Removed;
        hold.modalEpoch = m_terms.modalEpoch;
        receiver->m_holds = &m_holds;
        m_serial = m_holds.add(hold);
        m_press->wasTaken = true;
    }
    if (receiver && m_terms.step == Step::Scene && m_endedRoute && receiver->preventsStealing()) {
        Handle<Node> &keeper = m_press->contest.m_keeper;
        if (receiver->node() && (!keeper || keeper->encloses(*receiver->node())))
            keeper = receiver->node();
    }
    if (Hold *hold = m_holds.find(m_serial))
        hold->endedRoute = m_endedRoute && !m_terms.secondHand;
}

void Claim::close()
{
    m_taken = m_endedRoute = false;
    if (m_serial)
        m_holds.confirm(std::exchange(m_serial, 0));
}

} // namespace touchstage
