#pragma once

#include <touchstage/receiver.h>

namespace touchstage {

/// A receiver in the snapshot that an event is delivered over. It drops out if it is destroyed,
/// disabled or removed meanwhile, even if it has been put back.
template<typename T>
class Enlisted
{
public:
    Enlisted() = default;
    Enlisted(T *receiver)
        : m_receiver(receiver), m_generation(receiver->m_generation - (receiver->m_enabled ? 0 : 1))
    {
    }

    T *get() const
    {
        T *receiver = m_receiver;
        return receiver && receiver->m_generation == m_generation ? receiver : nullptr;
    }
    /// Null only if it is destroyed.
    T *evenIfDropped() const { return m_receiver; }

private:
    Handle<T> m_receiver;
    quint32 m_generation = 0;
};

using Roll = Enlisted<Receiver>;

} // namespace touchstage
