#include "inputprocessor.h"

#include "items/survives.h"
#include "stage.h"

#include <QtQml/qqmlinfo.h>

#include <algorithm>

namespace touchstage {

namespace {

thread_local quint64 serials = 0;

} // namespace

InputProcessor::InputProcessor() : m_serial(++serials) {}

void InputProcessor::setOrder(Order order)
{
    if (order != BeforeStage && order != AfterStage) {
        qmlWarning(this) << "order must be InputProcessor.BeforeStage or InputProcessor.AfterStage";
        return;
    }
    if (std::exchange(m_order, order) == order)
        return;
    if (!m_adapter.multiplexer() || survives(this, [&] { takePlace(); }))
        Q_EMIT orderChanged();
}

void InputProcessor::componentComplete()
{
    watchDestruction();
    if (takePlace())
        Q_EMIT parentChanged();
    else
        qmlWarning(this) << "hears nothing: declare it inside a Stage";
}

// Processors hear in the order in which they were created, which is that of the file.
bool InputProcessor::takePlace()
{
    Stage *stage = Stage::of(this);
    if (!stage)
        return false;
    Multiplexer &multiplexer =
        m_order == BeforeStage ? stage->router().beforeStage() : stage->router().afterStage();
    const std::vector<Processor *> &others = multiplexer.processors();
    // Those written in C++ have no serial, and may be anywhere among the others.
    const auto serialOf = [](const Processor *processor) {
        const auto *adapter = dynamic_cast<const Adapter<Processor> *>(processor);
        return adapter ? static_cast<const InputProcessor *>(adapter->represented())->m_serial : 0;
    };
    const auto end = others.data() + others.size();
    const auto isBeforeAnOlder = [&](Processor *const &other) {
        const auto next = std::find_if(&other, end, serialOf);
        return next != end && serialOf(*next) < m_serial;
    };
    const auto younger =
        std::find_if(std::partition_point(others.begin(), others.end(), isBeforeAnOlder),
                     others.end(), serialOf);
    multiplexer.insert(std::size_t(younger - others.begin()), m_adapter);
    return true;
}

} // namespace touchstage
