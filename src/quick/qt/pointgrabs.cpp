#include "pointgrabs.h"

#include "items/itemtree.h"
#include "itemtraits.h"
#include "stockproperties.h"

#include <QtCore/QCoreApplication>
#include <QtQuick/QQuickWindow>

#include <algorithm>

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

void sendButton(QQuickItem *item, QEvent::Type type, Qt::MouseButton button)
{
    const Qt::MouseButton held = type == QEvent::MouseButtonPress ? button : Qt::NoButton;
    const QPointF outside(-1, -1);
    QMouseEvent event(type, outside, {}, button, held, {}, idleMouse());
    QCoreApplication::sendEvent(item, &event);
}

} // namespace

PointGrabs::PointGrabs(const QPointingDevice *device, const QEventPoint &point)
    : m_device(const_cast<QPointingDevice *>(device)),
      m_point(point),
      m_access(QEvent::TouchCancel, device)
{
}

// Whoever loses a grab looks at the event's points.
QTouchEvent &PointGrabs::cancelEvent()
{
    if (!m_cancel)
        m_cancel.emplace(QEvent::TouchCancel, m_access.pointingDevice(), Qt::NoModifier,
                         QList{m_point});
    return *m_cancel;
}

bool PointGrabs::isHeldInside(const QQuickItem *item) const
{
    const Grabbers grabbers = passive() << exclusive();
    return std::any_of(grabbers.begin(), grabbers.end(),
                       [item](QObject *grabber) { return encloses(item, itemOf(grabber)); });
}

void PointGrabs::setExclusive(QObject *grabber)
{
    if (exclusive() != grabber)
        cancelEvent().setExclusiveGrabber(m_point, grabber);
}

void PointGrabs::takeFrom(const QQuickItem *item, QQuickItem *heir)
{
    QObject *loser = exclusive();
    if (loser != item || !m_device)
        return setExclusive(heir);
    if (loser != heir)
        grabQuietly(m_access, m_point, heir);
    Q_EMIT m_device->grabChanged(
        loser, heir ? QPointingDevice::CancelGrabExclusive : QPointingDevice::UngrabExclusive,
        &cancelEvent(), m_point);
}

// Qt removes from two lists by the same index, unless the second is empty, as it is after this.
void PointGrabs::relistPassive()
{
    const Grabbers grabbers = passive();
    const QSignalBlocker quiet(m_device);
    m_access.clearPassiveGrabbers(m_point);
    for (QObject *grabber : grabbers)
        m_access.addPassiveGrabber(m_point, grabber);
}

// Qt removes a passive grab by an index that it took before signalling, which a handler can put out
// of range.
PointGrabs::Grabbers PointGrabs::removePassive(const std::function<bool(QObject *)> &chosen)
{
    Grabbers grabbers = passive();
    grabbers.removeIf([&](QObject *grabber) { return !chosen(grabber); });
    const QSignalBlocker quiet(m_device);
    for (QObject *grabber : std::as_const(grabbers))
        cancelEvent().removePassiveGrabber(m_point, grabber);
    return grabbers;
}

void PointGrabs::cancelPassive(const QPointer<QObject> &grabber)
{
    if (grabber && m_device)
        Q_EMIT m_device->grabChanged(grabber, QPointingDevice::UngrabPassive, &cancelEvent(),
                                     m_point);
    if (grabber && m_device && isHandler(grabber))
        sendCancel(grabber);
}

void PointGrabs::sendCancel(QObject *receiver)
{
    QTouchEvent end(QEvent::TouchEnd, m_device, {}, {m_point});
    QCoreApplication::sendEvent(receiver, isA(receiver, Stock::PinchArea) ? &end : &cancelEvent());
}

void PointGrabs::ungrabMouse(QQuickItem *item)
{
    const QMouseEvent idle(QEvent::MouseMove, {}, {}, Qt::NoButton, Qt::NoButton, {}, idleMouse());
    if (m_device)
        Q_EMIT m_device->grabChanged(item, QPointingDevice::CancelGrabExclusive, nullptr,
                                     idle.points().first());
}

void PointGrabs::stopFlickable(const QPointer<QQuickItem> &flickable, Qt::MouseButton button)
{
    ungrabMouse(flickable);
    if (!flickable || !isHandDriven(flickable))
        return;
    sendButton(flickable, QEvent::MouseButtonPress, button);
    if (flickable)
        ungrabMouse(flickable);
}

void PointGrabs::stopSplitView(QQuickItem *view, Qt::MouseButton button)
{
    sendButton(view, QEvent::MouseButtonRelease, button);
}

void grabQuietly(QPointerEvent &event, const QEventPoint &point, QObject *grabber)
{
    const QSignalBlocker quiet(const_cast<QPointingDevice *>(event.pointingDevice()));
    event.setExclusiveGrabber(point, grabber);
}

void freeTouchMouse(QQuickWindow &window)
{
    QTouchEvent nothing(QEvent::TouchCancel, idleMouse());
    QCoreApplication::sendEvent(&window, &nothing);
}

// Stamping a point makes its record, and leaves one with a later time alone.
void reserveMousePoint(const QPointingDevice *screen)
{
    QTouchEvent(QEvent::TouchUpdate, screen, {}, {QEventPoint(0, screen)}).setTimestamp(1);
}

} // namespace touchstage
