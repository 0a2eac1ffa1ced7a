#include "stylusrelay.h"

#include "fingermasks.h"
#include "items/survives.h"
#include "presssearch.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

namespace {

// Whether a nested event loop has lifted the stylus since it was pressed or moved.
bool isOvertaken(const FingerTable::Changes &changes)
{
    return changes.released.isEmpty()
           && (any(changes.pressed, &Finger::isUp) || any(changes.moved, &Finger::isUp));
}

bool isShownAsMouse(const Finger &finger)
{
    return finger.transport() == Finger::Transport::StylusAsMouse;
}

// Whether it went down on a popup that no modal is over.
bool isOnPopup(const WindowStack &stages, const Finger &finger)
{
    const QPointF start = finger.touch().start;
    const QQuickItem *modal = modalPopupItemOver(&stages.delivery().window(), start);
    const QList<OpenPopup> popups = stages.popupWatch().popups();
    return std::any_of(popups.begin(), popups.end(), [&](const OpenPopup &open) {
        return open.isAt(start) && !stages.isBlocked(open.item)
               && !(modal && isBeneath(open.item, modal));
    });
}

} // namespace

bool StylusRelay::offerToHandlers(QTabletEvent &event, const Changes &changes)
{
    m_grabs.catchUp();
    if (m_qt.depth() == 1)
        m_mask.clear();
    const Fingers pressed = those(changes.pressed, std::not_fn(&Finger::isUp));
    std::optional<PressSearch> search;
    if (!pressed.isEmpty())
        search.emplace(m_stages, m_mask, pressed).runAhead(event);
    m_grabs.prepare(changes);
    event.ignore();
    if (!isOvertaken(changes) && !any(m_table.of(event.pointingDevice()), isShownAsMouse)) {
        maskHeldFingers(m_mask, m_table.all(), changes, m_qt.root());
        m_mask.muteClippingItems();
        // On Qt 6.12 the overlay consumes tablet events unless a modal popup is the top item. A pen
        // on a Foreground or on that popup must go around its filter.
        const auto isAboveTheSeal = [this](const Finger &finger) {
            if (finger.hasCoverChanged())
                return m_stages.popupWatch().hasModal()
                       && (finger.cover().popup || isForegroundAt(m_stages, finger.touch().start));
            return finger.isUnderPopup()
                   && (finger.cover().onForeground || isOnPopup(m_stages, finger));
        };
        any(m_table.of(event.pointingDevice()), isAboveTheSeal)
            ? m_qt.passAroundFilters(event, QtDelivery::Pass::Plain)
            : m_qt.passOn(event);
        m_mask.clear();
    }
    // If the stylus has lifted meanwhile, Qt must not follow this event with a mouse press, which
    // nothing would end.
    if (isOvertaken(changes) || (event.type() == QEvent::TabletPress && !search))
        event.accept();
    if (search && event.isAccepted())
        search->conclude();
    if (event.isAccepted() || !(search || !changes.moved.isEmpty() || !changes.released.isEmpty()))
        return false;
    await(event, changes);
    return true;
}

bool StylusRelay::needsMouseEvents(const QPointingDevice &stylus) const
{
    const StageHost::Hosts hosts = m_stages.hosts();
    return any(m_table.of(&stylus), [&](const Finger &finger) {
        const auto mayReceive = [&finger](StageHost *host) {
            return host->spans(finger.touch().start)
                   && host->hasReceiverAt(host->stage()->mapFromScene(finger.touch().start));
        };
        return finger.excludesAny() || std::any_of(hosts.begin(), hosts.end(), mayReceive);
    });
}

void StylusRelay::concludeWithoutItems(const Fingers &pressed)
{
    if (const Fingers down = those(pressed, std::not_fn(&Finger::isUp)); !down.isEmpty())
        PressSearch(m_stages, m_mask, down).conclude();
}

void StylusRelay::await(const QTabletEvent &tablet, const Changes &changes)
{
    sendInsteadOfQt();
    const QEvent::Type type = tablet.type() == QEvent::TabletPress     ? QEvent::MouseButtonPress
                              : tablet.type() == QEvent::TabletRelease ? QEvent::MouseButtonRelease
                                                                       : QEvent::MouseMove;
    m_awaited = {type,
                 tablet.pointingDevice(),
                 tablet.scenePosition(),
                 tablet.globalPosition(),
                 type == QEvent::MouseMove ? Qt::NoButton : tablet.button(),
                 tablet.buttons(),
                 tablet.modifiers(),
                 tablet.timestamp(),
                 changes};

    // Some platforms make no mouse event, and no public API tells which.
    const auto check = [this] {
        m_checkIsDue = false;
        sendInsteadOfQt();
    };
    if (!std::exchange(m_checkIsDue, true))
        QMetaObject::invokeMethod(this, check, Qt::QueuedConnection);
}

bool StylusRelay::isAhead(const QPointerEvent &event) const
{
    return m_awaited && m_awaited->type != QEvent::MouseMove && event.type() == QEvent::MouseMove
           && event.timestamp() == m_awaited->timestamp;
}

std::optional<StylusRelay::Changes> StylusRelay::take(const QPointerEvent &event)
{
    if (m_awaited && event.type() == m_awaited->type && event.pointingDevice() == m_awaited->device)
        return std::exchange(m_awaited, std::nullopt)->changes;
    sendInsteadOfQt();
    return {};
}

// Making the event moves the device's own point, so it is not made unless it is sent.
void StylusRelay::sendInsteadOfQt()
{
    if (!m_awaited || !m_awaited->device)
        return m_awaited.reset();
    const quint64 timestamp = m_awaited->timestamp;
    QMouseEvent mouse(m_awaited->type, m_awaited->position, m_awaited->position,
                      m_awaited->globalPosition, m_awaited->button, m_awaited->buttons,
                      m_awaited->modifiers, m_awaited->device);
    mouse.setTimestamp(timestamp);
    // An event filter may keep it from us.
    if (survives(this, [&] { QCoreApplication::sendEvent(&m_qt.window(), &mouse); }) && m_awaited
        && m_awaited->timestamp == timestamp)
        m_awaited.reset();
}

} // namespace touchstage
