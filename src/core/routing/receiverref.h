#pragma once

#include <touchstage/receiver.h>

namespace touchstage {

/// A receiver in the snapshot that an event is delivered over. It drops out if it is destroyed,
/// disabled or removed meanwhile, even if it has been put back.
class ReceiverRef
{
public:
    ReceiverRef() = default;
    ReceiverRef(Receiver *receiver)
        : m_receiver(receiver), m_generation(receiver->m_generation - (receiver->m_enabled ? 0 : 1))
    {
    }

    Receiver *get() const
    {
        Receiver *receiver = m_receiver;
        return receiver && receiver->m_generation == m_generation ? receiver : nullptr;
    }
    /// Null only if it is destroyed.
    Receiver *evenIfDropped() const { return m_receiver; }

private:
    Handle<Receiver> m_receiver;
    quint32 m_generation = 0;
};

} // namespace touchstage
