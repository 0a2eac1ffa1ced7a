#pragma once

#include "heldkeys.h"
#include "pendingroutes.h"
#include "typingguard.h"

namespace touchstage {

/// What a router is told of a key.
void describeKey(Event &event, const QKeyEvent &key, qint64 time);
/// Offers the key to the focus and its ancestors, and to no shortcut.
void sendUpFromFocus(const QQuickWindow &window, QKeyEvent &key);

/// Carries a window's keys to the routers of its Stages.
class KeyDispatcher
{
public:
    KeyDispatcher(const WindowStack &stages, const WindowClock &clock)
        : m_stages(stages), m_qt(stages.delivery()), m_clock(clock), m_held(stages)
    {
    }

    /// Call once for each press or repeat.
    std::shared_ptr<Stroke> notePress(const QKeyEvent &event);
    /// Runs step 1 for a press that Qt is about to match against shortcuts, and may never send.
    /// Returns whether that has used it up.
    bool announce(const QKeyEvent &event, const std::shared_ptr<Stroke> &stroke);
    /// A shortcut has had that press, so it goes to nobody else.
    void useUpAnnounced() { m_announced.isUsedUp = true; }
    void deliver(QKeyEvent &event);
    /// A popup's window has been sent the release.
    void endElsewhere(const QKeyEvent &event);
    /// Delivers a key that Qt has spent on a shortcut that may not have it.
    void sendToFocus(const QKeyEvent &event);
    /// Qt is about to send the key to the item. Returns whether to keep it from that item.
    bool beforeItem(QQuickItem *item, QKeyEvent &event);

    HeldKeys &held() { return m_held; }
    TypingGuard &typing() { return m_typing; }

private:
    using Hosts = StageHost::Hosts;

    /// One event of a key: its press, a repeat or its release.
    struct Turn
    {
        std::shared_ptr<Stroke> stroke;
        std::shared_ptr<PendingRoutes> routes = std::make_shared<PendingRoutes>();
        bool isUsedUp = false;
    };

    Turn turnOf(const QKeyEvent &event);
    void describe(Event &key, const QKeyEvent &event, const Stroke &stroke) const;
    void endInStages(const Stroke &stroke, CancelReason reason);
    bool isNear(const StageHost &host, const QQuickItem *focus) const;
    Hosts hostsFor(const QQuickItem *focus) const;
    bool isLetThrough(const QKeyEvent &event, const Turn &turn) const;
    bool route(QKeyEvent &event, const Turn &turn, const std::function<void()> &letQtDeliver);
    bool endsBefore(QQuickItem *item, const QKeyEvent &event);
    void type(Event &key, const Hosts &hosts, const PendingRoutes &routes);

    const WindowStack &m_stages;
    QtDelivery &m_qt;
    const WindowClock &m_clock;
    HeldKeys m_held;
    TypingGuard m_typing;
    const Turn *m_turn = nullptr;
    bool m_withholding = false;
    Turn m_announced;
    std::pair<int, quint64> m_announcedKey; // and its timestamp
};

} // namespace touchstage
