#include "fingergrabs.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "qt/controls/buttons.h"

namespace touchstage {

bool isOurGrabber(const QObject *grabber)
{
    return grabber && grabber->isQuickItemType()
           && isOurs(static_cast<const QQuickItem *>(grabber));
}

// A SwipeDelegate holds the finger for the button that is its action.
bool isHeld(const QQuickItem *item, const Fingers &fingers)
{
    return any(fingers, [item](const Finger &finger) {
        if (!finger.device())
            return false;
        const FingerGrabs grabs(finger);
        const auto *holder = qobject_cast<QQuickItem *>(grabs.exclusive());
        return grabs.isHeldInside(item)
               || (grabs.isTakenByStock() && holder && encloses(holder, item));
    });
}

QObject *FingerGrabs::stockHolder() const
{
    if (isTakenByStock())
        return exclusive();
    const Grabbers watchers = passive();
    return watchers.isEmpty() ? nullptr : watchers.last().data();
}

bool FingerGrabs::isHeldBy(const QObject *popup) const
{
    const Grabbers grabbers = passive() << exclusive();
    return isA(popup, Stock::Drawer)
           && std::any_of(grabbers.begin(), grabbers.end(), [popup](const QObject *grabber) {
                  return isA(grabber, Stock::PopupItem) && grabber->parent() == popup;
              });
}

bool FingerGrabs::isWatchedByDrawer() const
{
    const Grabbers watchers = passive();
    return std::any_of(watchers.begin(), watchers.end(),
                       [](const QObject *watcher) { return isA(watcher, Stock::PopupItem); });
}

GrabFacts FingerGrabs::facts(StageHost &host) const
{
    using Rival = GrabFacts::Rival;
    using Holder = GrabFacts::Holder;
    const auto rank = [this](QObject *grabber) {
        return !grabber || isOurGrabber(grabber)                            ? Rival::None
               : !itemOf(grabber) || !m_finger.isPastOwner(itemOf(grabber)) ? Rival::Above
                                                                            : Rival::Within;
    };
    GrabFacts facts;
    facts.state = m_finger.owner() || m_finger.isDeferred() ? m_finger.state() : FingerState::Stock;
    if (const QQuickItem *holder = m_finger.holder()) {
        const bool filtered =
            qobject_cast<const SceneItem *>(holder) && isFiltered(holder, host.routeEnd());
        facts.holder = filtered ? Holder::Filtered : Holder::Stealable;
    }
    QObject *grabber = exclusive();
    facts.exclusive = rank(grabber);
    facts.weHaveTheGrab = isOurGrabber(grabber);
    const Grabbers watchers = passive();
    for (QObject *watcher : watchers)
        facts.passive = std::max(facts.passive, rank(watcher));
    facts.keptFromThieves = facts.passive == Rival::Above && host.routing().isHeld(m_finger.id())
                            && !host.routing().isStealable(m_finger.id());
    facts.coverChanged = m_finger.hasCoverChanged();
    facts.underPopup = m_finger.isUnderPopup();
    facts.underModal = m_finger.isUnderModal();
    return facts;
}

void FingerGrabs::grant(GrabDue due, const StageHost &host)
{
    using Grip = GrabHolder::Grip;
    if (due == GrabDue::Holder) {
        static_cast<SceneItem *>(m_finger.holder())->joinQtDelivery();
        setExclusive(m_finger.holder());
    } else if (due != GrabDue::Unchanged) {
        setExclusive(
            host.grabHolder(due == GrabDue::Stealable ? Grip::Stealable : Grip::Exclusive));
    }
}

bool FingerGrabs::isExcluded(QObject *grabber) const
{
    const QQuickItem *item = itemOf(grabber);
    return item && !isOurGrabber(grabber) && m_finger.excludes(item);
}

bool FingerGrabs::hasExcludedGrabber() const
{
    const Grabbers watchers = passive();
    return isExcluded(exclusive())
           || std::any_of(watchers.begin(), watchers.end(),
                          [this](QObject *watcher) { return isExcluded(watcher); });
}

void FingerGrabs::cancelExcluded(const QPointer<QQuickItem> &heir)
{
    const Grabbers watchers =
        removePassive([this](QObject *watcher) { return isExcluded(watcher); });
    for (const QPointer<QObject> &watcher : watchers) {
        const QPointer<QQuickItem> item = itemOf(watcher.data());
        cancelPassive(watcher);
        if (item && m_finger.device())
            releaseAround(item);
    }

    QObject *grabber = m_finger.isUp() ? nullptr : exclusive();
    if (!isExcluded(grabber))
        return;
    const QPointer<QQuickItem> item = itemOf(grabber);
    if (grabber == item)
        cancelItem(item, heir);
    else
        setExclusive(heir);
    if (item)
        releaseAround(item);
}

void FingerGrabs::cancelItem(const QPointer<QQuickItem> &item, const QPointer<QQuickItem> &heir)
{
    const QPointer<QQuickWindow> window = item->window();
    const bool tookTouchAsMouse = m_finger.isTouch() && !item->acceptTouchEvents();
    if (m_finger.isTouch() && !tookTouchAsMouse)
        sendCancel(item);
    if (!m_finger.isUp())
        item ? takeFrom(item, heir) : setExclusive(heir);
    if (tookTouchAsMouse && window)
        freeTouchMouse(*window);
    dropLongPress(item);
    returnHandleOfSwitch(item);
}

// A Flickable may ignore the cancel of a touch or a stylus, but stops when it loses the mouse.
void FingerGrabs::releaseAround(QQuickItem *item)
{
    std::vector<QPointer<QQuickItem>> items;
    for (QQuickItem *outer = item; outer; outer = outer->parentItem()) {
        const bool tookItAsMouse = outer == item && !isOurs(item) && !hasHandlers(item)
                                   && !(m_finger.isTouch() && item->acceptTouchEvents());
        if ((tookItAsMouse || FilterPause::isFilter(outer)) && m_finger.excludes(outer))
            items.emplace_back(outer);
    }
    for (const QPointer<QQuickItem> &outer : items) {
        const bool tookTouch = outer && m_finger.isTouch() && outer->acceptTouchEvents();
        if (isView(outer))
            stop(outer);
        else if (isA(outer, Stock::SplitView))
            stopSplitView(outer, m_finger.touch().button);
        else if (tookTouch && outer != item)
            sendCancel(outer);
        else if (outer && !tookTouch)
            ungrabMouse(outer);
    }
}

} // namespace touchstage
