#include "grabsync.h"

#include "fingergrabs.h"
#include "items/itemtree.h"
#include "modal/stagelookup.h"
#include "qt/itemtraits.h"
#include "qt/stockproperties.h"

#include <QtCore/QScopedValueRollback>
#include <QtCore/QTimer>

namespace touchstage {

GrabSync::GrabSync(QtDelivery &qt, const FingerTable &table) : m_qt(qt), m_table(table) {}

void GrabSync::watch(const QPointingDevice *device)
{
    connect(device, &QPointingDevice::grabChanged, this, &GrabSync::grabChanged);
}

void GrabSync::catchUp()
{
    for (const std::shared_ptr<Finger> &finger : Fingers(m_table.all())) {
        if (finger->isConfined() && finger->isLive())
            FingerGrabs(*finger).cancelExcluded(nullptr);
        if (finger->transport() == Finger::Transport::Direct) {
            finger->setTransport(Finger::Transport::Qt);
            settle(finger);
        }
    }
}

void GrabSync::prepare(const FingerTable::Changes &changes)
{
    for (const std::shared_ptr<Finger> &finger : changes.pressed) {
        // Qt keeps a grab whose release was lost, and a handler declines a press that has one.
        const auto needsGrab = [&finger](const Finger &other) {
            return &other != finger.get() && (other.isOurs() || other.hasCoverChanged());
        };
        if (FingerGrabs grabs(*finger);
            isOurGrabber(grabs.exclusive())
            && !any(m_table.at(finger->device(), finger->point().id()), needsGrab))
            grabs.setExclusive(nullptr);
    }
    for (const std::shared_ptr<Finger> &finger : changes.moved)
        settle(finger);
    // The holder of a finger that rests or lifts may have been moved beneath the cover too.
    for (const std::shared_ptr<Finger> &finger : those(m_table.all(), &Finger::isUnderModal)) {
        if (finger->isLive() && !changes.pressed.contains(finger)
            && FingerGrabs(*finger).hasExcludedGrabber())
            settle(finger);
    }
    for (const std::shared_ptr<Finger> &finger : changes.released) {
        if (finger->hasCoverChanged())
            settle(finger);
        cancelViewWithoutWindow(*finger);
    }
}

// Qt 6.4 leaves such a view its finger, and crashes when it replays a delayed press to no window.
void GrabSync::cancelViewWithoutWindow(Finger &finger)
{
    if (!finger.isLive())
        return;
    FingerGrabs grabs(finger);
    if (const QQuickItem *holder = itemOf(grabs.exclusive()); isView(holder) && !holder->window()) {
        finger.confineTo(m_qt.window());
        grabs.cancelExcluded(nullptr);
    }
}

void GrabSync::settle(const std::shared_ptr<Finger> &finger)
{
    if (!finger->isLive() || !finger->excludesAny())
        return;
    const QScopedValueRollback settling(m_settling, true);
    if (finger->owner())
        finger->updateHolder();
    const QPointer<StageHost> host =
        finger->owner() ? finger->owner() : hostFor(finger->coverItem());
    if (!host)
        return;

    const auto isLive = [&] { return finger->isLive() && host; };
    FingerGrabs grabs(*finger);
    QObject *before = grabs.exclusive();
    if (m_filtersToStop.removeAll(finger) > 0 && isOurGrabber(before))
        grabs.releaseAround(itemOf(before));
    if (isLive())
        grabs.cancelExcluded(host->grabHolder(GrabHolder::Grip::Exclusive));
    if (isLive()) {
        GrabFacts facts = grabs.facts(*host);
        facts.isBesideDrawerSwipe = isBesideDrawerSwipe(*finger, *host);
        grabs.grant(grabDueFor(facts), *host);
    }
    if (isLive() && finger->takeNewsOfBeingKept())
        freeViewsAround(*finger, host->itemFor(host->routing().grip(finger->id())));
}

bool GrabSync::isBesideDrawerSwipe(const Finger &finger, const StageHost &host) const
{
    const auto swipes = [&finger](const Finger &other) {
        return &other != &finger && other.device() == finger.device() && other.isLive()
               && FingerGrabs(other).isWatchedByDrawer();
    };
    return any(m_drawerFingers, swipes) && FingerGrabs(finger).passive().isEmpty()
           && !isFiltered(host.routeStart());
}

// A view that has filtered the press will see no more of it, and while it counts itself as pressed
// it follows no change of its currentIndex.
void GrabSync::freeViewsAround(const Finger &finger, QPointer<QQuickItem> item)
{
    for (; item && finger.isLive(); item = item ? item->parentItem() : nullptr) {
        if (isView(item) && !isHeld(item, m_table.all()))
            FingerGrabs(finger).stop(item);
    }
}

void GrabSync::noteInterrupted(const Fingers &fingers)
{
    m_filtersToStop.removeIf(
        [&](const auto &finger) { return finger->isUp() || fingers.contains(finger); });
    m_filtersToStop.append(fingers.data(), fingers.size());
}

// Qt may be delivering a move that it had held back. When this returns it may grab again, and a
// Flickable whose own signal has led here goes on as if it had not been canceled.
void GrabSync::settleInterrupted(const Fingers &fingers)
{
    std::vector<std::pair<std::shared_ptr<Finger>, QPointer<QQuickItem>>> views;
    for (const std::shared_ptr<Finger> &finger : fingers) {
        QQuickItem *item = finger->isLive() ? itemOf(FingerGrabs(*finger).exclusive()) : nullptr;
        for (; item; item = item->parentItem()) {
            if (isView(item) && finger->excludes(item))
                views.emplace_back(finger, item);
        }
    }
    settleAll();
    QTimer::singleShot(0, this, [this, views] {
        settleAll();
        for (const auto &[finger, view] : views) {
            if (view && finger->device() && isHandDriven(view) && !isHeld(view, m_table.all()))
                FingerGrabs(*finger).stop(view);
        }
    });
}

void GrabSync::settleIfDue()
{
    if (m_settlingIsDue)
        settleAll();
}

void GrabSync::settleAll()
{
    m_settlingIsDue = m_qt.depth() > 0;
    if (m_settlingIsDue)
        return;
    for (const std::shared_ptr<Finger> &finger : Fingers(m_table.all()))
        settle(finger);
}

void GrabSync::confineToWindow()
{
    for (const std::shared_ptr<Finger> &finger : m_table.all())
        finger->confineTo(m_qt.window());
}

void GrabSync::cancelStockGestures(StageHost &host, QQuickItem *subtree)
{
    for (const std::shared_ptr<Finger> &finger : m_table.all()) {
        const QQuickItem *holder =
            finger->device() ? itemOf(FingerGrabs(*finger).stockHolder()) : nullptr;
        // An item whose `onPressed` has led here gets its grab only afterwards.
        if (finger->isBeingOffered() && !finger->cover().onForeground
            && isA(subtree, Stock::PopupItem)
            && subtree->contains(subtree->mapFromScene(finger->position())))
            holder = subtree;
        const bool inside =
            encloses(subtree, holder) || (subtree == host.stage() && host.encloses(holder));
        if (!inside || finger->isOurs())
            continue;
        QQuickItem *popup = modalPopupItemOver(&m_qt.window(), finger->position());
        finger->keepFrom(popupItemAround(holder));
        finger->changeCover(
            popup && isBeneath(host.topRouteStart(), holder) ? popup : host.topRouteStart());
    }
    settleAll();
}

bool GrabSync::isCutOff(const QQuickItem *item, const QPointerEvent &event) const
{
    if (m_settling || m_table.all().isEmpty() || event.pointCount() == 0)
        return false;
    return std::all_of(event.points().begin(), event.points().end(), [&](const QEventPoint &point) {
        const Fingers fingers = m_table.at(event.pointingDevice(), point.id());
        return !fingers.isEmpty() && fingers.first()->hasCoverChanged()
               && fingers.first()->excludes(item);
    });
}

void GrabSync::cancelLifting(const QPointerEvent &event)
{
    for (const QEventPoint &point : event.points()) {
        if (point.state() != QEventPoint::Released)
            continue;
        for (const std::shared_ptr<Finger> &finger : m_table.at(event.pointingDevice(), point.id()))
            settle(finger);
    }
}

QObject *GrabSync::stockHolderOf(int id) const
{
    for (const std::shared_ptr<Finger> &finger : m_table.all()) {
        if (finger->id() == id && finger->device())
            return FingerGrabs(*finger).stockHolder();
    }
    return nullptr;
}

void GrabSync::grabChanged(QObject *grabber, QPointingDevice::GrabTransition transition,
                           const QPointerEvent *, const QEventPoint &point)
{
    const auto *device = static_cast<const QPointingDevice *>(sender());
    const Fingers fingers = m_table.at(device, point.id());
    if (transition == QPointingDevice::GrabPassive)
        return noteWatcher(grabber, fingers);
    if (m_settling || isOurGrabber(grabber))
        return;
    if (transition == QPointingDevice::GrabExclusive)
        noteThief(grabber, fingers);
    else if (transition == QPointingDevice::CancelGrabExclusive && point.device() == device)
        noteLoser(qobject_cast<QQuickItem *>(grabber), fingers);
}

void GrabSync::noteWatcher(const QObject *watcher, const Fingers &fingers)
{
    if (isA(watcher, Stock::PopupItem)) {
        m_drawerFingers.removeIf(
            [&](const auto &old) { return old->isUp() || fingers.contains(old); });
        m_drawerFingers.append(fingers.data(), fingers.size());
    }
    if (m_qt.hasHadNestedEvent() && !fingers.isEmpty())
        FingerGrabs(*fingers.first()).relistPassive();
}

// Qt 6.4 tells an item that it has lost the mouse only if the device is one.
void GrabSync::noteLoser(QQuickItem *loser, const Fingers &fingers)
{
    const auto isOurConcern = [](const Finger &f) {
        return f.transport() == Finger::Transport::StylusAsMouse
               || (f.isStylus() && f.excludesAny());
    };
    if (!loser || !any(fingers, isOurConcern))
        return;
    // A Flickable that has taken the stylus would hear of this through its filter, and let go too.
    FingerGrabs grabs(*fingers.first());
    std::optional<FilterPause> pause;
    if (grabs.exclusive() && grabs.exclusive()->isQuickItemType())
        pause.emplace(loser);
    grabs.ungrabMouse(loser);
}

void GrabSync::noteThief(QObject *grabber, const Fingers &fingers)
{
    for (const std::shared_ptr<Finger> &finger : fingers) {
        const QQuickItem *thief = itemOf(grabber);
        // Its victim's cancel has opened a modal, and we took the grab before the thief heard of
        // it.
        if (finger->hasCoverChanged() && thief && FingerGrabs(*finger).exclusive() != grabber)
            return FingerGrabs(*finger).setExclusive(grabber);
        // Anybody else's grab is taken back when the finger is next settled.
        if (finger->isBeingOffered() || finger->isUp() || !finger->owner() || !thief
            || finger->excludes(thief))
            continue;
        finger->apply(Finger::Transition::TakenByThief);
        // A handler goes on with its current event, which an event loop in the cancel would clear.
        if (isHandler(grabber))
            QTimer::singleShot(0, this, &GrabSync::reportThefts);
        else
            reportThefts();
    }
}

void GrabSync::reportThefts()
{
    for (const std::shared_ptr<Finger> &finger : those(m_table.all(), &Finger::victim)) {
        if (StageHost *host = finger->victim()) {
            finger->apply(Finger::Transition::TheftReported);
            host->routing().steal(finger->id());
        }
    }
}

} // namespace touchstage
