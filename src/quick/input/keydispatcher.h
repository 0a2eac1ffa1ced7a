#pragma once

#include "modal/windowstages.h"
#include "pendingroutes.h"

#include <QtGui/QKeyEvent>

namespace touchstage {

/// Carries a window's keys to the routers of its Stages.
class KeyDispatcher
{
public:
    KeyDispatcher(const WindowStages &stages, const WindowClock &clock)
        : m_stages(stages), m_qt(stages.delivery()), m_clock(clock)
    {
    }

    void deliver(QKeyEvent &event);
    /// Qt is about to send the key to the item. Returns whether that ends its route.
    bool beforeItem(QQuickItem *item, const QKeyEvent &event);
    /// A modal has come or gone: the keys that are down get no repeats and no release.
    void interrupt();
    void forgetKeys() { m_down.clear(); }

    // For keys that Qt gives to a shortcut, and so never sends.

    void notePress(const QKeyEvent &event);
    bool isInterrupted(int code) const
    {
        return m_down.value(code, Stroke::Live) == Stroke::Interrupted;
    }
    /// Delivers a key that Qt has spent on a shortcut that may not have it.
    void sendToFocus(const QKeyEvent &event);

private:
    enum class Stroke { Live, Interrupted };
    using Hosts = QList<QPointer<StageHost>>;

    int codeOf(const QKeyEvent &event) const;
    void route(QKeyEvent &event, int code, const std::function<void()> &letQtDeliver);
    Hosts hostsFor(const QQuickItem *focus) const;

    const WindowStages &m_stages;
    QtDelivery &m_qt;
    const WindowClock &m_clock;
    PendingRoutes *m_routes = nullptr;
    QHash<int, Stroke> m_down;
    QHash<quint32, int> m_codes; // by scan code, as they were when the keys went down
};

} // namespace touchstage
