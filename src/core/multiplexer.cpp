#include <touchstage/multiplexer.h>

#include "holds.h"
#include "lineup.h"

#include <algorithm>

namespace touchstage {

namespace {

void condemnMembers(const Multiplexer &multiplexer)
{
    for (Processor *processor : multiplexer.processors()) {
        Holds::condemn(*processor);
        if (const auto *nested = dynamic_cast<const Multiplexer *>(processor))
            condemnMembers(*nested);
    }
}

} // namespace

void enlist(const Multiplexer &multiplexer, Rolls &rolls)
{
    if (!multiplexer.isEnabled())
        return;
    for (Processor *processor : multiplexer.processors()) {
        if (const auto *nested = dynamic_cast<const Multiplexer *>(processor))
            enlist(*nested, rolls);
        else
            rolls.append(processor);
    }
}

Processor::~Processor()
{
    if (m_multiplexer)
        m_multiplexer->unlist(*this);
}

Multiplexer::~Multiplexer()
{
    while (!m_processors.empty())
        remove(*m_processors.back());
}

void Multiplexer::insert(std::size_t index, Processor &processor)
{
    for (const Multiplexer *outer = this; outer; outer = outer->multiplexer()) {
        if (outer == &processor) {
            qWarning("TouchStage: a multiplexer cannot contain itself");
            return;
        }
    }
    Multiplexer *before = processor.m_multiplexer;
    if (before)
        before->unlist(processor);
    index = std::min(index, m_processors.size());
    m_processors.insert(m_processors.begin() + std::ptrdiff_t(index), &processor);
    processor.m_multiplexer = this;
    if (before && before != this)
        processor.letGo();
}

void Multiplexer::remove(Processor &processor)
{
    if (processor.m_multiplexer != this)
        return;
    unlist(processor);
    processor.letGo();
}

void Multiplexer::unlist(Processor &processor)
{
    m_processors.erase(std::find(m_processors.begin(), m_processors.end(), &processor));
    processor.m_multiplexer = nullptr;
}

void Multiplexer::hear(Event &event)
{
    Rolls rolls;
    enlist(*this, rolls);
    for (const Roll &roll : rolls) {
        if (auto *processor = static_cast<Processor *>(roll.get()))
            processor->hear(event);
        if (event.isHandled())
            return;
    }
}

void Multiplexer::letGo()
{
    const std::vector<Handle<Processor>> members(m_processors.begin(), m_processors.end());
    condemnMembers(*this);
    Processor::letGo();
    for (const Handle<Processor> &member : members) {
        if (member)
            member->letGo();
    }
}

} // namespace touchstage
