#include "wheeldispatcher.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "modal/cover.h"
#include "pendingroutes.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

namespace {

QQuickItem *topModalPopupOf(const WindowStack &stages)
{
    QQuickItem *top = nullptr;
    const QList<OpenPopup> popups = stages.popupWatch().popupsInOverlay();
    for (const OpenPopup &open : popups) {
        if (open.modal && (!top || isBeneath(top, open.item)))
            top = open.item;
    }
    return top;
}

// Its shift is in the window's coordinates.
std::optional<Pinch> pinchOf(const QNativeGestureEvent &event)
{
    switch (event.gestureType()) {
    case Qt::ZoomNativeGesture:
        return Pinch{1 + event.value(), 0};
    case Qt::RotateNativeGesture:
        return Pinch{1, event.value()};
    case Qt::PanNativeGesture:
        return Pinch{1, 0, event.delta()};
    default:
        return {};
    }
}

Pinch localizePinch(Pinch pinch, const StageHost &host)
{
    pinch.shift = host.stage()->mapFromScene(pinch.shift) - host.stage()->mapFromScene({});
    return pinch;
}

} // namespace

struct WheelDispatcher::Delivery final : HiddenPoint
{
    QPointF position() const override { return pointer.position; }
    QQuickItem *coverItem() const override { return cover; }
    bool excludes(const QQuickItem *item) const override { return cover && isBeneath(item, cover); }
    bool isBeingOffered() const override { return offering; }

    Touch pointer;
    QPointer<QQuickItem> cover;
    bool offering = false;
    bool hasReachedAnItem = false;
    std::optional<Scroll> scroll;
    std::optional<Pinch> pinch;
    PendingRoutes routes;
};

void WheelDispatcher::deliver(QPointerEvent &event)
{
    if (m_ending)
        return m_qt.passOn(event);
    remember(event);

    const auto delivery = std::make_shared<Delivery>();
    HitMask mask;
    const QScopedValueRollback<Delivery *> current(m_delivery, delivery.get());
    const QScopedValueRollback<HitMask *> currentMask(m_mask, &mask);
    delivery->pointer = touchOf(event, event.points().first(), m_clock);
    delivery->offering = event.type() == QEvent::Wheel || event.type() == QEvent::NativeGesture;
    if (event.type() == QEvent::Wheel) {
        const auto &wheel = static_cast<const QWheelEvent &>(event);
        if (!wheel.angleDelta().isNull() || !wheel.pixelDelta().isNull())
            delivery->scroll = Scroll{wheel.angleDelta(), wheel.pixelDelta()};
    }

    if (event.type() == QEvent::NativeGesture) {
        const auto &gesture = static_cast<const QNativeGestureEvent &>(event);
        delivery->pinch = pinchOf(gesture);
        if (feedHeldPinch(gesture, *delivery))
            return event.accept();
    }

    delivery->cover = coverAt(m_stages, delivery->pointer, Cover::Guards::Ignored).item;
    QQuickItem *popup = event.type() == QEvent::Wheel ? topModalPopupOf(m_stages) : nullptr;
    if (popup && (!delivery->cover || isBeneath(delivery->cover, popup)))
        delivery->cover = popup;
    if (delivery->cover)
        mask.hide(delivery, m_qt.root());

    const auto pass = delivery->offering ? QtDelivery::Pass::Offering : QtDelivery::Pass::Plain;
    m_qt.passOn(event, pass);
    // The overlay eats the wheel unless a modal popup is the very top item, and ours are above it.
    if (popup && !delivery->hasReachedAnItem)
        m_qt.passAroundFilters(event, pass);
    const HitMask::Suspension forHandlers(mask);
    if (delivery->routes.conclude(event.isAccepted()))
        event.accept();
}

// Returns whether the event was a step of a pinch that somebody of ours has taken.
bool WheelDispatcher::feedHeldPinch(const QNativeGestureEvent &event, const Delivery &delivery)
{
    for (const QPointer<StageHost> &host : m_stages.hosts()) {
        if (host && event.gestureType() == Qt::EndNativeGesture)
            host->router().endPinch();
        else if (host && event.gestureType() == Qt::BeginNativeGesture)
            host->router().endPinch(CancelReason::System);
        else if (host && delivery.pinch
                 && host->routing().continuePinch(host->localize(delivery.pointer),
                                                  localizePinch(*delivery.pinch, *host)))
            return true;
    }
    return false;
}

bool WheelDispatcher::beforeItem(QQuickItem *item, QPointerEvent &event)
{
    if (m_ending || !m_delivery)
        return false;
    Delivery &delivery = *m_delivery;
    delivery.hasReachedAnItem = true;
    m_mask->maskClippingItems();
    const HitMask::Suspension forHandlers(*m_mask);

    StageHost *host = StageHost::ofMarker(item);
    const bool excluded = delivery.excludes(item);
    if (host && qobject_cast<RouteStart *>(item) && (delivery.scroll || delivery.pinch)
        && !excluded) {
        Event routed(delivery.scroll ? EventType::Scrolled : EventType::Pinched,
                     host->localize(delivery.pointer));
        routed.touch.start = routed.touch.position;
        routed.scroll = delivery.scroll.value_or(Scroll());
        routed.pinch = localizePinch(delivery.pinch.value_or(Pinch()), *host);
        return item == host->windowStart() ? delivery.routes.announce(*host, routed)
                                           : delivery.routes.enter(*host, routed);
    }
    if (m_scrolling && event.type() == QEvent::Wheel && !isOurs(item) && !m_scrolled.contains(item))
        m_scrolled.append(item);
    return delivery.routes.reach(item) || excluded;
}

void WheelDispatcher::remember(const QPointerEvent &event)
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

void WheelDispatcher::endGestures(const ModalStack &modals)
{
    const QScopedValueRollback ending(m_ending, true);
    QQuickWindow &window = m_qt.window();
    const QPointF global = window.mapToGlobal(m_position);
    const bool inside = m_device && modals.willCover(m_position);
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
}

} // namespace touchstage
