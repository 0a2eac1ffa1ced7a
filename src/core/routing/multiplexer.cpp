#include <touchstage/multiplexer.h>

#include "delegateorder.h"
#include "holds.h"

#include <algorithm>

namespace touchstage {

namespace {

void markMembersRemoved(const Multiplexer &multiplexer)
{
    for (Processor *processor : multiplexer.processors()) {
        Holds::markRemoved(*processor);
        if (const auto *nested = dynamic_cast<const Multiplexer *>(processor))
            markMembersRemoved(*nested);
    }
}

} // namespace

void appendProcessors(const Multiplexer &multiplexer, ReceiverRefs &refs)
{
    if (!multiplexer.isEnabled())
        return;
    for (Processor *processor : multiplexer.processors()) {
        if (const auto *nested = dynamic_cast<const Multiplexer *>(processor))
            appendProcessors(*nested, refs);
        else
            refs.append(processor);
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

// The newest usually go first, so the search starts with them.
void Multiplexer::unlist(Processor &processor)
{
    m_processors.erase(std::find(m_processors.rbegin(), m_processors.rend(), &processor).base()
                       - 1);
    processor.m_multiplexer = nullptr;
}

void Multiplexer::hear(Event &event)
{
    ReceiverRefs refs;
    appendProcessors(*this, refs);
    for (const ReceiverRef &ref : refs) {
        if (auto *processor = static_cast<Processor *>(ref.get()))
            processor->hear(event);
        if (event.isHandled())
            return;
    }
}

void Multiplexer::letGo()
{
    const std::vector<Handle<Processor>> members(m_processors.begin(), m_processors.end());
    markMembersRemoved(*this);
    Processor::letGo();
    for (const Handle<Processor> &member : members) {
        if (member)
            member->letGo();
    }
}

} // namespace touchstage
