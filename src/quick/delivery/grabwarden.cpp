#include "grabwarden.h"

#include "bridge.h"
#include "grabs.h"
#include "items/itemtree.h"
#include "itemtraits.h"
#include "windowhook.h"

#include <QtCore/QScopedValueRollback>
#include <QtCore/QTimer>

namespace touchstage {

namespace {

// The item of ours that should have Qt's grab on a shaded finger. Null leaves the grab as it is.
QQuickItem *grabberDueFor(const Finger &finger, Bridge &bridge)
{
    const Grabs grabs(finger);
    const auto isAbove = [&bridge](QObject *stock) { return isStockAbove(stock, bridge); };
    if (finger.unclaimed)
        return grabs.isTakenByStock() ? nullptr : bridge.keeper();
    if (finger.ender && !isAbove(grabs.exclusive())) {
        // A handler above the Stage, which saw the press first, may yet make a drag of it.
        const QList<QPointer<QObject>> watchers = grabs.passive();
        Router &router = bridge.router();
        const bool yields = std::any_of(watchers.begin(), watchers.end(), isAbove)
                            && (HostedRouting(router).isStealable(finger.touch.id)
                                || !HostedRouting(router).grip(finger.touch.id));
        return yields && !finger.holder ? bridge.keeper() : finger.rightfulGrabber();
    }
    if (finger.interrupted && !grabs.stockHolder())
        return bridge.sink();
    return grabs.exclusive() || finger.delayed || finger.underSeal ? nullptr : bridge.keeper();
}

} // namespace

GrabWarden::GrabWarden(WindowHook &hook, const FingerTable &table) : m_hook(hook), m_table(table) {}

void GrabWarden::watch(const QPointingDevice *device)
{
    connect(device, &QPointingDevice::grabChanged, this, &GrabWarden::grabChanged);
}

void GrabWarden::catchUp()
{
    for (const std::shared_ptr<Finger> &finger : Fingers(m_table.all())) {
        if (finger->confinedTo && !finger->up && finger->device)
            Grabs(*finger).cancelExcluded(nullptr);
        if (std::exchange(finger->bypassing, false))
            settle(finger);
    }
}

void GrabWarden::prepare(const FingerTable::Changes &changes)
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
        cancelViewWithoutWindow(*finger);
    }
}

// Qt 6.4 leaves such a view its finger, and crashes when it replays a delayed press to no window.
void GrabWarden::cancelViewWithoutWindow(Finger &finger)
{
    if (finger.up || !finger.device)
        return;
    Grabs grabs(finger);
    if (const QQuickItem *holder = itemOf(grabs.exclusive()); isView(holder) && !holder->window()) {
        finger.confinedTo = &m_hook.window();
        grabs.cancelExcluded(nullptr);
    }
}

void GrabWarden::settle(const std::shared_ptr<Finger> &finger)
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
    if (std::exchange(finger->filtersToStop, false) && isOurGrabber(before))
        grabs.releaseAround(itemOf(before));
    if (isLive())
        grabs.cancelExcluded(bridge->sink());
    if (QQuickItem *grabber = isLive() ? grabberDueFor(*finger, *bridge) : nullptr)
        grabs.setExclusive(grabber);
}

// Qt may be delivering a move that it had held back. When this returns it may grab again, and a
// Flickable whose own signal has led here goes on as if it had not been canceled.
void GrabWarden::settleInterrupted(const Fingers &fingers)
{
    std::vector<std::pair<std::shared_ptr<Finger>, QPointer<QQuickItem>>> views;
    for (const std::shared_ptr<Finger> &finger : fingers) {
        QQuickItem *item =
            finger->device && !finger->up ? itemOf(Grabs(*finger).exclusive()) : nullptr;
        for (; item; item = item->parentItem()) {
            if (isView(item) && finger->excludes(item))
                views.emplace_back(finger, item);
        }
    }
    settleAll();
    QTimer::singleShot(0, this, [this, views] {
        settleAll();
        for (const auto &[finger, view] : views) {
            if (view && finger->device && isHandDriven(view) && !isHeld(view, m_table.all()))
                Grabs(*finger).stopFlickable(view);
        }
    });
}

void GrabWarden::settleIfDue()
{
    if (m_settlingIsDue)
        settleAll();
}

void GrabWarden::settleAll()
{
    m_settlingIsDue = m_hook.depth() > 0;
    if (m_settlingIsDue)
        return;
    for (const std::shared_ptr<Finger> &finger : Fingers(m_table.all()))
        settle(finger);
}

void GrabWarden::confineToWindow()
{
    for (const std::shared_ptr<Finger> &finger : m_table.all())
        finger->confinedTo = &m_hook.window();
}

void GrabWarden::cancelStockGestures(Bridge &bridge, QQuickItem *subtree)
{
    for (const std::shared_ptr<Finger> &finger : m_table.all()) {
        const QQuickItem *holder = finger->device ? itemOf(Grabs(*finger).stockHolder()) : nullptr;
        const bool inside =
            encloses(subtree, holder) || (subtree == bridge.stage() && bridge.encloses(holder));
        if (!inside || (finger->ender && !finger->unclaimed))
            continue;
        finger->unclaimed = false;
        finger->cover = bridge.probe();
        finger->interrupted = true;
    }
    settleAll();
}

bool GrabWarden::isCutOff(const QQuickItem *item, const QPointerEvent &event) const
{
    if (m_settling || m_table.all().isEmpty() || event.pointCount() == 0)
        return false;
    return std::all_of(event.points().begin(), event.points().end(), [&](const QEventPoint &point) {
        const Fingers fingers = m_table.at(event.pointingDevice(), point.id());
        return !fingers.isEmpty() && fingers.first()->interrupted
               && fingers.first()->excludes(item);
    });
}

void GrabWarden::cancelLifting(const QPointerEvent &event)
{
    for (const QEventPoint &point : event.points()) {
        if (point.state() != QEventPoint::Released)
            continue;
        for (const std::shared_ptr<Finger> &finger : m_table.at(event.pointingDevice(), point.id()))
            settle(finger);
    }
}

QObject *GrabWarden::stockHolderOf(int id) const
{
    for (const std::shared_ptr<Finger> &finger : m_table.all()) {
        if (finger->touch.id == id && finger->device)
            return Grabs(*finger).stockHolder();
    }
    return nullptr;
}

void GrabWarden::grabChanged(QObject *grabber, QPointingDevice::GrabTransition transition,
                             const QPointerEvent *, const QEventPoint &point)
{
    const auto *device = static_cast<const QPointingDevice *>(sender());
    const Fingers fingers = m_table.at(device, point.id());
    if (transition == QPointingDevice::GrabPassive)
        return noteWatcher(fingers);
    if (m_settling || isOurGrabber(grabber))
        return;
    if (transition == QPointingDevice::GrabExclusive)
        noteThief(grabber, fingers);
    else if (transition == QPointingDevice::CancelGrabExclusive && point.device() == device)
        noteLoser(qobject_cast<QQuickItem *>(grabber), fingers);
}

void GrabWarden::noteWatcher(const Fingers &fingers)
{
    if (m_hook.hasHadNestedEvent() && !fingers.isEmpty())
        Grabs(*fingers.first()).relistWatchers();
}

// Qt 6.4 tells an item that it has lost the mouse only if the device is one.
void GrabWarden::noteLoser(QQuickItem *loser, const Fingers &fingers)
{
    if (loser && any(fingers, &Finger::twinned))
        Grabs(*fingers.first()).ungrabMouse(loser);
}

void GrabWarden::noteThief(QObject *grabber, const Fingers &fingers)
{
    for (const std::shared_ptr<Finger> &finger : fingers) {
        const QQuickItem *thief = itemOf(grabber);
        // Its victim's cancel has opened a modal, and we took the grab before the thief heard of
        // it.
        if (finger->interrupted && thief && Grabs(*finger).exclusive() != grabber)
            return Grabs(*finger).setExclusive(grabber);
        // Anybody else's grab is taken back when the finger is next settled.
        if (finger->offering || finger->up || !finger->ender || !thief || finger->excludes(thief))
            continue;
        finger->holder = nullptr;
        finger->robbed = std::exchange(finger->ender, nullptr);
        // A handler goes on with its current event, which an event loop in the cancel would clear.
        if (isHandler(grabber))
            QTimer::singleShot(0, this, &GrabWarden::reportThefts);
        else
            reportThefts();
    }
}

void GrabWarden::reportThefts()
{
    for (const std::shared_ptr<Finger> &finger :
         those(m_table.all(), std::mem_fn(&Finger::robbed))) {
        if (Bridge *bridge = std::exchange(finger->robbed, nullptr); bridge && !finger->up)
            bridge->routing().steal(finger->touch.id);
    }
}

} // namespace touchstage
