#include <touchstage/receiver.h>

#include "holds.h"

#include <touchstage/node.h>

namespace touchstage {

void Receiver::setEnabled(bool enabled)
{
    if (std::exchange(m_enabled, enabled) != enabled)
        letGo();
}

bool Receiver::preventsStealing() const
{
    return m_node && m_node->preventsStealing();
}

void Receiver::letGo()
{
    ++m_generation;
    if (m_holds)
        m_holds->cancelAllOf(*this, Holds::Timing::AfterItsOffer);
}

void Receiver::retire()
{
    const Handle<Receiver> alive = this;
    letGo();
    if (alive && m_holds)
        m_holds->cancelAllOf(*this, Holds::Timing::AtOnce);
}

Listener::~Listener()
{
    if (node())
        node()->unlist(*this);
}

} // namespace touchstage
