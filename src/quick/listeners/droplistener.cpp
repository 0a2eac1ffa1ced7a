#include "droplistener.h"

#include "items/survives.h"
#include "types/repeaterguard.h"

#include <QtQml/QQmlEngine>

namespace touchstage {

// The signal comes first, so that no handler of the property can end the drag before `entered`.
void DropListener::Adapter::report(Report report, const QVariant &payload, Event &event)
{
    DropListener *listener = &m_owner;
    listener->watchDestruction();
    RepeaterGuard::setBusy(listener, containsDrag());
    const ReplyScope reply(event);
    EventValue value(event, node(), listener, &reply);
    if (QJSEngine *engine = qmlEngine(listener))
        value.setPayload(engine->toScriptValue(payload));
    // In the order of Report.
    constexpr decltype(&DropListener::entered) table[] = {
        &DropListener::entered, &DropListener::moved, &DropListener::exited,
        &DropListener::dropped};
    survives(
        listener, [&] { (listener->*table[int(report)])(value); },
        [&] { listener->announceContainsDrag(); });
}

void DropListener::setKeys(const QStringList &keys)
{
    if (std::exchange(m_adapter.keys, keys) != keys)
        Q_EMIT keysChanged();
}

void DropListener::announceContainsDrag()
{
    if (std::exchange(m_containedDrag, containsDrag()) != containsDrag())
        Q_EMIT containsDragChanged();
}

} // namespace touchstage
