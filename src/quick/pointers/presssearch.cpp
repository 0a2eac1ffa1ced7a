#include "presssearch.h"

#include "fingergrabs.h"
#include "items/itemtree.h"
#include "mirror/mirror.h"
#include "mirror/sceneitem.h"
#include "qt/itemtraits.h"
#include "qt/stockproperties.h"
#include "stage/stocksearch.h"

#include <algorithm>

namespace touchstage {

namespace {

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
        for (const Finger::Visit &visit : finger->visits()) {
            if (StockItem *entry = visit.stock ? visit.stock->find(item) : nullptr)
                entry->state = Verdict::Declined;
        }
    }
}

void markStockTakers(const Fingers &fingers, StageHost &host)
{
    for (const std::shared_ptr<Finger> &finger : fingers) {
        const Finger::Visit *visit = finger->isUp() ? nullptr : finger->visitTo(&host);
        if (!visit || !visit->stock)
            continue;
        const FingerGrabs grabs(*finger);
        const QList<QPointer<QObject>> takers = grabs.passive() << grabs.exclusive();
        for (const QPointer<QObject> &taker : takers) {
            if (StockItem *entry =
                    taker && !isOurGrabber(taker) ? visit->stock->find(taker) : nullptr)
                entry->state = Verdict::Took;
        }
    }
}

Touches touchesIn(const StageHost &host, const Fingers &fingers)
{
    Touches touches;
    for (const std::shared_ptr<Finger> &finger : fingers)
        touches.append(host.localize(finger->touch()));
    return touches;
}

} // namespace

PressSearch::PressSearch(const WindowStack &stages, HitMask &mask, Fingers fingers)
    : m_stages(stages),
      m_qt(stages.delivery()),
      m_mask(mask),
      m_fingers(std::move(fingers)),
      m_earlierGrabs(m_fingers.size())
{
    for (const std::shared_ptr<Finger> &finger : m_fingers)
        finger->apply(Finger::Transition::Offered);
}

PressSearch::~PressSearch()
{
    for (const std::shared_ptr<Finger> &finger : m_fingers)
        finger->apply(Finger::Transition::OfferOver);
}

PressSearch::EarlierGrabs &PressSearch::earlierGrabsOn(const Finger &finger)
{
    const auto isIt = [&finger](const std::shared_ptr<Finger> &f) { return f.get() == &finger; };
    return m_earlierGrabs[std::find_if(m_fingers.begin(), m_fingers.end(), isIt)
                          - m_fingers.begin()];
}

Fingers PressSearch::fingersIn(const QPointerEvent &event) const
{
    Fingers fingers;
    for (const QEventPoint &point : event.points()) {
        for (const std::shared_ptr<Finger> &finger : m_fingers) {
            if (finger->point().id() == point.id() && finger->device() == event.pointingDevice())
                fingers.append(finger);
        }
    }
    return fingers;
}

bool PressSearch::beforeHandlers(QQuickItem *item, QPointerEvent &event)
{
    m_mask.maskClippingItems();
    if (isOurs(item))
        m_ourTargets.append(item);
    if (qobject_cast<RouteStart *>(item) || hasHandlers(item)) {
        reach(item, fingersIn(event));
    } else if (m_fingers.size() > 1 && !isOurs(item)) {
        // Qt is about to choose the item's share of the fingers, and leaves out those with a grab.
        const auto isCovered = [item](const Finger &finger) { return finger.excludes(item); };
        reach(item, those(fingersIn(event), isCovered));
    }

    // With one finger that nobody could steal, the rest of Qt's search has nothing to find.
    const Fingers ended = noteEndings();
    const Finger &first = *m_fingers.first();
    const bool alone =
        m_qt.pointCount() == 1 && (first.isTouch() || first.state() != Finger::State::Covered);
    if (alone && (first.isUp() || (!ended.isEmpty() && !first.holder()))) {
        event.accept();
        return true;
    }
    secure(ended);
    return false;
}

bool PressSearch::beforeItem(const QPointer<QQuickItem> &item, QPointerEvent &event)
{
    m_mask.maskClippingItems();
    const Fingers fingers = fingersIn(event);
    if (fingers.isEmpty())
        return false;
    for (const std::shared_ptr<Finger> &finger : fingers) {
        if (item)
            reachSwipeAction(item, finger);
    }
    reach(item, fingers);
    secure(noteEndings());
    if (!item || isOurs(item))
        return true;
    const auto isPast = [&item](const std::shared_ptr<Finger> &finger) {
        return finger->isUp() || finger->excludes(item) || finger->isPastOwner(item);
    };
    if (std::all_of(fingers.begin(), fingers.end(), isPast))
        return true;
    markOffered(fingers, item);
    m_offeredTo.append(item.data());
    return false;
}

bool PressSearch::hasFilteredPress(const QQuickItem *item, const QPointerEvent &event) const
{
    const auto isInside = [item](const QQuickItem *target) { return encloses(item, target); };
    return event.type() == QEvent::MouseButtonPress && item->filtersChildMouseEvents()
           && isA(item, Stock::MouseArea) && isPressed(item)
           && std::any_of(m_ourTargets.begin(), m_ourTargets.end(), isInside);
}

// A SwipeDelegate comes before its actions in Qt's order, and takes their presses too.
void PressSearch::reachSwipeAction(const QQuickItem *row, const std::shared_ptr<Finger> &finger)
{
    const QPointer<QQuickItem> action = swipeActionAt(row, finger->position());
    StageHost *host = action ? StageHost::of(action) : nullptr;
    QQuickItem *target = host ? itemOf(host->routing().targetOf(finger->id())) : nullptr;
    if (!encloses(action, target))
        return;
    reach(target, {finger});
    secure(noteEndings());
    if (action && finger->isOurs())
        finger->pauseFilterOver(action);
}

void PressSearch::reachStart(StageHost &host, RouteStart &start, const Fingers &fingers)
{
    const Fingers arriving = those(fingers, [&](Finger &finger) {
        return !finger.isUp() && !finger.excludes(&start) && !isTakenAbove(finger, start);
    });
    Fingers unstarted;
    for (const std::shared_ptr<Finger> &finger : arriving) {
        Finger::Visit *visit = finger->visitTo(&host);
        if (visit && &start == host.windowStart())
            continue;
        (visit ? *visit : finger->addVisit(host)).reached = &start;
        if (visit && visit->started)
            continue;
        const FingerGrabs grabs(*finger);
        earlierGrabsOn(*finger) = {grabs.exclusive(), grabs.passive().size()};
        unstarted.append(finger);
    }
    &start == host.windowStart() ? announce(host, unstarted) : this->start(host, unstarted);
}

void PressSearch::announce(StageHost &host, const Fingers &fingers)
{
    if (!fingers.isEmpty())
        host.routing().announce(touchesIn(host, fingers),
                                [&](const Touch &touch) { return everythingAt(host, touch); });
}

void PressSearch::start(StageHost &host, const Fingers &fingers)
{
    for (const std::shared_ptr<Finger> &finger : fingers)
        finger->visitTo(&host)->started = true;
    if (fingers.isEmpty())
        return;
    StockList stops;
    const auto firstStop = [&](const Touch &touch) -> std::vector<Foreign *> {
        if (!host.routing().targetOf(touch.id) && !host.hasReceiverAt(touch.position))
            return {};
        Finger &finger = fingerFor(touch);
        const RouteStart *reached = finger.visitTo(&host)->reached;
        Foreign *stop = addFirstStop(stops, host, reached ? *reached : *host.routeStart(),
                                     finger.touch().start);
        return std::vector<Foreign *>(stop ? 1 : 0, stop);
    };
    host.routing().start(touchesIn(host, fingers),
                         m_mayMeetStock ? HostedRouting::ForeignAt(firstStop) : nullptr,
                         [&](const Touch &touch) { return everythingAt(host, touch); });
}

Finger &PressSearch::fingerFor(const Touch &touch) const
{
    return *those(m_fingers, [&](const Finger &f) { return f.id() == touch.id; }).first();
}

std::vector<Foreign *> PressSearch::everythingAt(const StageHost &host, const Touch &touch) const
{
    Finger &finger = fingerFor(touch);
    std::shared_ptr<StockList> &stock = finger.visitTo(&host)->stock;
    stock = std::make_shared<StockList>();
    listEverything(*stock, host, finger.touch().start);
    return stock->foreign();
}

// Qt's search ends at the taker of a lone finger, but goes on for the sake of any other.
bool PressSearch::isTakenAbove(const Finger &finger, const RouteStart &start) const
{
    QObject *grabber = m_qt.pointCount() > 1 ? FingerGrabs(finger).exclusive() : nullptr;
    return grabber && !isOurGrabber(grabber)
           && !(itemOf(grabber) && isBeneath(itemOf(grabber), &start));
}

void PressSearch::reach(const QPointer<QQuickItem> &item, const Fingers &fingers)
{
    const HitMask::Suspension forHandlers(m_mask);
    const StageHost *owner = StageHost::ofMarker(item);
    for (const QPointer<StageHost> &host : StageHost::around(item)) {
        // A handler may have moved the Stage to another window, which will hear no release.
        if (!item || !host || host->delivery() != &m_qt)
            continue;
        if (auto *start = host == owner ? qobject_cast<RouteStart *>(item) : nullptr) {
            reachStart(*host, *start, fingers);
            continue;
        }
        const HostedRouting::Ids waiting = noteStockTakers(fingers, host, item);
        if (!item || !host || waiting.isEmpty())
            continue;
        if (host == owner)
            host->routing().finish(waiting);
        else
            host->routing().reach(waiting, StockItem(item));
    }
}

// Returns the fingers whose routes through the Stage are under way.
HostedRouting::Ids PressSearch::noteStockTakers(const Fingers &fingers,
                                                const QPointer<StageHost> &host,
                                                const QPointer<QQuickItem> &next)
{
    HostedRouting::Ids ids;
    for (const std::shared_ptr<Finger> &finger : fingers) {
        const auto isKnown = [&] {
            return host && !finger->isUp() && finger->visitTo(host)
                   && finger->visitTo(host)->started;
        };
        if (isKnown())
            noteStockTaker(*finger, *host, next);
        if (isKnown())
            ids.append(finger->id());
    }
    return ids;
}

void PressSearch::noteStockTaker(Finger &finger, StageHost &host, const QQuickItem *next)
{
    const Progress progress = host.routing().progress(finger.id());
    if (progress != Progress::Waiting && progress != Progress::Passed)
        return;
    StockItem *entry = takerOf(finger, host, next);
    if (!entry)
        return;
    // A Flickable delays only a press that it takes from a child, before it is offered it itself.
    const QObject *taker = entry->represented();
    if (delaysPresses(taker) && !m_offeredTo.contains(taker) && progress == Progress::Waiting
        && !finger.hasBeenDeferred() && !finger.owner())
        finger.apply(Finger::Transition::Delayed);
    if (finger.isDeferred())
        return;
    const QPointer<QQuickItem> item = itemOf(entry->represented());
    host.routing().takenByForeign(finger.id(), *entry);
    raiseWindowsAround(item);
}

// Whoever has grabbed the finger since the Stage was first asked.
QObject *PressSearch::newGrabberOf(Finger &finger, const StageHost &host, const QQuickItem *next)
{
    const FingerGrabs grabs(finger);
    QObject *holder = grabs.exclusive();
    if (!finger.isStylus()) {
        const EarlierGrabs &earlier = earlierGrabsOn(finger);
        return holder && holder != earlier.exclusive
                   ? holder
                   : grabs.passive().value(earlier.passiveCount).data();
    }
    // Handlers have all seen a stylus before the search, so their place tells, and not the time.
    const bool started = finger.visitTo(&host)->started;
    const PointGrabs::Grabbers grabbers = PointGrabs::Grabbers{holder} + grabs.passive();
    for (QObject *grabber : grabbers) {
        const QQuickItem *item = itemOf(grabber);
        const bool isLater =
            item && next && isHandler(grabber) && (item == next || isBeneath(item, next));
        if (item && !isLater
            && (!started || host.encloses(item) || isBeneath(item, host.routeStart())))
            return grabber;
    }
    return nullptr;
}

StockItem *PressSearch::takerOf(Finger &finger, StageHost &host, const QQuickItem *next)
{
    QObject *taker = newGrabberOf(finger, host, next);
    if (!taker)
        return nullptr;
    std::shared_ptr<StockList> &stock = finger.visitTo(&host)->stock;
    if (!stock)
        stock = std::make_shared<StockList>();
    StockItem *entry = stock->find(taker);
    if (!entry) {
        entry = &stock->add(itemOf(taker), taker);
        entry->step = stepOf(host, itemOf(taker));
    }
    return entry;
}

// Returns the fingers whose routes a Stage has just ended.
Fingers PressSearch::noteEndings()
{
    Fingers ended;
    for (const std::shared_ptr<Finger> &finger : m_fingers) {
        for (const Finger::Visit &visit : finger->visits()) {
            if (finger->isUp() || finger->owner() || !visit.host
                || visit.host->routing().progress(finger->id()) != Progress::Ended) {
                continue;
            }
            const bool onlyCovered = finger->isOnlyCovered(*visit.host)
                                     && (finger->isTouch() || FingerGrabs(*finger).isTakenByStock()
                                         || finger->followsStockButton());
            finger->apply(onlyCovered ? Finger::Transition::StoppedByCover
                                      : Finger::Transition::TakenByStage,
                          visit.host);
            finger->updateHolder();
            ended.append(finger);
        }
    }
    return ended;
}

// Qt's search goes on, for the sake of other fingers and of those who may steal these.
void PressSearch::secure(const Fingers &ended)
{
    for (const std::shared_ptr<Finger> &finger : ended) {
        if (finger->isUp() || !finger->owner())
            continue;
        FingerGrabs grabs(*finger);
        const GrabFacts facts = grabs.facts(*finger->owner());
        // For as long as the search lasts, nobody that it has yet to come to may take the finger.
        if (finger->isOurs() || facts.exclusive == GrabFacts::Rival::None)
            grabs.grant(grabDueFor({Finger::State::Ours, facts.holder}), *finger->owner());
        m_mask.hide(finger, m_qt.root());
        m_mask.maskClippingItems();
    }
}

void PressSearch::conclude()
{
    // The holder of one mouse button has taken another if Qt's search has gone no further.
    for (const std::shared_ptr<Finger> &finger : m_fingers) {
        if (!finger->isTouch() && !m_offeredTo.isEmpty()
            && earlierGrabsOn(*finger).exclusive == m_offeredTo.last())
            earlierGrabsOn(*finger).exclusive = nullptr;
    }
    const HitMask::Suspension forHandlers(m_mask);
    for (const QPointer<StageHost> &host : m_stages.hosts()) {
        HostedRouting::Ids ids = noteStockTakers(m_fingers, host);
        for (const std::shared_ptr<Finger> &finger : those(m_fingers, &Finger::isDeferred))
            ids.removeAll(finger->id());
        if (host)
            markStockTakers(m_fingers, *host);
        if (host && !ids.isEmpty())
            host->routing().conclude(ids);
        for (const std::shared_ptr<Finger> &finger : m_fingers) {
            if (host && finger->cover().claimed)
                host->routing().keepFromModal(finger->id());
        }
    }
    noteEndings();
    for (const QPointer<StageHost> &host : m_stages.hosts())
        concludeUnstarted(host);
}

void PressSearch::runAhead(QTabletEvent &press)
{
    Finger &stylus = *m_fingers.first();
    Items found;
    m_qt.whileOffering(press, [&] { found = itemsAt(m_qt.root(), stylus.position()); });
    for (const QPointer<QQuickItem> &item :
         QList<QPointer<QQuickItem>>(found.begin(), found.end())) {
        if (!item || letsPressPass(item, stylus.position()))
            continue;
        if (isPressHeldBack(item))
            break;
        const bool isLast = !isOurs(item) || hasHandlers(item);
        reach(item, m_fingers);
        const auto hasEnded = [&stylus](const Finger::Visit &visit) {
            return visit.host && visit.host->routing().progress(stylus.id()) == Progress::Ended;
        };
        if (std::any_of(stylus.visits().begin(), stylus.visits().end(), hasEnded))
            return stylus.setTransport(Finger::Transport::StylusAsMouse);
        if (isLast || stylus.isUp())
            break;
    }
}

void PressSearch::runWithoutQt(StageHost &host)
{
    m_mayMeetStock = false;
    m_fingers.first()->addVisit(host);
    start(host, m_fingers);
    conclude();
}

// Something above the Stage has had these presses. Under a modal Popup its own listeners hear them
// all the same, as they do under any modal.
void PressSearch::concludeUnstarted(const QPointer<StageHost> &host)
{
    for (const std::shared_ptr<Finger> &finger : m_fingers) {
        const auto isDue = [&] { return host && !finger->isUp(); };
        const Finger::Visit *visit = isDue() ? finger->visitTo(host) : nullptr;
        const ModalStack *modals = isDue() && finger->isUnderPopup() && !finger->hasCoverChanged()
                                       ? ModalStack::of(host->stage())
                                       : nullptr;
        const bool sealed = modals && modals->isSealed() && host->spans(finger->touch().start);
        if (visit ? visit->started : !sealed)
            continue;
        if (!visit) {
            finger->addVisit(*host);
            announce(*host, {finger});
        }
        if (!isDue())
            continue;
        StockItem *taker = takerOf(*finger, *host);
        if (sealed && !taker)
            start(*host, {finger});
        else if (sealed)
            host->routing().takenByForeign(finger->id(), *taker);
        else
            host->routing().miss(finger->id(), taker);
        if (!isDue())
            continue;
        finger->visitTo(host)->started = true;
        host->routing().conclude({finger->id()});
    }
}

} // namespace touchstage
