#include "eventsignals.h"

#include <QtCore/QMetaMethod>

namespace touchstage {

namespace {

struct Signal
{
    using Pointer = void (EventSignals::*)(const EventValue &);

    Signal(Pointer pointer) : pointer(pointer), method(QMetaMethod::fromSignal(pointer)) {}

    Pointer pointer;
    QMetaMethod method;
};

} // namespace

void EventSignals::hear(Event &event)
{
    // In the order of EventType.
    static const Signal table[] = {
        &EventSignals::touchDown,     &EventSignals::touchDragged, &EventSignals::touchUp,
        &EventSignals::touchCanceled, &EventSignals::mouseMoved,   &EventSignals::entered,
        &EventSignals::exited,        &EventSignals::scrolled,     &EventSignals::keyDown,
        &EventSignals::keyUp,         &EventSignals::keyTyped};
    static_assert(std::size(table) == std::size_t(EventType::Custom));

    if (event.type >= EventType::Custom)
        return;
    prepareFor(event);
    const Signal &signal = table[int(event.type)];
    if (!isSignalConnected(signal.method))
        return;
    const ReplyScope reply(event);
    (this->*signal.pointer)(EventValue(event, receiver().node(), this, &reply));
}

} // namespace touchstage
