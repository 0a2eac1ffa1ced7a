#include "pressoffer.h"

#include "bridge.h"
#include "grabs.h"
#include "items/itemtree.h"
#include "itemtraits.h"
#include "mirror/mirror.h"
#include "modalhost.h"
#include "stocksearch.h"
#include "veil.h"
#include "windowhook.h"

#include <algorithm>

namespace touchstage {

namespace {

using Role = Surface::Role;

// A press on a stock item raises the windows that it is in, as one on an Actor does.
void raiseWindowsAround(QQuickItem *item)
{
    std::vector<Handle<Node>> windows;
    for (; item; item = item->parentItem()) {
        if (auto *window = dynamic_cast<Window *>(mirror::nodeOf(item)))
            windows.emplace_back(window);
    }
    for (const Handle<Node> &window : windows) {
        if (window)
            window->toFront();
    }
}

// Qt goes on after a handler's passive grab, so stock things may still decline or take a press
// whose route has ended. These two tell an explanation of it.
void markOffered(const Fingers &fingers, const QQuickItem *item)
{
    for (const std::shared_ptr<Finger> &finger : fingers) {
        for (const Finger::Visit &visit : finger->visits) {
            const bool explained = visit.stock && visit.bridge && visit.bridge->isObserved();
            if (StockItem *entry = explained ? visit.stock->find(item) : nullptr)
                entry->state = Verdict::Declined;
        }
    }
}

void markStockTakers(const Fingers &fingers, Bridge &bridge)
{
    for (const std::shared_ptr<Finger> &finger : fingers) {
        const Finger::Visit *visit = finger->up ? nullptr : finger->visitTo(&bridge);
        if (!visit || !visit->stock)
            continue;
        const Grabs grabs(*finger);
        const QList<QPointer<QObject>> takers = grabs.passive() << grabs.exclusive();
        for (const QPointer<QObject> &taker : takers) {
            if (StockItem *entry =
                    taker && !isOurGrabber(taker) ? visit->stock->find(taker) : nullptr)
                entry->state = Verdict::Took;
        }
    }
}

} // namespace

bool hasStake(Router &router, QPointF position)
{
    Scene &scene = router.scene();
    return !router.dispatcher().delegates().empty() || !router.afterStage().processors().empty()
           || scene.root().firstListener() || scene.hit(position) || scene.coverAt(position);
}

PressOffer::PressOffer(WindowHook &hook, Veil &veil, Fingers fingers)
    : m_hook(hook), m_veil(veil), m_fingers(std::move(fingers))
{
    for (const std::shared_ptr<Finger> &finger : m_fingers) {
        finger->offering = true;
        finger->delayed = false;
        finger->grabberBefore = nullptr;
    }
}

PressOffer::~PressOffer()
{
    for (const std::shared_ptr<Finger> &finger : m_fingers)
        finger->offering = false;
}

Fingers PressOffer::fingersIn(const QPointerEvent &event) const
{
    Fingers fingers;
    for (const QEventPoint &point : event.points()) {
        for (const std::shared_ptr<Finger> &finger : m_fingers) {
            if (finger->point.id() == point.id() && finger->device == event.pointingDevice())
                fingers.append(finger);
        }
    }
    return fingers;
}

bool PressOffer::beforeHandlers(QQuickItem *item, QPointerEvent &event)
{
    m_veil.tighten();
    if (isOurs(item))
        m_ourTargets.append(item);
    const auto *surface = qobject_cast<Surface *>(item);
    if ((surface && surface->role() == Role::Probe) || hasHandlers(item)) {
        reach(item, fingersIn(event));
    } else if (m_fingers.size() > 1 && !isOurs(item)) {
        // Qt is about to choose the item's share of the fingers, and leaves out those with a grab.
        const auto isCovered = [item](const Finger &finger) { return finger.excludes(item); };
        reach(item, those(fingersIn(event), isCovered));
    }

    // With one finger that nobody could steal, the rest of Qt's search has nothing to find.
    const Fingers ended = noteEndings();
    const Finger &first = *m_fingers.first();
    const bool alone = m_hook.pointCount() == 1 && (first.isTouch || !first.unclaimed);
    if (alone && (first.up || (!ended.isEmpty() && !first.holder))) {
        event.accept();
        return true;
    }
    secure(ended);
    return false;
}

bool PressOffer::beforeItem(QQuickItem *item, QPointerEvent &event)
{
    m_veil.tighten();
    const QPointer<QQuickItem> alive = item;
    const Fingers fingers = fingersIn(event);
    if (fingers.isEmpty())
        return false;
    reach(item, fingers);
    secure(noteEndings());
    if (!alive || isOurs(item))
        return true;
    const auto isPast = [item](const std::shared_ptr<Finger> &finger) {
        return finger->up || finger->excludes(item)
               || (finger->ender && isBeneath(item, finger->ender->probe()));
    };
    if (std::all_of(fingers.begin(), fingers.end(), isPast))
        return true;
    markOffered(fingers, item);
    m_offeredTo.append(item);
    return false;
}

bool PressOffer::hasFilteredPress(const QQuickItem *item, const QPointerEvent &event) const
{
    const auto isInside = [item](const QQuickItem *target) { return encloses(item, target); };
    return event.type() == QEvent::MouseButtonPress && item->filtersChildMouseEvents()
           && item->inherits("QQuickMouseArea") && item->property("pressed").toBool()
           && std::any_of(m_ourTargets.begin(), m_ourTargets.end(), isInside)
           && !m_hook.presses().isHeld(item);
}

void PressOffer::start(Bridge &bridge, const Fingers &fingers)
{
    Touches touches;
    Fingers newcomers;
    for (const std::shared_ptr<Finger> &finger : fingers) {
        if (finger->up || finger->visitTo(&bridge) || finger->excludes(bridge.probe()))
            continue;
        const Grabs grabs(*finger);
        finger->grabberBefore = grabs.exclusive();
        finger->passiveCountBefore = grabs.passive().size();
        finger->visits.append({&bridge, nullptr});
        touches.append(finger->touchIn(bridge));
        newcomers.append(finger);
    }
    if (touches.isEmpty())
        return;

    bridge.routing().start(touches, [&](const Touch &touch) -> std::vector<Foreign *> {
        Router &router = bridge.router();
        const bool mayWait =
            m_mayMeetStock
            && (HostedRouting(router).targetOf(touch.id) || hasStake(router, touch.position));
        if (!mayWait && !bridge.isObserved())
            return {};
        const auto isIt = [&](const std::shared_ptr<Finger> &f) { return f->touch.id == touch.id; };
        Finger &finger = **std::find_if(newcomers.begin(), newcomers.end(), isIt);
        Finger::Visit &visit = *finger.visitTo(&bridge);
        if (!visit.stock) {
            visit.stock = std::make_shared<StockList>();
            if (bridge.isObserved())
                m_veil.unveiled([&] { listEverything(*visit.stock, bridge, finger.touch.start); });
            else
                listFirstStop(*visit.stock, bridge, finger.touch.start);
        }
        return visit.stock->foreign();
    });
}

// Qt's search ends at the taker of a lone finger, but goes on for the sake of any other.
bool PressOffer::isTakenAbove(const Finger &finger, const Bridge &bridge) const
{
    return m_hook.pointCount() > 1 && !finger.up && isStockAbove(Grabs(finger).exclusive(), bridge);
}

void PressOffer::reach(QQuickItem *item, const Fingers &fingers)
{
    const QPointer<QQuickItem> alive = item;
    const auto *surface = qobject_cast<Surface *>(item);
    const Bridge *owner = surface ? surface->bridge() : nullptr;
    const bool isProbe = surface && surface->role() == Role::Probe;

    for (const QPointer<Bridge> &bridge : m_hook.bridges()) {
        if (!alive || !bridge || !bridge->encloses(item))
            continue;
        if (bridge == owner && isProbe) {
            start(*bridge,
                  those(fingers, [&](const Finger &f) { return !isTakenAbove(f, *bridge); }));
            continue;
        }
        HostedRouting::Ids waiting;
        for (const std::shared_ptr<Finger> &finger : fingers) {
            if (bridge && !finger->up && finger->visitTo(bridge))
                noteStockTaker(*finger, *bridge);
            if (bridge && !finger->up && finger->visitTo(bridge))
                waiting.append(finger->touch.id);
        }
        if (!alive || !bridge || waiting.isEmpty())
            continue;
        if (bridge == owner)
            bridge->routing().finish(waiting);
        else
            bridge->routing().reach(waiting, StockItem(item));
    }
}

void PressOffer::noteStockTaker(Finger &finger, Bridge &bridge)
{
    const Progress progress = bridge.routing().progress(finger.touch.id);
    if (progress != Progress::Waiting && (progress != Progress::Passed || !bridge.isObserved()))
        return;
    const Grabs grabs(finger);
    QObject *taker = grabs.exclusive();
    if (taker == finger.grabberBefore || !taker) {
        const QList<QPointer<QObject>> watchers = grabs.passive();
        taker = watchers.value(finger.passiveCountBefore);
    }
    if (!taker)
        return;
    // A Flickable delays only a press that it takes from a child, before it is offered it itself.
    if (taker->property("pressDelay").toInt() > 0 && !m_offeredTo.contains(taker)
        && progress == Progress::Waiting && !std::exchange(finger.wasDelayed, true)) {
        finger.delayed = true;
    }
    if (finger.delayed)
        return;

    std::shared_ptr<StockList> &slot = finger.visitTo(&bridge)->stock;
    const std::shared_ptr<StockList> stock = slot ? slot : slot = std::make_shared<StockList>();
    const QPointer<QQuickItem> item = itemOf(taker);
    StockItem *entry = stock->find(taker);
    if (!entry) {
        entry = &stock->add(item, taker);
        entry->step = stepOf(bridge, item);
    }
    bridge.routing().takenByForeign(finger.touch.id, *entry);
    raiseWindowsAround(item);
}

// Returns the fingers whose routes a Stage has just ended.
Fingers PressOffer::noteEndings()
{
    Fingers ended;
    for (const std::shared_ptr<Finger> &finger : m_fingers) {
        for (const Finger::Visit &visit : finger->visits) {
            if (finger->up || finger->ender || !visit.bridge
                || visit.bridge->routing().progress(finger->touch.id) != Progress::Ended) {
                continue;
            }
            finger->ender = visit.bridge;
            finger->updateHolder();
            finger->unclaimed = finger->cover && !finger->underSeal && !finger->interrupted
                                && !visit.bridge->routing().grip(finger->touch.id)
                                && (finger->isTouch || Grabs(*finger).isTakenByStock());
            ended.append(finger);
        }
    }
    return ended;
}

// Qt's search goes on, for the sake of other fingers and of those who may steal these.
void PressOffer::secure(const Fingers &ended)
{
    for (const std::shared_ptr<Finger> &finger : ended) {
        if (finger->up || !finger->ender)
            continue;
        if (Grabs grabs(*finger); !finger->unclaimed || !grabs.isTakenByStock())
            grabs.setExclusive(finger->rightfulGrabber());
        m_veil.hide(finger, m_hook.root());
        m_veil.tighten();
    }
}

void PressOffer::conclude()
{
    // The holder of one mouse button has taken another if Qt's search has gone no further.
    for (const std::shared_ptr<Finger> &finger : m_fingers) {
        if (!finger->isTouch && !m_offeredTo.isEmpty()
            && finger->grabberBefore == m_offeredTo.last())
            finger->grabberBefore = nullptr;
    }
    for (const QPointer<Bridge> &bridge : m_hook.bridges()) {
        HostedRouting::Ids ids;
        for (const std::shared_ptr<Finger> &finger : m_fingers) {
            if (bridge && !finger->up && finger->visitTo(bridge))
                noteStockTaker(*finger, *bridge);
            if (bridge && !finger->up && finger->visitTo(bridge) && !finger->delayed)
                ids.append(finger->touch.id);
        }
        if (bridge && bridge->isObserved())
            markStockTakers(m_fingers, *bridge);
        if (bridge && !ids.isEmpty())
            bridge->routing().conclude(ids);
    }
    noteEndings();
    for (const QPointer<Bridge> &bridge : m_hook.bridges()) {
        if (bridge && bridge->modals().isSealed())
            tellSealedStage(*bridge);
    }
}

void PressOffer::runWithoutQt(Bridge &bridge)
{
    m_mayMeetStock = false;
    start(bridge, m_fingers);
    conclude();
}

// The Popup has taken the presses before the Stage was asked, but step 1 hears everything.
void PressOffer::tellSealedStage(Bridge &bridge)
{
    Fingers inside;
    HostedRouting::Ids ids;
    for (const std::shared_ptr<Finger> &finger : m_fingers) {
        if (!finger->interrupted && !finger->visitTo(&bridge)
            && bridge.spans(finger->touch.start)) {
            inside.append(finger);
            ids.append(finger->touch.id);
        }
    }
    const QPointer<Bridge> alive = &bridge;
    start(bridge, inside);
    if (alive)
        bridge.routing().conclude(ids);
}

} // namespace touchstage
