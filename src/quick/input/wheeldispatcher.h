#pragma once

#include "pointers/finger.h"

namespace touchstage {

/// Carries the wheel and a trackpad's pinch to the routers of a window's Stages, and keeps them and
/// mouse events that belong to no press from whatever is covered. It also ends those gestures when
/// a modal opens.
class WheelDispatcher
{
public:
    WheelDispatcher(const WindowStack &stages, const WindowClock &clock)
        : m_stages(stages), m_qt(stages.delivery()), m_clock(clock)
    {
    }

    void deliver(QPointerEvent &event);
    /// Qt is about to send the event to the item. Returns whether that ends its route.
    bool beforeItem(QQuickItem *item, QPointerEvent &event);
    /// Ends a trackpad scroll or gesture that is going on in the Stage.
    void endGestures(const ModalStack &modals);

private:
    struct Delivery;
    bool feedHeldPinch(const QNativeGestureEvent &event, const Delivery &delivery);
    void remember(const QPointerEvent &event);

    const WindowStack &m_stages;
    QtDelivery &m_qt;
    const WindowClock &m_clock;
    Delivery *m_delivery = nullptr;
    HitMask *m_mask = nullptr;

    QPointF m_position;
    QPointer<const QPointingDevice> m_device;
    QList<QPointer<QQuickItem>> m_scrolled;
    bool m_scrolling = false;
    bool m_gesturing = false;
    bool m_ending = false;
};

} // namespace touchstage
