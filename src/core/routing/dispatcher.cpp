#include <touchstage/dispatcher.h>

#include "claim.h"
#include "delegateorder.h"

#include <algorithm>

namespace touchstage {

namespace {

// A cancel may destroy or remove any of them, or the dispatcher.
void letGoOf(const std::vector<Delegate *> &delegates)
{
    const std::vector<Handle<Delegate>> handles(delegates.begin(), delegates.end());
    for (Delegate *delegate : delegates)
        Holds::markRemoved(*delegate);
    for (const Handle<Delegate> &delegate : handles) {
        if (delegate)
            delegate->letGo();
    }
}

} // namespace

void Offer::claim()
{
    m_claim.take(Taking::AsItSwallows);
}

Delegate::~Delegate()
{
    if (m_dispatcher)
        m_dispatcher->unlist(*this);
}

void Delegate::setPriority(int priority)
{
    if (std::exchange(m_priority, priority) != priority && m_dispatcher)
        m_dispatcher->makeNewest(*this);
}

void Delegate::letGo()
{
    if (m_dispatcher)
        m_dispatcher->m_order.reset();
    Receiver::letGo();
}

PriorityDispatcher::~PriorityDispatcher()
{
    for (Delegate *delegate : m_delegates)
        delegate->m_dispatcher = nullptr;
}

void PriorityDispatcher::add(Delegate &delegate)
{
    PriorityDispatcher *before = delegate.m_dispatcher;
    if (before == this)
        return;
    if (before)
        before->unlist(delegate);
    delegate.m_dispatcher = this;
    delegate.m_slot = m_delegates.size();
    m_delegates.push_back(&delegate);
    makeNewest(delegate);
    if (before)
        delegate.letGo();
}

void PriorityDispatcher::remove(Delegate &delegate)
{
    if (delegate.m_dispatcher != this)
        return;
    unlist(delegate);
    delegate.letGo();
}

void PriorityDispatcher::clear()
{
    const std::vector<Delegate *> delegates = m_delegates;
    for (Delegate *delegate : delegates)
        unlist(*delegate);
    letGoOf(delegates);
}

void PriorityDispatcher::setEnabled(bool enabled)
{
    if (std::exchange(m_enabled, enabled) == enabled || enabled)
        return;
    m_order.reset();
    letGoOf(m_delegates);
}

void PriorityDispatcher::unlist(Delegate &delegate)
{
    m_delegates.back()->m_slot = delegate.m_slot;
    m_delegates[delegate.m_slot] = m_delegates.back();
    m_delegates.pop_back();
    delegate.m_dispatcher = nullptr;
    m_order.reset();
}

void PriorityDispatcher::makeNewest(Delegate &delegate)
{
    delegate.m_age = ++m_clock;
    m_order.reset();
}

std::shared_ptr<const DelegateOrder> PriorityDispatcher::order()
{
    if (!m_enabled || m_delegates.empty())
        return {};
    if (m_order)
        return m_order;

    std::vector<Delegate *> sorted = m_delegates;
    std::sort(sorted.begin(), sorted.end(),
              [](const Delegate *a, const Delegate *b) { return a->precedes(*b); });
    auto order = std::make_shared<DelegateOrder>();
    for (Delegate *delegate : sorted) {
        order->hasAreas |= delegate->node() != nullptr;
        if (delegate->m_kind == Delegate::Kind::Standard)
            order->standard.emplace_back(delegate);
        else
            (delegate->priority() < 0 ? order->early : order->late).emplace_back(delegate);
    }
    return m_order = order;
}

} // namespace touchstage
