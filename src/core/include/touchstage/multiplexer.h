#pragma once

#include <touchstage/receiver.h>

#include <vector>

namespace touchstage {

class Multiplexer;

/// Hears raw input before or after the scene. Once it has heard a press from a Router, it hears the
/// rest of that gesture, handled or not.
class TOUCHSTAGE_CORE_EXPORT Processor : public EventReceiver
{
public:
    Processor() = default;
    ~Processor() override;

    Multiplexer *multiplexer() const { return m_multiplexer; }

private:
    friend class Multiplexer;
    Multiplexer *m_multiplexer = nullptr;
};

/// Processors in order: an event goes down the list until one handles it. It is itself a
/// processor, so multiplexers nest. It owns none of them.
class TOUCHSTAGE_CORE_EXPORT Multiplexer : public Processor
{
public:
    Multiplexer() = default;
    ~Multiplexer() override;

    void add(Processor &processor) { insert(m_processors.size(), processor); }
    /// Takes the processor out of any multiplexer that it is in. Refuses to form a cycle.
    void insert(std::size_t index, Processor &processor);
    void remove(Processor &processor);
    const std::vector<Processor *> &processors() const { return m_processors; }

    void hear(Event &event) override;
    void letGo() override;

private:
    friend class Processor;
    void unlist(Processor &processor);

    std::vector<Processor *> m_processors;
};

} // namespace touchstage
