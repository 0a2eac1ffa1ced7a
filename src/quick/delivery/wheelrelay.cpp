#include "wheelrelay.h"

#include "items/itemtree.h"
#include "itemtraits.h"
#include "modalhost.h"
#include "passages.h"
#include "windowhook.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QScopedValueRollback>

namespace touchstage {

struct WheelRelay::Delivery
{
    std::shared_ptr<Finger> pointer = std::make_shared<Finger>();
    std::optional<Scroll> scroll;
    Passages passages;
    Veil veil;
};

void WheelRelay::deliver(QPointerEvent &event)
{
    if (m_ending)
        return m_hook.passOn(event, WindowHook::Pass::Plain);
    remember(event);

    Delivery delivery;
    const QScopedValueRollback<Delivery *> current(m_delivery, &delivery);
    Finger &pointer = *delivery.pointer;
    pointer.touch = touchOf(event, event.points().first());
    pointer.previous = pointer.touch.start = pointer.touch.position;
    pointer.offering = event.type() == QEvent::Wheel || event.type() == QEvent::NativeGesture;
    if (event.type() == QEvent::Wheel) {
        const auto &wheel = static_cast<const QWheelEvent &>(event);
        if (!wheel.angleDelta().isNull() || !wheel.pixelDelta().isNull())
            delivery.scroll = Scroll{wheel.angleDelta(), wheel.pixelDelta()};
    }

    pointer.cover = m_hook.coverAt(pointer.touch.position);
    if (pointer.cover)
        delivery.veil.hide(delivery.pointer, m_hook.root());

    m_hook.passOn(event, pointer.offering ? WindowHook::Pass::Offering : WindowHook::Pass::Plain);
    if (delivery.passages.conclude(event.isAccepted()))
        event.accept();
}

bool WheelRelay::beforeItem(QQuickItem *item, QPointerEvent &event)
{
    if (m_ending || !m_delivery)
        return false;
    Delivery &delivery = *m_delivery;
    delivery.veil.tighten();

    const auto *surface = qobject_cast<Surface *>(item);
    Bridge *bridge = surface ? surface->bridge() : nullptr;
    const bool excluded = delivery.pointer->excludes(item);
    if (bridge && surface->role() == Surface::Role::Probe && delivery.scroll && !excluded) {
        Event scrolled(EventType::Scrolled, delivery.pointer->touchIn(*bridge));
        scrolled.touch.start = scrolled.touch.position;
        scrolled.scroll = *delivery.scroll;
        return delivery.passages.enter(*bridge, scrolled);
    }
    if (m_scrolling && event.type() == QEvent::Wheel && !isOurs(item) && !m_scrolled.contains(item))
        m_scrolled.append(item);
    return delivery.passages.reach(item) || excluded;
}

void WheelRelay::remember(const QPointerEvent &event)
{
    if (event.type() == QEvent::Wheel) {
        const Qt::ScrollPhase phase = static_cast<const QWheelEvent &>(event).phase();
        if (phase == Qt::ScrollBegin || phase == Qt::ScrollEnd)
            m_scrolled.clear();
        m_scrolling = phase != Qt::NoScrollPhase && phase != Qt::ScrollEnd;
    } else if (event.type() == QEvent::NativeGesture) {
        m_gesturing =
            static_cast<const QNativeGestureEvent &>(event).gestureType() != Qt::EndNativeGesture;
    } else {
        return;
    }
    m_position = event.points().first().scenePosition();
    m_device = event.pointingDevice();
}

void WheelRelay::noteDrag(const QEvent &event)
{
    if (event.type() == QEvent::DragEnter || event.type() == QEvent::DragMove)
        m_dragPosition = static_cast<const QDropEvent &>(event).position();
    else
        m_dragPosition.reset();
}

void WheelRelay::endGestures(const Bridge &bridge)
{
    const QScopedValueRollback ending(m_ending, true);
    QQuickWindow &window = m_hook.window();
    const QPointF global = window.mapToGlobal(m_position);
    const bool inside = m_device && bridge.spans(m_position);
    const bool dragging = m_dragPosition && bridge.spans(*m_dragPosition);
    const auto endScroll = [&](QObject *receiver, QPointF position) {
        QWheelEvent end(position, global, {}, {}, {}, {}, Qt::ScrollEnd, false,
                        Qt::MouseEventSynthesizedBySystem, m_device);
        QCoreApplication::sendEvent(receiver, &end);
    };

    if (inside && std::exchange(m_scrolling, false)) {
        // The overlay of a Controls Popup would eat an event that is sent to the window.
        for (const QPointer<QQuickItem> &item : std::exchange(m_scrolled, {})) {
            if (item)
                endScroll(item, item->mapFromScene(m_position));
        }
        endScroll(&window, m_position);
    }
    if (inside && std::exchange(m_gesturing, false)) {
        QNativeGestureEvent end(Qt::EndNativeGesture, m_device, 2, m_position, m_position, global,
                                0, {});
        QCoreApplication::sendEvent(&window, &end);
    }
    if (dragging) {
        QDragLeaveEvent leave;
        QCoreApplication::sendEvent(&window, &leave);
    }
}

} // namespace touchstage
