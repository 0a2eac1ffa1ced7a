#include "stocksearch.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "qt/controls/popups.h"
#include "qt/itemtraits.h"
#include "qt/stockproperties.h"
#include "stagehost.h"

#include <algorithm>

namespace touchstage {

namespace {

bool isPartOf(const StageHost &host, const QQuickItem *item)
{
    return isOurs(item) && StageHost::of(item) == &host;
}

// Ours are no obstacle unless a stock item filters them, or they have handlers.
StockItem *addIfAwaited(StockList &list, QQuickItem *item)
{
    if (qobject_cast<RouteStart *>(item) || !isFiltered(item))
        return nullptr;
    StockItem &stop = list.add(item);
    stop.setAwaited();
    stop.listed = false;
    return &stop;
}

QQuickItem *rootOf(const StageHost &host)
{
    QQuickItem *root = host.stage();
    while (root->parentItem())
        root = root->parentItem();
    return root;
}

bool hasUnderlay(const QQuickItem *item)
{
    const QList<QQuickItem *> children = item->childItems();
    return qobject_cast<const SceneItem *>(item)
           && std::any_of(children.begin(), children.end(),
                          [](const QQuickItem *child) { return child->z() < 0; });
}

// Qt asks the handlers before their item, and the last one first.
void addWithHandlers(StockList &list, const StageHost &host, QQuickItem *item, Verdict state,
                     bool ahead)
{
    const auto add = [&](QObject *object) -> StockItem & {
        StockItem &entry = list.add(item, object);
        entry.state =
            state == Verdict::Candidate && isSwitchedOff(object) ? Verdict::Disabled : state;
        entry.step = stepOf(host, item);
        entry.ahead = ahead;
        return entry;
    };
    const QObjectList handlers = handlersOf(item);
    std::for_each(handlers.rbegin(), handlers.rend(), [&](QObject *handler) {
        if (!isA(handler, Stock::HoverHandler, Stock::WheelHandler))
            add(handler);
    });
    if (!isPartOf(host, item))
        add(item).listed = takesPressesItself(item);
    else if (hasUnderlay(item))
        add(item).listed = false; // an Actor has its turn before the stock items in there
}

// The overlay takes a press beside it.
void addModalPopup(StockList &list, QQuickItem *popupItem)
{
    StockItem *entry = list.find(popupItem);
    if (!entry) {
        entry = &list.add(popupItem->parentItem());
        entry->ahead = true;
    }
    entry->modalPopup = popupItem->parent();
}

} // namespace

QQuickItem *topStockHoverAt(const StageHost &host, QQuickItem *root, QPointF scenePosition)
{
    QQuickItem *top = nullptr;
    const auto stopAt = [&](QQuickItem *item, Verdict) {
        top = !isPartOf(host, item) || hasHandlers(item) ? item : nullptr;
        return !top;
    };
    if (hasHoverItem(root))
        Search{scenePosition, Input::Hover, Search::Scope::Reachable, stopAt}.run(root);
    return top;
}

bool showsAnythingAt(QQuickItem *item, QPointF scenePosition)
{
    if (!item->isVisible() || item->opacity() == 0)
        return false;
    const bool inside = item->contains(item->mapFromScene(scenePosition));
    if (inside && !qobject_cast<Frame *>(item)
        && (paints(item) || (isInputItem(item) && !isOurs(item))))
        return true;
    if ((item->clip() && !inside) || isGroup(item))
        return false;
    const QList<QQuickItem *> children = item->childItems();
    // A control's shadow is behind it, in an item that is far larger than what it paints.
    const auto isBeyondBackground = [&] {
        const auto *background = item->property("background").value<QQuickItem *>();
        return !background || !background->contains(background->mapFromScene(scenePosition));
    };
    const bool skipsUnderlay = !inside && isA(item, Stock::Control) && isBeyondBackground();
    return std::any_of(children.begin(), children.end(), [&](QQuickItem *child) {
        return !(skipsUnderlay && child->z() < 0) && showsAnythingAt(child, scenePosition);
    });
}

StockItem *addFirstStop(StockList &list, const StageHost &host, const RouteStart &start,
                        QPointF scenePosition)
{
    const bool inStage = &start == host.routeStart();
    StockItem *stop = nullptr;
    const auto stopAt = [&](QQuickItem *item, Verdict) {
        if (!inStage && !isBeneath(item, &start))
            return true;
        stop = isPartOf(host, item) ? addIfAwaited(list, item) : &list.add(item);
        if (!stop && hasHandlers(item))
            stop = &list.add(item);
        return !stop;
    };
    Search{scenePosition, Input::Press, Search::Scope::Reachable, stopAt}.run(
        inStage ? host.routeEnd() : rootOf(host));
    return stop;
}

void listEverything(StockList &list, const StageHost &host, QPointF scenePosition)
{
    const RouteStart *start = host.routeStartAt(scenePosition);
    QQuickItem *modal = modalPopupItemOver(host.stage()->window(), scenePosition);
    if (modal && (encloses(modal, start) || isBeneath(modal, start)))
        modal = nullptr;
    const auto note = [&](QQuickItem *item, Verdict state) {
        const bool inside = host.encloses(item);
        const bool ahead = !inside && !isBeneath(item, start);
        if (modal && !encloses(modal, item) && isBeneath(item, modal))
            addModalPopup(list, std::exchange(modal, nullptr));
        if (inside && state == Verdict::Candidate && isPartOf(host, item))
            addIfAwaited(list, item);
        if (isPopupBackdrop(item) && !ahead && state == Verdict::Candidate)
            list.add(item).listed = false;
        else if (!isPopupBackdrop(item) && (!ahead || state == Verdict::Candidate))
            addWithHandlers(list, host, item, state, ahead);
        return true;
    };
    Search{scenePosition, Input::Press, Search::Scope::Everything, note}.run(rootOf(host));
}

Step stepOf(const StageHost &host, const QQuickItem *item)
{
    const bool behind = item && !host.encloses(item) && isBeneath(item, host.routeStart());
    return behind ? Step::BehindStage : Step::Scene;
}

} // namespace touchstage
