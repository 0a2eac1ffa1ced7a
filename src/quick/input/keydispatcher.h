#pragma once

#include "keytable.h"
#include "modal/windowstages.h"
#include "pendingroutes.h"
#include "typingguard.h"

namespace touchstage {

/// What a router is told of a key.
void describeKey(Event &event, const QKeyEvent &key, qint64 time);

/// Carries a window's keys to the routers of its Stages.
class KeyDispatcher
{
public:
    KeyDispatcher(const WindowStages &stages, const WindowClock &clock)
        : m_stages(stages), m_qt(stages.delivery()), m_clock(clock), m_typing(clock)
    {
    }

    /// Runs step 1 for a press that Qt is about to match against shortcuts, and may never send.
    /// Returns whether that has used it up.
    bool announce(const QKeyEvent &event);
    void deliver(QKeyEvent &event);
    /// Delivers a key that Qt has spent on a shortcut that may not have it.
    void sendToFocus(const QKeyEvent &event);
    /// Qt is about to send the key to the item. Returns whether that ends its route.
    bool beforeItem(QQuickItem *item, const QKeyEvent &event);

    KeyTable &table() { return m_table; }
    TypingGuard &typing() { return m_typing; }

private:
    using Hosts = StageHost::Hosts;

    void notePress(const QKeyEvent &event);
    std::shared_ptr<PendingRoutes> takeAnnounced(const QKeyEvent &event);
    void describe(Event &key, const QKeyEvent &event) const;
    bool isNear(const StageHost &host, const QQuickItem *focus) const;
    Hosts hostsFor(const QQuickItem *focus) const;
    bool route(QKeyEvent &event, PendingRoutes &routes, const std::function<void()> &letQtDeliver);
    void type(Event &key, const Hosts &hosts, const PendingRoutes &routes);

    const WindowStages &m_stages;
    QtDelivery &m_qt;
    const WindowClock &m_clock;
    KeyTable m_table;
    TypingGuard m_typing;
    PendingRoutes *m_routes = nullptr;
    bool m_withholding = false;
    std::shared_ptr<PendingRoutes> m_announced;
    std::pair<int, quint64> m_announcedKey; // and its timestamp
};

} // namespace touchstage
