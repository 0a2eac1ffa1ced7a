#include "grabs.h"

#include "bridge.h"
#include "items/itemtree.h"
#include "itemtraits.h"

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

} // namespace

bool isOurGrabber(const QObject *grabber)
{
    return grabber && grabber->isQuickItemType()
           && isOurs(static_cast<const QQuickItem *>(grabber));
}

bool isStockAbove(QObject *grabber, const Bridge &bridge)
{
    return grabber && !isOurGrabber(grabber)
           && !(itemOf(grabber) && isBeneath(itemOf(grabber), bridge.probe()));
}

// A SwipeDelegate holds the finger for the button that is its action.
bool isHeld(const QQuickItem *item, const Fingers &fingers)
{
    return any(fingers, [item](const Finger &finger) {
        if (!finger.device)
            return false;
        const Grabs grabs(finger);
        const auto *holder = qobject_cast<QQuickItem *>(grabs.exclusive());
        return grabs.isHeldInside(item)
               || (grabs.isTakenByStock() && holder && encloses(holder, item));
    });
}

bool isHandDriven(const QQuickItem *view)
{
    return view->property("dragging").toBool()
           || (view->property("moving").toBool() && !view->property("flicking").toBool());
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

QPointingDevice *Grabs::device() const
{
    return const_cast<QPointingDevice *>(m_finger.device.data());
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
    if (isTakenByStock())
        return exclusive();
    const QList<QPointer<QObject>> watchers = passive();
    return watchers.isEmpty() ? nullptr : watchers.last().data();
}

bool Grabs::isHeldInside(const QQuickItem *item) const
{
    const QList<QPointer<QObject>> grabbers = passive() << exclusive();
    return std::any_of(grabbers.begin(), grabbers.end(),
                       [item](QObject *grabber) { return encloses(item, itemOf(grabber)); });
}

void Grabs::setExclusive(QObject *grabber)
{
    if (exclusive() != grabber)
        cancelEvent().setExclusiveGrabber(m_finger.point, grabber);
}

bool Grabs::isExcluded(QObject *grabber) const
{
    const QQuickItem *item = itemOf(grabber);
    return item && !isOurGrabber(grabber) && m_finger.excludes(item);
}

// Qt has a second list, which lacks the grabs made after a nested event. It removes from both by
// the same index, unless the second is empty, as it is after this.
void Grabs::relistWatchers()
{
    const QList<QPointer<QObject>> watchers = passive();
    const QSignalBlocker quiet(device());
    m_access.clearPassiveGrabbers(m_finger.point);
    for (QObject *watcher : watchers)
        m_access.addPassiveGrabber(m_finger.point, watcher);
}

// Qt removes a passive grab by an index that it took before signalling, which a handler can put out
// of range.
QList<QPointer<QObject>> Grabs::removeExcludedWatchers()
{
    QList<QPointer<QObject>> watchers = passive();
    const auto stays = [this](QObject *watcher) { return !isExcluded(watcher); };
    if (std::all_of(watchers.cbegin(), watchers.cend(), stays))
        return {};
    const QSignalBlocker quiet(device());
    watchers.removeIf(stays);
    for (QObject *watcher : std::as_const(watchers))
        cancelEvent().removePassiveGrabber(m_finger.point, watcher);
    return watchers;
}

void Grabs::cancelExcluded(QQuickItem *heir)
{
    const QPointer<QQuickItem> successor = heir;
    const QList<QPointer<QObject>> watchers = removeExcludedWatchers();
    for (const QPointer<QObject> &watcher : watchers) {
        const QPointer<QQuickItem> item = itemOf(watcher.data());
        if (watcher && m_finger.device) {
            Q_EMIT m_finger.device->grabChanged(watcher, QPointingDevice::UngrabPassive,
                                                &cancelEvent(), m_finger.point);
        }
        if (watcher && m_finger.device && isHandler(watcher))
            sendCancel(watcher);
        if (item && m_finger.device)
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

// Qt 6.4 signals with its own record of the point, which goes if the item's handler spins an event
// loop that brings the release.
void Grabs::takeFrom(const QQuickItem *item, QQuickItem *heir)
{
    QObject *loser = exclusive();
    if (loser != item || !m_finger.device)
        return setExclusive(heir);
    QSignalBlocker quiet(device());
    setExclusive(heir);
    quiet.unblock();
    Q_EMIT device()->grabChanged(
        loser, heir ? QPointingDevice::CancelGrabExclusive : QPointingDevice::UngrabExclusive,
        &cancelEvent(), m_finger.point);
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
        takeFrom(item, successor);
    if (tookTouchAsMouse && window)
        freeTouchMouse(*window);
    if (alive)
        releaseAround(item);
}

// A Flickable may ignore the cancel of a touch or a stylus, but stops when it loses the mouse.
void Grabs::releaseAround(QQuickItem *item)
{
    std::vector<QPointer<QQuickItem>> items;
    for (QQuickItem *outer = item; outer; outer = outer->parentItem()) {
        const bool tookItAsMouse = outer == item && !isOurs(item) && !hasHandlers(item)
                                   && !(m_finger.isTouch && item->acceptTouchEvents());
        if ((tookItAsMouse || FilterPause::isFilter(outer)) && m_finger.excludes(outer))
            items.emplace_back(outer);
    }
    for (const QPointer<QQuickItem> &outer : items) {
        const bool tookTouch = outer && m_finger.isTouch && outer->acceptTouchEvents();
        if (isView(outer))
            stopFlickable(outer);
        else if (outer && outer->inherits("QQuickSplitView"))
            sendButton(outer, QEvent::MouseButtonRelease); // no cancel ends its resizing
        else if (tookTouch && outer != item)
            sendCancel(outer);
        else if (outer && !tookTouch)
            ungrabMouse(outer);
    }
}

// A Flickable ignores a cancel unless it is pressed. It no longer is once one of several pointers
// on it has lifted, and yet another can go on dragging it.
void Grabs::stopFlickable(QQuickItem *flickable)
{
    const QPointer<QQuickItem> alive = flickable;
    ungrabMouse(flickable);
    if (!alive || !isHandDriven(flickable))
        return;
    sendButton(flickable, QEvent::MouseButtonPress);
    if (alive)
        ungrabMouse(flickable);
}

void Grabs::sendCancel(QObject *receiver)
{
    // A PinchArea that is canceled jumps back to where it began.
    QTouchEvent end(QEvent::TouchEnd, m_finger.device, {}, {m_finger.point});
    QCoreApplication::sendEvent(receiver,
                                receiver->inherits("QQuickPinchArea") ? &end : &cancelEvent());
}

void Grabs::sendButton(QQuickItem *item, QEvent::Type type)
{
    const Qt::MouseButton button = m_finger.isTouch ? Qt::LeftButton : m_finger.touch.button;
    const Qt::MouseButton held = type == QEvent::MouseButtonPress ? button : Qt::NoButton;
    const QPointF outside(-1, -1);
    QMouseEvent event(type, outside, {}, button, held, {}, idleMouse());
    QCoreApplication::sendEvent(item, &event);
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
