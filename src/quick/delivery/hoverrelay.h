#pragma once

#include "finger.h"

namespace touchstage {

class WindowHook;

/// Carries the hovering mouse or stylus to the routers of a window's Stages.
class HoverRelay
{
public:
    explicit HoverRelay(WindowHook &hook) : m_hook(hook) {}

    void move(const QPointerEvent &event);
    /// Keeps track of a mouse that is pressed, and so hovers over nothing new.
    void follow(const QPointerEvent &event);
    void leave();
    /// Something else may now be under the resting mouse.
    void refresh();
    /// The same for stock items and the cursor's shape, which Qt would leave as they are.
    void refreshStockItems();

private:
    enum class Cause { Move, Refresh };
    void route(Cause cause);

    WindowHook &m_hook;
    std::optional<Touch> m_pointer;
};

} // namespace touchstage
