#pragma once

#include <touchstage/event.h>

namespace touchstage {

class Holds;

/// Whatever can hold a press: a listener, a processor or a delegate.
///
/// A callback may do anything, including destroying its own receiver or the router. A receiver
/// that is destroyed while it holds a press gets no cancel, so call retire() first if it needs one.
class TOUCHSTAGE_CORE_EXPORT Receiver : public Tracked
{
public:
    /// Disabling cancels what it holds. Enabling applies from the next event.
    void setEnabled(bool enabled);
    bool isEnabled() const { return m_enabled; }

    /// Cancels what it holds, and skips it for the rest of the running event. If it is just being
    /// offered a press, that cancel waits until its callback has returned.
    virtual void letGo();
    /// Like letGo(), but no cancel waits: for a receiver that is about to be destroyed.
    void retire();

    /// It holds a finger, and the scene may have moved: see Router::refreshPresses().
    virtual void followScene() {}

    /// Whether its presses are safe from a stock Flickable or handler around it, and from the
    /// recognizers of the nodes around its own. By default, as its node says.
    virtual bool preventsStealing() const;
    /// False if it only ever looks on. An explanation then does not count it as a candidate.
    virtual bool mayTakePresses() const { return true; }
    /// Where it is in the scene. Null counts as beneath everything.
    Node *node() const { return m_node; }

protected:
    Receiver() = default;

private:
    friend class Claim;
    friend class Delegate;
    friend class Holds;
    friend class Node;
    friend class ReceiverRef;
    friend class Recognizer;

    Node *m_node = nullptr;
    Handle<Holds> m_holds;
    quint32 m_generation = 0;
    bool m_enabled = true;
};

/// A receiver of Events.
class TOUCHSTAGE_CORE_EXPORT EventReceiver : public Receiver
{
public:
    virtual void hear(Event &event) = 0;
};

enum class Phase : quint8 { Capture, Bubble };

/// Hears the events that are fired at its node or at one inside it. See Node::addListener().
class TOUCHSTAGE_CORE_EXPORT Listener : public EventReceiver
{
public:
    explicit Listener(Phase phase = Phase::Bubble) : m_phase(phase) {}
    ~Listener() override;

    Phase phase() const { return m_phase; }
    void setPhase(Phase phase) { m_phase = phase; }
    /// The node's next listener, in the order in which they were added.
    Listener *next() const { return m_next; }

private:
    friend class Node;
    Phase m_phase;
    Listener *m_next = nullptr;
    Listener *m_previous = nullptr; // the first one's is the last
};

} // namespace touchstage
