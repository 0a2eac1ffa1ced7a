#pragma once

#include "veil.h"

namespace touchstage {

class Passages;
class WindowHook;

/// Carries the wheel to the routers of a window's Stages, and keeps it, trackpad gestures and mouse
/// events that belong to no press from whatever is covered. It also ends those gestures when a
/// modal opens.
class WheelRelay
{
public:
    explicit WheelRelay(WindowHook &hook) : m_hook(hook) {}

    void deliver(QPointerEvent &event);
    /// Qt is about to send the event to the item. Returns whether that ends its route.
    bool beforeItem(QQuickItem *item, QPointerEvent &event);
    void noteDrag(const QEvent &event);
    /// Ends a trackpad scroll or gesture, or a drag, that is going on in the Stage.
    void endGestures(const Bridge &bridge);

private:
    struct Delivery;
    void remember(const QPointerEvent &event);

    WindowHook &m_hook;
    Delivery *m_delivery = nullptr;

    QPointF m_position;
    QPointer<const QPointingDevice> m_device;
    QList<QPointer<QQuickItem>> m_scrolled;
    bool m_scrolling = false;
    bool m_gesturing = false;
    bool m_ending = false;
    std::optional<QPointF> m_dragPosition;
};

} // namespace touchstage
