#pragma once

#include <touchstage/handle.h>
#include <touchstage/touch.h>

namespace touchstage {

class Claim;
class Contest;
class Node;

enum class EventType {
    TouchDown,
    TouchDragged,
    TouchUp,
    TouchCanceled,
    MouseMoved,
    Entered,
    Exited,
    Scrolled,
    KeyDown,
    KeyUp,
    KeyTyped,
    Custom,     ///< A subclass of Event, sent with Node::fire().
    Pinched,    ///< By a trackpad. Whoever handles a step holds the pinch, and hears the rest.
    PinchEnded, ///< The touch has a cancelReason if it was canceled.
};

/// What listeners and processors hear. It lives only as long as the call that passes it.
class TOUCHSTAGE_CORE_EXPORT Event
{
public:
    explicit Event(EventType type = EventType::Custom, const Touch &touch = {});
    virtual ~Event();
    Q_DISABLE_COPY_MOVE(Event)

    EventType type;
    Touch touch; ///< The pointer. A key's cancelReason is here too.
    Key key;
    Scroll scroll;
    Pinch pinch;
    bool bubbles = true;
    Handle<Node> target;  ///< The root if no other node was hit; null for a processor.
    Handle<Node> related; ///< The node that the mouse left (Entered) or went to (Exited).

    /// The row that it is about, for a listener of that node: see Node::subjectFor(). Failing that,
    /// the nearest row around the node, or null.
    Node *rowFor(Node *node) const;
    /// That row's number, or -1.
    int indexFor(Node *node) const;

    /// For a listener that is being offered a press. Null if a stock item has taken it already.
    Contest *contest() const;

    /// Ends the route once the event has captured and bubbled. The caller holds a TouchDown's
    /// press, or a KeyDown's key, from this moment, and hears it end exactly once.
    void handle();
    /// Holds the press like handle(), but lets its route go on.
    void watch();
    /// Lets the node's other listeners of this phase run, and no more.
    void stop() { m_stopped = true; }
    /// Stops the event and ends the route without holding anything. Node::fire() reports it.
    void cancel() { m_handled = m_stopped = m_canceled = true; }

    bool isHandled() const { return m_handled; }
    bool isStopped() const { return m_stopped; }
    bool isCanceled() const { return m_canceled; }

private:
    friend class Claim;
    Claim *m_claim = nullptr;
    bool m_handled = false;
    bool m_stopped = false;
    bool m_canceled = false;
};

} // namespace touchstage
