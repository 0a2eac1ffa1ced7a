#pragma once

#include <touchstage/receiver.h>

#include <memory>
#include <vector>

namespace touchstage {

class PriorityDispatcher;
struct DelegateOrder;

/// A press that a TargetedDelegate may claim. It lives only as long as the call that passes it.
class TOUCHSTAGE_CORE_EXPORT Offer
{
public:
    const Touch &touch() const { return m_touch; }
    /// The delegate holds the press from this moment, and hears it end exactly once.
    void claim();

private:
    friend class Walk;
    Offer(const Touch &touch, Claim &claim) : m_touch(touch), m_claim(claim) {}

    Touch m_touch;
    Claim &m_claim;
};

/// What the two kinds of delegate share. Lower priorities go first, and the newest among equals.
class TOUCHSTAGE_CORE_EXPORT Delegate : public Receiver
{
public:
    ~Delegate() override;

    int priority() const { return m_priority; }
    /// A change makes it the newest, from the next event. It keeps what it holds.
    void setPriority(int priority);
    void letGo() override;
    PriorityDispatcher *dispatcher() const { return m_dispatcher; }
    bool precedes(const Delegate &other) const
    {
        return m_priority != other.m_priority ? m_priority < other.m_priority : m_age > other.m_age;
    }

protected:
    enum class Kind : quint8 { Targeted, Standard };

    /// With an area, it hears only presses that begin inside that node, and a cover beneath the
    /// node does not stop it. The area must outlive the delegate.
    Delegate(Kind kind, Node *area) : m_kind(kind) { m_node = area; }

private:
    friend class PriorityDispatcher;
    PriorityDispatcher *m_dispatcher = nullptr;
    std::size_t m_slot = 0;
    quint64 m_age = 0;
    int m_priority = 0;
    Kind m_kind;
};

/// Is offered each press by itself, and hears the rest of those that it claims.
class TOUCHSTAGE_CORE_EXPORT TargetedDelegate : public Delegate
{
public:
    explicit TargetedDelegate(Node *area = nullptr) : Delegate(Kind::Targeted, area) {}

    /// Whether its claim ends the route.
    bool swallowsTouches() const { return m_swallows; }
    void setSwallowsTouches(bool swallows) { m_swallows = swallows; }

    virtual void touchBegan(Offer &offer) = 0;
    virtual void touchMoved(const Touch &) {}
    virtual void touchEnded(const Touch &) {}
    virtual void touchCanceled(const Touch &) {}

private:
    bool m_swallows = true;
};

/// Holds every press that nobody swallowed, and gets one call an event.
class TOUCHSTAGE_CORE_EXPORT StandardDelegate : public Delegate
{
public:
    explicit StandardDelegate(Node *area = nullptr) : Delegate(Kind::Standard, area) {}

    virtual void touchesBegan(const Touches &) {}
    virtual void touchesMoved(const Touches &) {}
    virtual void touchesEnded(const Touches &) {}
    virtual void touchesCanceled(const Touches &) {}
};

/// Keeps delegates in order of priority. It owns none of them.
class TOUCHSTAGE_CORE_EXPORT PriorityDispatcher
{
public:
    PriorityDispatcher() = default;
    ~PriorityDispatcher();
    Q_DISABLE_COPY_MOVE(PriorityDispatcher)

    /// Adds it as the newest, from the next event. Does nothing if it is here already.
    void add(Delegate &delegate);
    /// Applies at once, and cancels what it holds.
    void remove(Delegate &delegate);
    void clear();
    /// Puts one of its delegates first among those of equal priority, from the next event.
    void makeNewest(Delegate &delegate);
    /// In no particular order.
    const std::vector<Delegate *> &delegates() const { return m_delegates; }

    /// Switching off cancels what the delegates hold, and they hear nothing until it is on again.
    void setEnabled(bool enabled);
    bool isEnabled() const { return m_enabled; }

private:
    friend class Delegate;
    friend class Walk;
    void unlist(Delegate &delegate);
    std::shared_ptr<const DelegateOrder> order();

    std::vector<Delegate *> m_delegates;
    std::shared_ptr<const DelegateOrder> m_order;
    quint64 m_clock = 0;
    bool m_enabled = true;
};

} // namespace touchstage
