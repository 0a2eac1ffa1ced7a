#include "grabs.h"

#include "items/itemtree.h"
#include "itemtraits.h"

#include <QtCore/QCoreApplication>
#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// A mouse that never has a point down.
const QPointingDevice *idleMouse()
{
    static QPointer<QPointingDevice> mouse;
    if (!mouse) {
        mouse = new QPointingDevice(
            QStringLiteral("TouchStage"), -1, QInputDevice::DeviceType::Mouse,
            QPointingDevice::PointerType::Generic, QInputDevice::Capability::Position, 1, 1, {}, {},
            QCoreApplication::instance());
    }
    return mouse;
}

} // namespace

bool isOurGrabber(const QObject *grabber)
{
    return grabber && grabber->isQuickItemType()
           && isOurs(static_cast<const QQuickItem *>(grabber));
}

void freeTouchMouse(QQuickWindow &window)
{
    QTouchEvent nothing(QEvent::TouchCancel, idleMouse());
    QCoreApplication::sendEvent(&window, &nothing);
}

Grabs::Grabs(const Finger &finger) : m_finger(finger), m_access(QEvent::TouchCancel, finger.device)
{
}

// Whoever loses a grab looks at the event's points.
QTouchEvent &Grabs::cancelEvent()
{
    if (!m_cancel)
        m_cancel.emplace(QEvent::TouchCancel, m_access.pointingDevice(), Qt::NoModifier,
                         QList{m_finger.point});
    return *m_cancel;
}

QObject *Grabs::exclusive() const
{
    return m_access.exclusiveGrabber(m_finger.point);
}

QList<QPointer<QObject>> Grabs::passive() const
{
    return m_access.passiveGrabbers(m_finger.point);
}

QObject *Grabs::stockHolder() const
{
    if (QObject *grabber = exclusive(); grabber && !isOurGrabber(grabber))
        return grabber;
    const QList<QPointer<QObject>> watchers = passive();
    return watchers.isEmpty() ? nullptr : watchers.last().data();
}

void Grabs::setExclusive(QObject *grabber)
{
    if (exclusive() != grabber)
        cancelEvent().setExclusiveGrabber(m_finger.point, grabber);
}

void Grabs::cancelExcluded(QQuickItem *heir)
{
    const auto isExcluded = [this](QObject *grabber) {
        const QQuickItem *item = itemOf(grabber);
        return item && !isOurGrabber(grabber) && m_finger.excludes(item);
    };
    const QPointer<QQuickItem> successor = heir;
    const QList<QPointer<QObject>> watchers = passive();
    for (const QPointer<QObject> &watcher : watchers) {
        if (m_finger.up || !isExcluded(watcher))
            continue;
        const QPointer<QQuickItem> item = itemOf(watcher.data());
        cancelEvent().removePassiveGrabber(m_finger.point, watcher);
        if (watcher && isHandler(watcher))
            QCoreApplication::sendEvent(watcher, &cancelEvent());
        if (item)
            releaseAround(item);
    }

    QObject *grabber = m_finger.up ? nullptr : exclusive();
    if (!isExcluded(grabber))
        return;
    if (grabber->isQuickItemType())
        return cancelItem(static_cast<QQuickItem *>(grabber), successor);
    const QPointer<QQuickItem> item = itemOf(grabber);
    setExclusive(successor);
    if (item)
        releaseAround(item);
}

void Grabs::cancelItem(QQuickItem *item, QQuickItem *heir)
{
    const QPointer<QQuickItem> alive = item;
    const QPointer<QQuickItem> successor = heir;
    const QPointer<QQuickWindow> window = item->window();
    const bool tookTouchAsMouse = m_finger.isTouch && !item->acceptTouchEvents();
    if (m_finger.isTouch && !tookTouchAsMouse)
        sendCancel(item);
    if (!m_finger.up)
        setExclusive(successor);
    if (tookTouchAsMouse && window)
        freeTouchMouse(*window);
    if (alive)
        releaseAround(item);
}

// Those that only filtered the press hold no grab, and so would hear of no cancel. A Flickable may
// also ignore the cancel of a touch or a stylus; it always stops when it loses the mouse.
void Grabs::releaseAround(QQuickItem *item)
{
    std::vector<QPointer<QQuickItem>> items;
    for (QQuickItem *outer = item; outer; outer = outer->parentItem()) {
        const bool tookItAsMouse =
            outer == item && !hasHandlers(item) && !(m_finger.isTouch && item->acceptTouchEvents());
        if ((tookItAsMouse || FilterPause::isFilter(outer)) && m_finger.excludes(outer))
            items.emplace_back(outer);
    }
    for (const QPointer<QQuickItem> &outer : items) {
        const bool isFlickable = outer && outer->inherits("QQuickFlickable");
        if (outer && outer != item && m_finger.isTouch && outer->acceptTouchEvents()
            && !isFlickable)
            sendCancel(outer);
        else if (outer && (isFlickable || !m_finger.isTouch || !outer->acceptTouchEvents()))
            ungrabMouse(outer);
    }
}

void Grabs::sendCancel(QQuickItem *item)
{
    // A PinchArea that is canceled jumps back to where it began.
    QTouchEvent end(QEvent::TouchEnd, m_finger.device, {}, {m_finger.point});
    QCoreApplication::sendEvent(item, item->inherits("QQuickPinchArea") ? &end : &cancelEvent());
}

void Grabs::ungrabMouse(QQuickItem *item)
{
    const QMouseEvent idle(QEvent::MouseMove, {}, {}, Qt::NoButton, Qt::NoButton, {}, idleMouse());
    if (m_finger.device) {
        Q_EMIT m_finger.device->grabChanged(item, QPointingDevice::CancelGrabExclusive, nullptr,
                                            idle.points().first());
    }
}

} // namespace touchstage
