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

const QMetaMethod &cancelSignal()
{
    static const QMetaMethod signal = QMetaMethod::fromSignal(&EventSignals::touchCanceled);
    return signal;
}

} // namespace

void EventSignals::connectNotify(const QMetaMethod &signal)
{
    if (m_hasBeenPressed && signal == cancelSignal())
        watchDestruction();
}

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
    // Watching for its destruction is most of what a first press costs, and serves only to say
    // that a press or a key has been canceled.
    m_hasBeenPressed |= event.type == EventType::TouchDown;
    if (event.type != EventType::TouchDown || isSignalConnected(cancelSignal()))
        prepareFor(event);
    const Signal &signal = table[int(event.type)];
    if (!isSignalConnected(signal.method))
        return;
    const ReplyScope reply(event);
    (this->*signal.pointer)(EventValue(event, receiver().node(), this, &reply));
}

} // namespace touchstage
