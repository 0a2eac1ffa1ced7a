#include "pressrelay.h"

#include "bridge.h"
#include "grabs.h"
#include "items/itemtree.h"
#include "modalhost.h"
#include "popups.h"
#include "pressoffer.h"
#include "windowhook.h"

#include <QtCore/QScopedValueRollback>

namespace touchstage {

namespace {

QEvent::Type twinTypeFor(const QEvent &tablet, const FingerTable::Changes &changes)
{
    return tablet.type() == QEvent::TabletRelease ? QEvent::MouseButtonRelease
           : changes.pressed.isEmpty()            ? QEvent::MouseMove
                                                  : QEvent::MouseButtonPress;
}

// Whether a nested event loop has lifted the stylus since it was pressed or moved.
bool isOvertaken(const QPointerEvent &event, const FingerTable::Changes &changes)
{
    return isTabletEvent(event) && changes.released.isEmpty()
           && (any(changes.pressed, &Finger::up) || any(changes.moved, &Finger::up));
}

bool isInvolved(Bridge &bridge, const Finger &finger)
{
    Router &router = bridge.router();
    return bridge.spans(finger.touch.position)
           && (finger.cover || bridge.isObserved() || !router.beforeStage().processors().empty()
               || hasStake(router, finger.touchIn(bridge).position));
}

} // namespace

PressRelay::PressRelay(WindowHook &hook) : m_hook(hook), m_warden(hook, m_table), m_bypass(hook) {}

void PressRelay::deliver(QPointerEvent &event)
{
    watch(event.pointingDevice());
    const FingerTable::Changes changes = m_table.read(event);
    const RecentTaps::Delivery delivery = m_taps.during(changes);
    const auto isDelayed = [](const Finger &finger) { return finger.delayed; };
    const Fingers late = those(changes.released, isDelayed);

    // Qt delivers the moves that it has held back at the next frame, outside this function.
    m_warden.reportThefts();
    lose(changes.lost);
    feed(changes.moved, News::Move);
    feed(those(changes.released, std::not_fn(isDelayed)), News::Release);
    for (const std::shared_ptr<Finger> &finger : changes.pressed)
        findCover(*finger);

    // Qt shows a stylus only to handlers. Ours need it in paint order with them, as a mouse is.
    const Fingers sharing = m_table.of(event.pointingDevice());
    if (isTabletEvent(event) && any(sharing, &Finger::twinned)) {
        const auto &tablet = static_cast<const QTabletEvent &>(event);
        const QEvent::Type type = twinTypeFor(event, changes);
        QMouseEvent twin(type, tablet.scenePosition(), tablet.scenePosition(),
                         tablet.globalPosition(),
                         type == QEvent::MouseMove ? Qt::NoButton : tablet.button(),
                         tablet.buttons(), tablet.modifiers(), tablet.pointingDevice());
        twin.setTimestamp(event.timestamp());
        deliverToQt(twin, changes);
        event.accept();
    } else if (!isOvertaken(event, changes) && !bypassQt(event, changes)) {
        deliverToQt(event, changes);
    }

    m_warden.reportThefts();

    // Or Qt would follow it with a mouse press.
    if (isOvertaken(event, changes))
        event.accept();

    // A Flickable replays a delayed press when its release comes.
    feed(those(late, [](const Finger &finger) { return !finger.up; }), News::Release);
    if (any(m_table.all(), &Finger::isShaded))
        m_stragglers.noteInvolvement();
    m_table.remove(changes.released);
    if (!changes.released.isEmpty())
        m_taps.remember(changes.released.last());
    // Qt is about to forget these points, even one that a nested event loop has pressed anew.
    for (const std::shared_ptr<Finger> &finger : changes.released) {
        if (finger->isTouch && event.spontaneous())
            lose(m_table.at(finger->device, finger->point.id()));
    }
    // Stock items have yet to get the mouse event that Qt makes of an ignored stylus event.
    if (m_hook.depth() == 1 && (!isTabletEvent(event) || event.isAccepted()))
        m_stragglers.dismiss(event, m_table.all());
    for (const QPointer<Bridge> &bridge : m_hook.bridges()) {
        if (bridge)
            Q_EMIT bridge->fingersChanged();
    }
}

// Returns false if Qt Quick has to see the event.
bool PressRelay::bypassQt(QPointerEvent &event, const FingerTable::Changes &changes)
{
    const bool lone = m_table.all().size() == 1 && event.pointCount() == 1 && m_hook.depth() == 1
                      && m_table.all().first()->device == event.pointingDevice()
                      && changes.lost.isEmpty();
    if (!lone)
        return false;
    const std::shared_ptr<Finger> finger = m_table.all().first();
    if (changes.pressed.isEmpty()) {
        if (!finger->bypassing || finger->interrupted)
            return false;
        m_bypass.passFilters(event);
        return true;
    }

    const QPointer<Bridge> bridge = m_bypass.soleStageFor(*finger);
    if (!bridge)
        return false;
    if (m_bypass.passFilters(event) && bridge)
        PressOffer(m_hook, m_veil, {finger}).runWithoutQt(*bridge);
    finger->bypassing = finger->ender && !finger->holder && !finger->interrupted;
    if (!finger->bypassing)
        m_warden.settle(finger);
    m_veil.lift();
    return true;
}

void PressRelay::deliverToQt(QPointerEvent &event, const FingerTable::Changes &changes)
{
    m_warden.catchUp();
    if (m_hook.depth() == 1)
        m_veil.lift();
    Fingers offered = changes.pressed;
    offered.append(changes.replayed.data(), changes.replayed.size());
    offered.removeIf([](const std::shared_ptr<Finger> &finger) { return finger->up; });

    std::optional<PressOffer> offer;
    if (!offered.isEmpty())
        offer.emplace(m_hook, m_veil, offered);
    m_warden.prepare(changes);
    veilHeldFingers(changes);
    if (!event.isSinglePointEvent() && m_table.at(event.pointingDevice(), 0).isEmpty())
        reserveMousePoint(event.pointingDevice());
    {
        const QScopedValueRollback<PressOffer *> current(m_offer, offer ? &*offer : nullptr);
        const DrawerLock drawerLock(any(offered, &Finger::underModal) ? m_hook.root() : nullptr);
        m_hook.passOn(event, offer ? WindowHook::Pass::Offering : WindowHook::Pass::Plain);
    }
    if (offer) {
        offer->conclude();
        followUp(offered, event.pointingDevice());
    }

    for (const std::shared_ptr<Finger> &finger : Fingers(m_table.all())) {
        const bool mayHaveChanged = offer || finger->interrupted || !changes.released.isEmpty();
        if (mayHaveChanged && !changes.released.contains(finger))
            m_warden.settle(finger);
    }
    // QQuickWidget sends no more of a touch that was not accepted.
    if (!event.isSinglePointEvent() || any(offered, &Finger::isShaded))
        event.accept();
    if (!veilMustStay(event, changes))
        m_veil.lift();
}

void PressRelay::followUp(const Fingers &offered, const QPointingDevice *device)
{
    for (const std::shared_ptr<Finger> &finger : offered) {
        const QObject *holder =
            finger->cover && !finger->up && finger->device ? Grabs(*finger).exclusive() : nullptr;
        finger->passesClicksOn = holder && holder->property("propagateComposedEvents").toBool();
    }
    // Qt gives its slot to a touch even if a nested event loop has already brought the release.
    const auto isGoneTouch = [](const Finger &finger) { return finger.isTouch && finger.up; };
    if (any(offered, isGoneTouch) && !isDown(device))
        freeTouchMouse(m_hook.window());
}

// A move that Qt holds back reaches handlers at the next frame, and a timer may start a MouseArea's
// own search.
bool PressRelay::veilMustStay(const QPointerEvent &event, const FingerTable::Changes &changes) const
{
    return m_hook.depth() > 1 || (!changes.moved.isEmpty() && !event.isSinglePointEvent())
           || (!event.isEndEvent() && any(m_table.all(), &Finger::passesClicksOn));
}

// Handlers look at every point of an event, whoever has grabbed it.
void PressRelay::veilHeldFingers(const FingerTable::Changes &changes)
{
    const Fingers &all = m_table.all();
    const auto isOursAlone = [](const Finger &finger) {
        return finger.ender && !finger.holder && !finger.unclaimed;
    };
    const bool pressing = !changes.pressed.isEmpty() || !changes.replayed.isEmpty();
    const bool alone = all.size() == 1 && !all.first()->underSeal && !all.first()->passesClicksOn;
    if (!pressing && (alone || those(all, isOursAlone).size() == all.size()))
        return;
    for (const std::shared_ptr<Finger> &finger : all) {
        if (finger->isShaded())
            m_veil.hide(finger, m_hook.root());
    }
}

void PressRelay::feed(const Fingers &fingers, News news)
{
    if (fingers.isEmpty())
        return;
    for (const QPointer<Bridge> &bridge : m_hook.bridges()) {
        Touches touches;
        HostedRouting::Ids ids;
        for (const std::shared_ptr<Finger> &finger : fingers) {
            if (bridge && finger->visitTo(bridge) && (!finger->up || news == News::Loss)) {
                touches.append(finger->touchIn(*bridge));
                ids.append(finger->touch.id);
            }
        }
        if (touches.isEmpty())
            continue;
        if (news == News::Move)
            bridge->router().move(touches);
        else if (news == News::Release)
            bridge->router().release(touches);
        else
            bridge->router().cancel(ids, CancelReason::System);
    }
}

void PressRelay::findCover(Finger &finger)
{
    for (const QPointer<Bridge> &bridge : m_hook.bridges()) {
        if (!bridge || finger.up || !bridge->spans(finger.touch.position))
            continue;
        finger.raiseCover(bridge->coverItemFor(bridge->routing().coverOf(finger.touchIn(*bridge))));
        finger.underModal |= bridge->modals().isBlocking();
        finger.underSeal |= bridge->modals().isSealed();
        finger.twinned |= finger.touch.deviceType != QInputDevice::DeviceType::Mouse
                          && !finger.isTouch && isInvolved(*bridge, finger);
    }
    if (finger.cover)
        finger.filterPause = std::make_unique<FilterPause>(finger.cover);
}

bool PressRelay::isHeld(const QQuickItem *item) const
{
    return touchstage::isHeld(item, m_table.all());
}

void PressRelay::prepareForModal()
{
    if (m_offer)
        m_stragglers.watchUnder(m_table.all(), m_hook.root());
}

void PressRelay::interrupt(Bridge &bridge)
{
    const Fingers inside = those(
        m_table.all(), [&](const Finger &finger) { return bridge.spans(finger.touch.start); });
    if (inside.isEmpty())
        return;
    for (const std::shared_ptr<Finger> &finger : inside) {
        finger->cover = bridge.modals().guardLine();
        finger->interrupted = finger->filtersToStop = true;
        finger->delayed = finger->unclaimed = false;
        finger->filterPause = std::make_unique<FilterPause>(finger->cover);
        m_veil.hide(finger, m_hook.root());
    }
    m_veil.tighten();

    for (const std::shared_ptr<Finger> &finger : inside) {
        for (const Finger::Visit &visit : QVarLengthArray<Finger::Visit, 2>(finger->visits)) {
            const bool beneath =
                visit.bridge && finger->cover && isBeneath(visit.bridge->probe(), finger->cover);
            if (beneath && !finger->up)
                visit.bridge->router().cancel({finger->touch.id}, CancelReason::ModalOpened);
        }
    }
    m_warden.settleInterrupted(inside);
}

void PressRelay::interruptStrangers(const QPointerEvent &event)
{
    const bool hovers = event.isSinglePointEvent() && !event.isEndEvent()
                        && !static_cast<const QSinglePointEvent &>(event).buttons();
    if (hovers || !event.spontaneous())
        return;
    for (const QEventPoint &point : event.points()) {
        if (point.state() == QEventPoint::Pressed
            || !m_table.at(event.pointingDevice(), point.id()).isEmpty())
            continue;
        const std::shared_ptr<Finger> stranger = fingerOf(event, point);
        // Where it went down decides, as for any other finger.
        stranger->touch.position = m_hook.window().mapFromGlobal(point.globalPressPosition());
        findCover(*stranger);
        stranger->interrupted = true;
        if (stranger->underModal)
            m_warden.settle(stranger);
    }
}

void PressRelay::cancel(const QPointingDevice *device)
{
    const Fingers fingers = device ? m_table.of(device) : m_table.all();
    if (device && fingers.isEmpty())
        return;
    m_table.remove(fingers);
    if (m_hook.depth() == 0)
        m_veil.lift();
    feed(fingers, News::Loss);
}

void PressRelay::lose(const Fingers &fingers)
{
    m_table.remove(fingers);
    feed(fingers, News::Loss);
}

void PressRelay::watch(const QPointingDevice *device)
{
    if (!device || m_devices.contains(device))
        return;
    m_devices.append(device);
    m_warden.watch(device);
    connect(device, &QObject::destroyed, this, [this](QObject *gone) {
        m_devices.removeAll(gone);
        lose(m_table.of(nullptr));
    });
}

} // namespace touchstage
