#include "pressrelay.h"

#include "bridge.h"
#include "grabs.h"
#include "items/itemtree.h"
#include "itemtraits.h"
#include "mirror/sceneitem.h"
#include "missedreleases.h"
#include "modalhost.h"
#include "popups.h"
#include "pressoffer.h"
#include "windowhook.h"

#include <QtCore/QScopedValueRollback>
#include <QtCore/QTimer>
#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

#include <algorithm>

namespace touchstage {

namespace {

template<typename Predicate>
Fingers those(const Fingers &fingers, Predicate predicate)
{
    Fingers chosen;
    for (const std::shared_ptr<Finger> &finger : fingers) {
        if (predicate(*finger))
            chosen.append(finger);
    }
    return chosen;
}

template<typename Predicate>
bool any(const Fingers &fingers, Predicate predicate)
{
    return std::any_of(fingers.begin(), fingers.end(), [&](const std::shared_ptr<Finger> &finger) {
        return std::invoke(predicate, *finger);
    });
}

QEvent::Type twinTypeFor(const QEvent &tablet, const FingerTable::Changes &changes)
{
    return tablet.type() == QEvent::TabletRelease ? QEvent::MouseButtonRelease
           : changes.pressed.isEmpty()            ? QEvent::MouseMove
                                                  : QEvent::MouseButtonPress;
}

bool isInvolved(Bridge &bridge, const Finger &finger)
{
    Router &router = bridge.router();
    return bridge.spans(finger.touch.position)
           && (finger.cover || bridge.isObserved() || !router.beforeStage().processors().empty()
               || hasStake(router, finger.touchIn(bridge).position));
}

// The item of ours that should have Qt's grab on a shaded finger. Null leaves the grab as it is.
QQuickItem *grabberDueFor(const Finger &finger, Bridge &bridge)
{
    const Grabs grabs(finger);
    const auto isAbove = [&bridge](QObject *stock) {
        return stock && !isOurGrabber(stock)
               && !(itemOf(stock) && isBeneath(itemOf(stock), bridge.probe()));
    };
    if (finger.ender && !isAbove(grabs.exclusive())) {
        // A handler above the Stage, which saw the press first, may yet make a drag of it.
        const QList<QPointer<QObject>> watchers = grabs.passive();
        const Router &router = bridge.router();
        const bool yields =
            std::any_of(watchers.begin(), watchers.end(), isAbove)
            && (router.isStealable(finger.touch.id) || !router.grip(finger.touch.id));
        return yields && !finger.holder ? bridge.keeper() : finger.rightfulGrabber();
    }
    if (finger.interrupted && !grabs.stockHolder())
        return bridge.sink();
    return grabs.exclusive() || finger.delayed || finger.underSeal ? nullptr : bridge.keeper();
}

} // namespace

PressRelay::PressRelay(WindowHook &hook) : m_hook(hook), m_bypass(hook) {}

void PressRelay::deliver(QPointerEvent &event)
{
    watch(event.pointingDevice());
    const FingerTable::Changes changes = m_table.read(event);
    const QScopedValueRollback<const FingerTable::Changes *> current(m_changes, &changes);
    const auto isDelayed = [](const Finger &finger) { return finger.delayed; };
    const Fingers late = those(changes.released, isDelayed);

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
    } else if (!bypassQt(event, changes)) {
        deliverToQt(event, changes);
    }

    // Or Qt would follow it with a mouse press, for a stylus that a nested event loop has lifted.
    if (isTabletEvent(event) && any(changes.pressed, &Finger::up))
        event.accept();

    // A Flickable replays a delayed press when its release comes.
    feed(those(late, [](const Finger &finger) { return !finger.up; }), News::Release);
    m_table.remove(changes.released);
    if (!changes.released.isEmpty())
        rememberTap(changes.released.last());
    // Qt is about to forget these points, even one that a nested event loop has pressed anew.
    for (const std::shared_ptr<Finger> &finger : changes.released) {
        if (finger->isTouch && event.spontaneous())
            lose(m_table.at(finger->device, finger->point.id()));
    }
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
        settle(finger);
    m_veil.lift();
    return true;
}

void PressRelay::deliverToQt(QPointerEvent &event, const FingerTable::Changes &changes)
{
    catchUpOnGrabs();
    if (m_hook.depth() == 1)
        m_veil.lift();
    Fingers offered = changes.pressed;
    offered.append(changes.replayed.data(), changes.replayed.size());
    offered.removeIf([](const std::shared_ptr<Finger> &finger) { return finger->up; });

    std::optional<PressOffer> offer;
    if (!offered.isEmpty())
        offer.emplace(m_hook, m_veil, offered);
    prepareGrabs(changes);
    veilHeldFingers(changes);
    const MissedReleases missed(any(m_table.all(), &Finger::isShaded) ? changes.released
                                                                      : Fingers());
    {
        const QScopedValueRollback<PressOffer *> current(m_offer, offer ? &*offer : nullptr);
        const DrawerLock drawerLock(any(offered, &Finger::underModal) ? m_hook.root() : nullptr);
        m_hook.passOn(event, offer ? WindowHook::Pass::Offering : WindowHook::Pass::Plain);
    }
    missed.cancelAllBut(m_table.all());
    if (offer) {
        offer->conclude();
        followUp(offered, event.pointingDevice());
    }

    for (const std::shared_ptr<Finger> &finger : Fingers(m_table.all())) {
        const bool mayHaveChanged = offer || finger->interrupted || !changes.released.isEmpty();
        if (mayHaveChanged && !changes.released.contains(finger))
            settle(finger);
    }
    // Where nothing of ours has a hand in it, Qt's ways are left alone.
    if (offer && (offer->onlookers().sawOurs() || any(m_table.all(), &Finger::isShaded)))
        offer->onlookers().dismiss(m_table.of(event.pointingDevice()));
    // QQuickWidget sends no more of a touch that was not accepted.
    if (!event.isSinglePointEvent() || any(offered, &Finger::isShaded))
        event.accept();
    if (!veilMustStay(event, changes))
        m_veil.lift();
}

// For the fingers whose grabs could wait until Qt Quick delivers again.
void PressRelay::catchUpOnGrabs()
{
    for (const std::shared_ptr<Finger> &finger : Fingers(m_table.all())) {
        if (finger->confinedTo && !finger->up && finger->device)
            Grabs(*finger).cancelExcluded(nullptr);
        if (std::exchange(finger->bypassing, false))
            settle(finger);
    }
}

void PressRelay::prepareGrabs(const FingerTable::Changes &changes)
{
    for (const std::shared_ptr<Finger> &finger : changes.pressed) {
        // Qt keeps a grab whose release was lost, or went to a stylus event.
        const bool alone = m_table.at(finger->device, finger->point.id()).size() == 1;
        if (Grabs grabs(*finger); alone && isOurGrabber(grabs.exclusive()))
            grabs.setExclusive(nullptr);
    }
    for (const std::shared_ptr<Finger> &finger : changes.moved)
        settle(finger);
    for (const std::shared_ptr<Finger> &finger : changes.released) {
        if (finger->interrupted)
            settle(finger);
    }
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
    const auto isOursAlone = [](const Finger &finger) { return finger.ender && !finger.holder; };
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
        Router::Ids ids;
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
        finger.raiseCover(bridge->coverItemFor(bridge->router().coverOf(finger.touchIn(*bridge))));
        finger.underModal |= bridge->modals().isBlocking();
        finger.underSeal |= bridge->modals().isSealed();
        finger.twinned |= finger.touch.deviceType != QInputDevice::DeviceType::Mouse
                          && !finger.isTouch && isInvolved(*bridge, finger);
    }
    if (finger.cover)
        finger.filterPause = std::make_unique<FilterPause>(finger.cover);
}

// Takes Qt's grabs from those that the finger excludes, and leaves it with one that keeps others
// out.
void PressRelay::settle(const std::shared_ptr<Finger> &finger)
{
    if (finger->up || !finger->device || !finger->isShaded())
        return;
    const QScopedValueRollback settling(m_settling, true);
    if (finger->ender)
        finger->updateHolder();
    const QPointer<Bridge> bridge =
        finger->ender ? finger->ender.data() : Bridge::of(finger->cover);
    if (!bridge)
        return;

    const auto isLive = [&] { return !finger->up && bridge && finger->device; };
    Grabs grabs(*finger);
    QObject *before = grabs.exclusive();
    Onlookers onlookers;
    if (std::exchange(finger->filtersToStop, false) && isOurGrabber(before))
        grabs.releaseAround(itemOf(before));
    else if (const auto *holder = qobject_cast<SceneItem *>(before))
        onlookers.noteAround(holder);
    if (isLive())
        grabs.cancelExcluded(bridge->sink());
    if (QQuickItem *grabber = isLive() ? grabberDueFor(*finger, *bridge) : nullptr)
        grabs.setExclusive(grabber);
    if (isLive())
        onlookers.dismiss(m_table.of(finger->device));
}

void PressRelay::settleAll()
{
    if (m_hook.depth() > 0)
        return;
    for (const std::shared_ptr<Finger> &finger : Fingers(m_table.all()))
        settle(finger);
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
        finger->delayed = false;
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
    // Qt may be delivering a move that it had held back, and grab again when this returns.
    settleAll();
    QTimer::singleShot(0, this, &PressRelay::settleAll);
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
            settle(stranger);
    }
}

void PressRelay::confineToWindow()
{
    for (const std::shared_ptr<Finger> &finger : m_table.all())
        finger->confinedTo = &m_hook.window();
}

void PressRelay::cancelStockGestures(Bridge &bridge, QQuickItem *subtree)
{
    for (const std::shared_ptr<Finger> &finger : m_table.all()) {
        const QQuickItem *holder = finger->device ? itemOf(Grabs(*finger).stockHolder()) : nullptr;
        const bool inside =
            encloses(subtree, holder) || (subtree == bridge.stage() && bridge.encloses(holder));
        if (!inside || finger->ender)
            continue;
        finger->cover = bridge.probe();
        finger->interrupted = true;
    }
    settleAll();
}

bool PressRelay::isCutOff(const QQuickItem *item, const QPointerEvent &event) const
{
    if (m_settling || m_table.all().isEmpty() || event.pointCount() == 0)
        return false;
    return std::all_of(event.points().begin(), event.points().end(), [&](const QEventPoint &point) {
        const Fingers fingers = m_table.at(event.pointingDevice(), point.id());
        return !fingers.isEmpty() && fingers.first()->interrupted
               && fingers.first()->excludes(item);
    });
}

void PressRelay::cancelLifting(const QPointerEvent &event)
{
    for (const QEventPoint &point : event.points()) {
        if (point.state() != QEventPoint::Released)
            continue;
        for (const std::shared_ptr<Finger> &finger : m_table.at(event.pointingDevice(), point.id()))
            settle(finger);
    }
}

void PressRelay::guardDoubleTap(Bridge &bridge)
{
    const int interval = QGuiApplication::styleHints()->mouseDoubleClickInterval();
    const auto guard = [&](Finger &finger) {
        if (finger.visitTo(&bridge) && !finger.up)
            bridge.router().guardDoubleTap(finger.touch.id, interval);
        else
            bridge.router().guardDoubleTap(finger.touchIn(bridge), interval);
    };
    if (!m_changes) {
        if (m_justTapped)
            guard(*m_justTapped);
        return;
    }
    for (const Fingers *fingers :
         {&m_changes->pressed, &m_changes->replayed, &m_changes->released}) {
        for (const std::shared_ptr<Finger> &finger : *fingers)
            guard(*finger);
    }
}

// What its handlers have put off with Qt.callLater() or a Promise is queued before this.
void PressRelay::rememberTap(const std::shared_ptr<Finger> &finger)
{
    if (!std::exchange(m_justTapped, finger))
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void PressRelay::customEvent(QEvent *)
{
    m_justTapped.reset();
}

QObject *PressRelay::stockHolderOf(int id) const
{
    for (const std::shared_ptr<Finger> &finger : m_table.all()) {
        if (finger->touch.id == id && finger->device)
            return Grabs(*finger).stockHolder();
    }
    return nullptr;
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
    connect(device, &QPointingDevice::grabChanged, this, &PressRelay::grabChanged);
    connect(device, &QObject::destroyed, this, [this](QObject *gone) {
        m_devices.removeAll(gone);
        lose(m_table.of(nullptr));
    });
}

void PressRelay::grabChanged(QObject *grabber, QPointingDevice::GrabTransition transition,
                             const QPointerEvent *, const QEventPoint &point)
{
    const auto *device = static_cast<const QPointingDevice *>(sender());
    if (transition == QPointingDevice::GrabPassive && m_hook.hasHadNestedEvent()) {
        for (const std::shared_ptr<Finger> &finger : m_table.at(device, point.id()))
            finger->watchedAfterNesting = true;
    }
    // Qt 6.4 tells an item that it has lost the mouse only if the device is one.
    if (auto *loser = qobject_cast<QQuickItem *>(grabber);
        transition == QPointingDevice::CancelGrabExclusive && point.device() == device
        && !m_settling && loser && !isOurs(loser)) {
        const Fingers fingers = m_table.at(device, point.id());
        if (any(fingers, &Finger::twinned))
            return Grabs(*fingers.first()).ungrabMouse(loser);
    }
    if (transition != QPointingDevice::GrabExclusive || m_settling || isOurGrabber(grabber))
        return;
    for (const std::shared_ptr<Finger> &finger : m_table.at(device, point.id())) {
        const QQuickItem *thief = itemOf(grabber);
        // Its victim's cancel has opened a modal, and we took the grab before the thief heard of
        // it.
        if (finger->interrupted && thief && Grabs(*finger).exclusive() != grabber)
            return Grabs(*finger).setExclusive(grabber);
        // Anybody else's grab is taken back when the finger is next settled.
        if (finger->offering || finger->up || !finger->ender || !thief || finger->excludes(thief))
            continue;
        finger->holder = nullptr;
        std::exchange(finger->ender, nullptr)->router().steal(finger->touch.id);
    }
}

} // namespace touchstage
