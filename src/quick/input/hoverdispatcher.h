#pragma once

#include "pointers/finger.h"

namespace touchstage {

/// Carries the hovering mouse or stylus to the routers of a window's Stages.
class HoverDispatcher
{
public:
    HoverDispatcher(const WindowStack &stages, const WindowClock &clock)
        : m_stages(stages), m_qt(stages.delivery()), m_clock(clock)
    {
    }

    void move(const QPointerEvent &event);
    /// Keeps track of a mouse that is pressed, and so hovers over nothing new.
    void follow(const QPointerEvent &event);
    void leave();
    /// Something else may now be under the resting mouse.
    void refresh();
    /// The same for stock items and the cursor's shape, which Qt would leave as they are.
    void refreshStockItems();
    /// The Stages in which the mouse was over a node when it was last routed.
    const StageHost::Hosts &hoveredHosts() const { return m_hoveredHosts; }

private:
    enum class Cause { Move, Refresh };
    void route(Cause cause);
    bool routeThrough(const QPointer<StageHost> &host, const Touch &pointer, Cause cause);

    const WindowStack &m_stages;
    QtDelivery &m_qt;
    const WindowClock &m_clock;
    std::optional<Touch> m_pointer;
    StageHost::Hosts m_hoveredHosts;
};

} // namespace touchstage
