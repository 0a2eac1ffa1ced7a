#include "pressdispatcher.h"

#include "fingergrabs.h"
#include "fingermasks.h"
#include "items/itemtree.h"
#include "qt/itemtraits.h"
#include "qt/stockproperties.h"
#include "stage/stocksearch.h"

namespace touchstage {

namespace {

bool isTaken(const Finger &finger)
{
    return finger.owner() && finger.owner()->routing().isHeld(finger.id());
}

// Qt Quick makes more of the other buttons, such as context menus.
bool isLeftButtonAlone(const QPointerEvent &event)
{
    const auto &mouse = static_cast<const QSinglePointEvent &>(event);
    return (event.deviceType() == QInputDevice::DeviceType::Mouse
            || event.deviceType() == QInputDevice::DeviceType::TouchPad)
           && (mouse.buttons() | mouse.button()) == Qt::LeftButton;
}

bool holdsNewTouches(const QQuickItem *item, const QPointerEvent &event)
{
    const QList<QEventPoint> &points = event.points();
    return item && !event.isSinglePointEvent() && event.isBeginEvent()
           && !qobject_cast<const Frame *>(item)
           && std::all_of(points.begin(), points.end(), [&](const QEventPoint &point) {
                  return event.exclusiveGrabber(point) == item;
              });
}

// Whether another Stage's modal has come over what the finger holds in this one. A Stage tells its
// holders of its own modals itself. If this Stage has a modal too, the two may be in either order,
// so the item that holds the finger decides.
bool isCoveredBy(const ModalStack &modals, const Finger &finger, StageHost &host)
{
    const ModalStack *own = ModalStack::of(host.stage());
    if (!own || own == &modals || !finger.coverItem())
        return false;
    if (!own->isBlocking())
        return isBeneath(host.routeStart(), finger.coverItem());
    const QQuickItem *grip = host.itemFor(host.routing().grip(finger.id()));
    return grip && grip != host.routeEnd() && modals.blocks(grip);
}

} // namespace

PressDispatcher::PressDispatcher(WindowStack &stages, const WindowClock &clock)
    : m_stages(stages),
      m_qt(stages.delivery()),
      m_clock(clock),
      m_table(clock),
      m_grabs(m_qt, m_table),
      m_stylus(stages, m_table, m_grabs, m_mask)
{
    m_qt.childFilter = [this](QQuickItem *target, QEvent *event) {
        return beforeHandlers(target, event);
    };
    connect(&stages, &WindowStack::stageLeft, &m_grabs, &GrabSync::confineToWindow);
    connect(&stages, &WindowStack::shutOut, &m_grabs, &GrabSync::cancelStockGestures);
    connect(&stages, &WindowStack::guardRequested, &m_taps,
            [this](StageHost &host, ModalStack::Change change) {
                m_taps.guardDoubleTap(host, change);
            });
    connect(&stages, &WindowStack::uncovered, &m_taps,
            [this](StageHost &host, quint64 popupSerial) {
                m_taps.guardDoubleTap(host, ModalStack::Change::ModalAppears, popupSerial);
            });
}

void PressDispatcher::deliver(QPointerEvent &event)
{
    if (m_stylus.isAhead(event))
        return offerThroughQt(event, {});
    const std::optional<Changes> ofStylus = m_stylus.take(event);
    const Changes changes = ofStylus ? *ofStylus : read(event);
    const RecentTaps::Delivery answering = m_taps.during(changes, m_clock);
    if (!ofStylus) {
        updateRouters(changes);
        findCovers(changes.pressed);
    }
    if (isTabletEvent(event)) {
        if (m_stylus.offerToHandlers(static_cast<QTabletEvent &>(event), changes))
            return;
    } else if (ofStylus && !event.spontaneous()
               && !m_stylus.needsMouseEvents(*event.pointingDevice())) {
        m_stylus.concludeWithoutItems(changes.pressed);
    } else if (!offerWithoutQt(event, changes)) {
        offerThroughQt(event, changes);
    }
    settle(event, changes);
}

void PressDispatcher::finish()
{
    m_clickFocus.resumeAll();
    m_grabs.settleIfDue();
}

StageHost::Hosts PressDispatcher::visitedHosts() const
{
    StageHost::Hosts hosts;
    for (const std::shared_ptr<Finger> &finger : m_table.all()) {
        for (const Finger::Visit &visit : finger->visits())
            hosts.append(visit.host);
    }
    return hosts;
}

bool PressDispatcher::isPressing(const QQuickItem *item) const
{
    return any(m_table.all(), [item](const Finger &finger) {
        if (finger.isBeingOffered())
            return isPressed(item) && item->contains(item->mapFromScene(finger.position()));
        return finger.isLive() && FingerGrabs(finger).exclusive() == item;
    });
}

// Qt makes a context-menu event of a right press before it returns from that press.
bool PressDispatcher::wasLastPressTaken() const
{
    return m_search && !m_table.all().isEmpty() ? isTaken(*m_table.all().last()) : m_lastPressTaken;
}

FingerTable::Changes PressDispatcher::read(const QPointerEvent &event)
{
    if (const QPointingDevice *device = event.pointingDevice();
        device && !m_devices.contains(device)) {
        m_devices.append(device);
        m_grabs.watch(device);
        connect(device, &QObject::destroyed, this, [this, device] {
            m_devices.removeAll(device);
            m_table.forget(device);
            lose(m_table.of(nullptr));
        });
    }
    return m_table.read(event);
}

void PressDispatcher::updateRouters(const Changes &changes)
{
    // Qt delivers the moves that it has held back at the next frame, outside deliver().
    m_grabs.reportThefts();
    lose(changes.lost);
    feed(changes.moved, News::Move);
    feed(those(changes.released, std::not_fn(&Finger::isDeferred)), News::Release);
}

void PressDispatcher::findCovers(const Fingers &pressed)
{
    for (const std::shared_ptr<Finger> &finger : those(pressed, std::not_fn(&Finger::isUp))) {
        finger->setCover(coverAt(m_stages, finger->touch(), Cover::Guards::Applied));
        // A button that nothing in the cover has wanted leaves the next one free to be taken there.
        for (const std::shared_ptr<Finger> &other :
             m_table.at(finger->device(), finger->point().id())) {
            if (other->isOurs() && !other->isUp() && other->coverItem() == finger->coverItem()
                && other->isOnlyCovered(*other->owner()))
                other->apply(Finger::Transition::StoppedByCover);
        }
    }
}

void PressDispatcher::settle(QPointerEvent &event, const Changes &changes)
{
    m_grabs.reportThefts();
    if (!changes.pressed.isEmpty()) {
        m_lastPressTaken = any(changes.pressed, isTaken);
        m_taps.notePress(changes.pressed.last());
    }
    feed(those(changes.late, std::not_fn(&Finger::isUp)), News::Release);
    if (any(m_table.all(), &Finger::excludesAny))
        m_stuck.noteInvolvement();
    m_table.remove(changes.released);
    if (!changes.released.isEmpty())
        m_taps.remember(changes.released.last());
    // Qt is about to forget these points, even one that a nested event loop has pressed anew.
    for (const std::shared_ptr<Finger> &finger : changes.released) {
        if (finger->isTouch() && event.spontaneous())
            lose(m_table.at(finger->device(), finger->point().id()));
    }
    // Stock items have yet to get the mouse event that Qt makes of an ignored stylus event.
    if (m_qt.depth() == 1 && (!isTabletEvent(event) || event.isAccepted()))
        m_stuck.dismiss(event, m_table.all());
    for (const QPointer<StageHost> &host : m_stages.hosts()) {
        if (host)
            Q_EMIT host->fingersChanged();
    }
}

StageHost *PressDispatcher::soleStageFor(const Finger &finger) const
{
    const StageHost::Hosts hosts = m_stages.hosts();
    if (finger.isStylus() || finger.coverItem() || hosts.size() != 1)
        return nullptr;
    StageHost *host = hosts.first();
    const QPointF point = host->stage()->mapFromScene(finger.position());
    if (!host->stage()->isEnabled() || !host->spans(finger.position(), point))
        return nullptr;
    const bool isSole = !hasStockItem(m_qt.root())
                        || (host->mayHaveReceiverAt(point) && !isFiltered(host->routeStart())
                            && !hasStockAt(m_qt.root(), finger.position()));
    return isSole ? host : nullptr;
}

// Spares a lone finger or a left click Qt Quick's searches when they could find only items
// of ours, which halves the cost of a tap. Returns false if Qt Quick has to see the event.
bool PressDispatcher::offerWithoutQt(QPointerEvent &event, const Changes &changes)
{
    const bool lone = m_table.all().size() == 1 && event.pointCount() == 1 && m_qt.depth() == 1
                      && m_table.all().first()->device() == event.pointingDevice()
                      && changes.lost.isEmpty();
    if (!lone || (event.isSinglePointEvent() && !isLeftButtonAlone(event)))
        return false;
    const std::shared_ptr<Finger> finger = m_table.all().first();
    if (!changes.pressed.isEmpty())
        return pressWithoutQt(event, finger);
    if (finger->transport() != Finger::Transport::Direct || finger->hasCoverChanged())
        return false;
    // A mouse that moves is Qt Quick's to deliver from then on.
    const bool lifts = !changes.released.isEmpty();
    if (!finger->isTouch() && !(lifts && isOurGrabber(event.exclusiveGrabber(finger->point()))))
        return false;
    // A move that Qt holds back would go to any handler under it, unless somebody has the grab.
    if (!lifts && !event.exclusiveGrabber(finger->point()))
        m_grabs.settle(finger);
    OverlayPause pause;
    pauseOverlay(pause, changes);
    const bool isUnconsumed = m_qt.passToFilters(event);
    // A GrabHolder would have ignored the mouse's release.
    event.setAccepted(finger->isTouch() || !isUnconsumed);
    if (!finger->isTouch() && finger->isLive())
        grabQuietly(event, finger->point(), nullptr);
    return true;
}

bool PressDispatcher::pressWithoutQt(QPointerEvent &event, const std::shared_ptr<Finger> &finger)
{
    const QPointer<StageHost> host = soleStageFor(*finger);
    if (!host || (!finger->isTouch() && event.exclusiveGrabber(finger->point())))
        return false;
    const bool isUnconsumed = m_qt.passToFilters(event);
    if (isUnconsumed && host && !finger->isUp())
        PressSearch(m_stages, m_mask, {finger}).runWithoutQt(*host);
    const bool isKept = finger->owner() && !finger->holder() && !finger->hasCoverChanged();
    if (isKept)
        finger->setTransport(Finger::Transport::Direct);
    // A touch can wait for its grab, but Qt delivers hover for as long as nobody has the mouse's.
    const bool needsGrab = !finger->isTouch() && finger->isLive();
    if (!isKept || (needsGrab && event.exclusiveGrabber(finger->point())))
        m_grabs.settle(finger);
    else if (needsGrab)
        grabQuietly(event, finger->point(),
                    finger->owner()->grabHolder(GrabHolder::Grip::Exclusive));
    m_mask.clear();
    event.setAccepted(finger->isTouch() || finger->excludesAny() || !isUnconsumed);
    return true;
}

void PressDispatcher::offerThroughQt(QPointerEvent &event, const Changes &changes)
{
    m_grabs.catchUp();
    if (m_qt.depth() == 1)
        m_mask.clear();
    Fingers offered = changes.pressed;
    offered.append(changes.replayed.data(), changes.replayed.size());
    offered.removeIf(std::mem_fn(&Finger::isUp));

    std::optional<PressSearch> search;
    if (!offered.isEmpty())
        search.emplace(m_stages, m_mask, offered);
    m_grabs.prepare(changes);
    maskHeldFingers(m_mask, m_table.all(), changes, m_qt.root());
    maskForegroundFingers(m_mask, m_table.all(), m_stages);
    if (!event.isSinglePointEvent() && m_table.at(event.pointingDevice(), 0).isEmpty())
        reserveMousePoint(event.pointingDevice());
    {
        const QScopedValueRollback<PressSearch *> current(m_search, search ? &*search : nullptr);
        OverlayPause pause;
        pauseOverlay(pause, changes);
        m_qt.passOn(event, search ? QtDelivery::Pass::Offering : QtDelivery::Pass::Plain);
    }
    if (search)
        search->conclude();
    // Qt gives its slot to a touch even if a nested event loop has already brought the release.
    const auto isGoneTouch = [](const Finger &finger) { return finger.isTouch() && finger.isUp(); };
    if (any(offered, isGoneTouch) && !isDown(event.pointingDevice()))
        freeTouchMouse(m_qt.window());

    for (const std::shared_ptr<Finger> &finger : Fingers(m_table.all())) {
        const bool mayHaveChanged =
            search || finger->hasCoverChanged() || !changes.released.isEmpty();
        if (mayHaveChanged && !changes.released.contains(finger))
            m_grabs.settle(finger);
    }
    // QQuickWidget sends no more of a touch that was not accepted.
    if (!event.isSinglePointEvent() || any(offered, &Finger::excludesAny))
        event.accept();
    if (m_qt.depth() <= 1 && !masksMustStay(event, m_table.all(), changes))
        m_mask.clear();
}

// The overlay acts on presses and releases that are not meant for it.
void PressDispatcher::pauseOverlay(OverlayPause &pause, const Changes &changes) const
{
    QQuickItem *overlay = m_stages.popupWatch().overlay();
    if (!overlay || !overlay->isVisible())
        return;
    const auto isAboveIt = [overlay](const Finger &finger) {
        return finger.cover().onForeground || finger.excludes(overlay);
    };
    const QList<OpenPopup> popups = m_stages.popupWatch().popupsInOverlay();
    if (any(changes.pressed, isAboveIt) || any(changes.released, isAboveIt))
        pause.keepOpen(popups);
    if (popups.isEmpty() && any(changes.pressed, &Finger::isUnderModal))
        pause.takeNoPresses(overlay);
}

// Qt's progress

bool PressDispatcher::beforeHandlers(QQuickItem *target, QEvent *event)
{
    auto *pointer = event->isPointerEvent() ? static_cast<QPointerEvent *>(event) : nullptr;
    if (!m_search || !pointer)
        return false;
    m_stuck.watch(target);
    return pointer->isBeginEvent() && m_search->beforeHandlers(target, *pointer);
}

bool PressDispatcher::beforeItem(const QPointer<QQuickItem> &item, QPointerEvent &event)
{
    if (isKeptFrom(item, event)) {
        event.setAccepted(holdsNewTouches(item, event));
        return true;
    }
    // A Foreground takes no focus by a press: a Button that then lost it would let go of that
    // press.
    const bool mayFocus =
        event.isBeginEvent() || event.isEndEvent() || event.type() == QEvent::MouseButtonDblClick;
    if (m_qt.depth() > 0 && mayFocus && m_stages.isInForeground(item)) {
        m_clickFocus.pause(item);
        // Qt would leave a Button that disables itself pressed, since it has no focus to lose.
        m_stuck.noteInvolvement();
        if (m_stages.hasModal())
            m_clickFocus.pauseTextField(item);
    }
    if (!m_search || !m_search->hasFilteredPress(item, event) || isHeld(item, m_table.all()))
        return false;
    event.accept();
    return true;
}

bool PressDispatcher::isKeptFrom(const QPointer<QQuickItem> &item, QPointerEvent &event)
{
    // Each target behind a taker has Qt send it the resting fingers again, and a modal is several.
    if (m_search && m_search->hasOfferedTo(item) && holdsNewTouches(item, event)
        && any(m_table.all(), &Finger::isUnderModal))
        return true;
    if ((m_search && event.isBeginEvent() && m_search->beforeItem(item, event)) || !item)
        return true;
    if (event.isBeginEvent())
        m_stuck.watch(item);
    if (!m_grabs.isCutOff(item, event))
        return false;
    m_grabs.cancelLifting(event);
    return true;
}

// Endings

void PressDispatcher::feed(const Fingers &fingers, News news)
{
    if (fingers.isEmpty())
        return;
    const HitMask::Suspension forHandlers(m_mask);
    for (const QPointer<StageHost> &host : m_stages.hosts()) {
        Touches touches;
        HostedRouting::Ids ids;
        for (const std::shared_ptr<Finger> &finger : fingers) {
            if (host && finger->visitTo(host) && (!finger->isUp() || news == News::Loss)) {
                touches.append(host->localize(finger->touch()));
                ids.append(finger->id());
            }
        }
        if (touches.isEmpty())
            continue;
        if (news == News::Move)
            host->router().move(touches);
        else if (news == News::Release)
            host->router().release(touches);
        else
            host->router().cancel(ids, CancelReason::System);
    }
}

void PressDispatcher::prepareForModal()
{
    if (m_search)
        m_stuck.watchUnder(m_table.all(), m_qt.root());
}

void PressDispatcher::interrupt(const ModalStack &modals)
{
    const auto dragsTheSealIn = [&modals](const Finger &finger) {
        return modals.isSealed() && finger.isLive()
               && FingerGrabs(finger).isHeldBy(modals.sealedPopup());
    };
    for (const std::shared_ptr<Finger> &finger : those(m_table.all(), dragsTheSealIn))
        finger->setCover(coverAt(m_stages, finger->touch(), Cover::Guards::Ignored));
    const auto isInside = [&](const Finger &finger) {
        return modals.willCover(finger.touch().start) && !dragsTheSealIn(finger);
    };
    cutOff(those(m_table.all(), isInside), modals);
}

void PressDispatcher::interruptHiddenPresses()
{
    for (const std::shared_ptr<Finger> &finger : Fingers(m_table.all())) {
        if (!finger->isLive() || finger->isUnderModal() || finger->isBeingOffered())
            continue;
        StageHost *owner = finger->owner();
        const QQuickItem *holder = owner ? owner->itemFor(owner->routing().grip(finger->id()))
                                         : itemOf(FingerGrabs(*finger).stockHolder());
        if (const ModalStack *modals = holder ? m_stages.stackThatHides(holder) : nullptr)
            cutOff({finger}, *modals);
    }
}

void PressDispatcher::cutOff(const Fingers &fingers, const ModalStack &modals)
{
    if (fingers.isEmpty())
        return;
    for (const std::shared_ptr<Finger> &finger : fingers) {
        QQuickItem *line = guardLineAt(m_stages, finger->touch().start);
        finger->changeCover(line && isBeneath(modals.guardLine(), line) ? line
                                                                        : modals.guardLine());
        finger->pauseFiltersAroundCover();
        m_mask.hide(finger, m_qt.root());
    }
    m_mask.maskClippingItems();
    m_grabs.noteInterrupted(fingers);

    for (const std::shared_ptr<Finger> &finger : fingers) {
        for (const Finger::Visit &visit : QVarLengthArray<Finger::Visit, 2>(finger->visits())) {
            if (visit.host && !finger->isUp() && isCoveredBy(modals, *finger, *visit.host))
                visit.host->router().cancel({finger->id()}, CancelReason::ModalOpened);
        }
    }
    m_grabs.settleInterrupted(fingers);
}

void PressDispatcher::interruptUnseenPresses(const QPointerEvent &event)
{
    const bool hovers = event.isSinglePointEvent() && !event.isEndEvent()
                        && !static_cast<const QSinglePointEvent &>(event).buttons();
    if (hovers || !event.spontaneous())
        return;
    for (const QEventPoint &point : event.points()) {
        if (point.state() == QEventPoint::Pressed
            || !m_table.at(event.pointingDevice(), point.id()).isEmpty())
            continue;
        // Where it went down decides, as for any other finger.
        Touch touch = touchOf(event, point, m_clock);
        touch.position = m_qt.window().mapFromGlobal(point.globalPressPosition());
        const auto unseen = std::make_shared<Finger>(event, point, touch);
        unseen->setCover(coverAt(m_stages, touch, Cover::Guards::Applied));
        unseen->apply(Finger::Transition::CoverChanged);
        if (unseen->isUnderModal())
            m_grabs.settle(unseen);
    }
}

void PressDispatcher::cancel(const QPointingDevice *device)
{
    const Fingers fingers = device ? m_table.of(device) : m_table.all();
    if (device && fingers.isEmpty())
        return;
    m_table.remove(fingers);
    if (m_qt.depth() == 0)
        m_mask.clear();
    feed(fingers, News::Loss);
}

void PressDispatcher::expectNoRelease(const QPointerEvent &event)
{
    for (const QEventPoint &point : event.points()) {
        if (point.state() != QEventPoint::Released)
            continue;
        // Qt may yet pass it on to our window.
        QTimer::singleShot(0, this,
                           [this, fingers = m_table.at(event.pointingDevice(), point.id())] {
                               lose(those(fingers, std::not_fn(&Finger::isUp)));
                           });
    }
}

void PressDispatcher::lose(const Fingers &fingers)
{
    m_table.remove(fingers);
    feed(fingers, News::Loss);
}

} // namespace touchstage
