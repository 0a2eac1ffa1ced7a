#include "fingertable.h"

#include "qt/quicktest.h"

#include <QtGui/QGuiApplication>

#include <algorithm>

namespace touchstage {

bool isTabletEvent(const QEvent &event)
{
    return event.type() == QEvent::TabletPress || event.type() == QEvent::TabletMove
           || event.type() == QEvent::TabletRelease;
}

FingerTable::Changes FingerTable::read(const QPointerEvent &event)
{
    Changes changes;
    // Qt stands a mouse event in for a touch only when it replays one.
    if (!event.isSinglePointEvent() || event.deviceType() == QInputDevice::DeviceType::TouchScreen)
        readTouches(event, changes);
    else
        readButtons(static_cast<const QSinglePointEvent &>(event), changes);
    changes.late = those(changes.released, &Finger::isDeferred);
    if (event.spontaneous())
        m_latest[event.pointingDevice()] = {qint64(event.timestamp()), m_clock.now()};
    return changes;
}

// The application's record of the buttons still has one whose release was lost.
Qt::MouseButtons FingerTable::buttonsDown(const QSinglePointEvent &event)
{
    if (isTabletEvent(event))
        return event.buttons();
    const Moment latest = m_latest[event.pointingDevice()];
    const bool tellsOfNone = event.isUpdateEvent() && !event.buttons() && event.spontaneous()
                             && !mayBeQuickTests(qint64(event.timestamp()) - latest.stamp,
                                                 m_clock.now() - latest.arrival);
    return tellsOfNone ? Qt::NoButton : event.buttons() | QGuiApplication::mouseButtons();
}

// The first and the last event of a sequence list every finger that is down.
void FingerTable::findUnlisted(const QPointerEvent &event, Changes &changes) const
{
    if (event.type() != QEvent::TouchBegin && event.type() != QEvent::TouchEnd)
        return;
    for (const std::shared_ptr<Finger> &finger : of(event.pointingDevice())) {
        const auto isIt = [&](const QEventPoint &point) {
            return point.id() == finger->point().id();
        };
        if (std::none_of(event.points().begin(), event.points().end(), isIt))
            changes.lost.append(finger);
    }
}

void FingerTable::readTouches(const QPointerEvent &event, Changes &changes)
{
    if (event.spontaneous())
        findUnlisted(event, changes);
    for (const QEventPoint &point : event.points()) {
        const Fingers known = at(event.pointingDevice(), point.id());
        const std::shared_ptr<Finger> finger = known.isEmpty() ? nullptr : known.first();
        if (event.isSinglePointEvent() && (!finger || event.spontaneous()))
            continue;
        if (point.state() == QEventPoint::Pressed) {
            press(event, point, finger, changes);
        } else if (finger && point.state() == QEventPoint::Released) {
            // A replayed event has an item's coordinates.
            if (event.spontaneous() || !finger->hasBeenDeferred())
                finger->follow(touchOf(event, point, m_clock));
            changes.released.append(finger);
        } else if (finger && point.state() == QEventPoint::Updated) {
            finger->follow(touchOf(event, point, m_clock));
            changes.moved.append(finger);
        }
    }
}

void FingerTable::readButtons(const QSinglePointEvent &event, Changes &changes)
{
    const QEventPoint &point = event.points().first();
    const Touch touch = touchOf(event, point, m_clock);
    const bool isPress =
        event.type() == QEvent::MouseButtonPress || event.type() == QEvent::TabletPress;
    const bool isRelease =
        event.type() == QEvent::MouseButtonRelease || event.type() == QEvent::TabletRelease;

    std::shared_ptr<Finger> same;
    for (const std::shared_ptr<Finger> &finger : of(event.pointingDevice())) {
        const Qt::MouseButton button = finger->touch().button;
        if (finger->isTouch())
            continue;
        // Until a stylus press has been delivered, Qt makes another of each move in a nested loop.
        if (isPress && isTabletEvent(event) && finger->isBeingOffered()
            && button == event.button()) {
            finger->follow(touch);
            return changes.moved.append(finger);
        }
        if (button == event.button() && isPress) {
            same = finger;
        } else if (button == event.button() && isRelease) {
            finger->follow(touch);
            changes.released.append(finger);
        } else if (!(buttonsDown(event) & button)) {
            changes.lost.append(finger);
        } else if (finger->follow(touch) || isTabletEvent(event)) {
            changes.moved.append(finger);
        }
    }
    if (isPress && event.button())
        press(event, point, same, changes);
}

void FingerTable::press(const QPointerEvent &event, const QEventPoint &point,
                        std::shared_ptr<Finger> known, Changes &changes)
{
    if (known && known->isDeferred() && !event.spontaneous())
        return changes.replayed.append(known);
    // The mouse event that Qt makes of a stylus event is no new press.
    const bool isTwin = known && !isTabletEvent(event) && event.isSinglePointEvent()
                        && event.deviceType() != QInputDevice::DeviceType::Mouse
                        && event.deviceType() != QInputDevice::DeviceType::TouchPad;
    if (isTwin)
        return changes.replayed.append(known);
    // A Flickable may replay a delayed press long after its finger has gone or been canceled.
    if (!event.spontaneous() && event.timestamp() != 0
        && qint64(event.timestamp()) < m_latest[event.pointingDevice()].stamp)
        return;
    if (known)
        changes.lost.append(known);

    Touch touch = touchOf(event, point, m_clock);
    if (!qIsFinite(touch.position.x()) || !qIsFinite(touch.position.y()))
        return;
    // Two devices may use the same id.
    const auto isTaken = [&](const std::shared_ptr<Finger> &other) {
        return other != known && other->id() == touch.id;
    };
    constexpr unsigned stride = 1U << 24;
    while (std::any_of(m_fingers.begin(), m_fingers.end(), isTaken))
        touch.id = int(unsigned(touch.id) + stride + 1);

    const auto finger = std::make_shared<Finger>(event, point, touch);
    for (const std::shared_ptr<Finger> &other : m_fingers) {
        if (!finger->isTouch() && other != known && other->device() == finger->device()
            && other->excludesAny())
            finger->shareGrabWith(other);
    }
    m_fingers.append(finger);
    changes.pressed.append(finger);
}

void FingerTable::remove(const Fingers &fingers)
{
    for (const std::shared_ptr<Finger> &finger : fingers) {
        finger->apply(Finger::Transition::Lifted);
        m_fingers.removeOne(finger);
    }
}

void FingerTable::forget(const QPointingDevice *unplugged)
{
    m_latest.erase(unplugged);
}

Fingers FingerTable::of(const QPointingDevice *device) const
{
    return those(m_fingers, [device](const Finger &finger) { return finger.device() == device; });
}

Fingers FingerTable::at(const QPointingDevice *device, int pointId) const
{
    return those(m_fingers, [=](const Finger &finger) {
        return finger.device() == device && finger.point().id() == pointId;
    });
}

} // namespace touchstage
