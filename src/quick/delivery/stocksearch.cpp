#include "stocksearch.h"

#include "bridge.h"
#include "items/itemtree.h"
#include "itemtraits.h"
#include "mirror/sceneitem.h"

#include <algorithm>

namespace touchstage {

namespace {

enum class Input { Press, Hover };

bool takes(const QQuickItem *item, Input input)
{
    if (input == Input::Press)
        return item->acceptedMouseButtons() || item->acceptTouchEvents();
    if (item->acceptHoverEvents())
        return isOurs(item) || !item->inherits("QQuickText");
    const QObjectList handlers = handlersOf(item);
    return std::any_of(handlers.begin(), handlers.end(), [](const QObject *handler) {
        return handler->inherits("QQuickHoverHandler") && handler->property("enabled").toBool();
    });
}

bool isUnder(const QQuickItem *item, QPointF point)
{
    if (item->contains(point))
        return true;
    const QObjectList handlers = handlersOf(item);
    return std::any_of(handlers.begin(), handlers.end(), [&](const QObject *handler) {
        const qreal m = handler->property("margin").toReal();
        return m > 0 && item->boundingRect().adjusted(-m, -m, m, m).contains(point);
    });
}

// Walks over the items in the order of Qt's own delivery, until `visit` returns false.
struct Search
{
    enum class Scope { Reachable, Everything };

    QPointF scenePosition;
    Input input;
    Scope scope;
    std::function<bool(QQuickItem *, Verdict)> visit;

    void run(QQuickItem *root) const
    {
        enter(root,
              root->parentItem() ? root->parentItem()->mapFromScene(scenePosition) : scenePosition,
              Verdict::Candidate, 0);
    }

    bool enter(QQuickItem *item, QPointF pointInParent, Verdict state, int depth) const
    {
        if (!item->isVisible() || depth > Node::maximumDepth)
            return true;
        if (input == Input::Press && !item->isEnabled() && state == Verdict::Candidate)
            state = Verdict::Disabled;
        if (scope == Scope::Reachable && state != Verdict::Candidate)
            return true;

        const bool clips = item->flags().testFlag(QQuickItem::ItemClipsChildrenToShape);
        const auto *gate = clips ? qobject_cast<const Gate *>(item) : nullptr;
        if (gate && gate->isShut()
            && (scope == Scope::Reachable || qobject_cast<const SceneItem *>(gate->owner())))
            return true;
        const QPointF point = mapFromParent(item, pointInParent);
        const bool clipped = clips && !QRectF(QPointF(), item->size()).contains(point);
        const Verdict inside = clipped ? Verdict::Clipped : state;
        const auto enterChild = [&](QQuickItem *child) {
            return enter(child, point, inside, depth + 1);
        };

        const bool descends = scope == Scope::Everything || inside == Verdict::Candidate;
        const QList<QQuickItem *> children = descends ? paintOrder(item) : QList<QQuickItem *>();
        auto child = children.crbegin();
        for (; child != children.crend() && (*child)->z() >= 0; ++child) {
            if (!enterChild(*child))
                return false;
        }
        if (takes(item, input) && isUnder(item, point) && !isCulled(item) && !visit(item, state))
            return false;
        return std::all_of(child, children.crend(), enterChild);
    }
};

bool isPartOf(const Bridge &bridge, const QQuickItem *item)
{
    return isOurs(item) && Bridge::of(item) == &bridge;
}

// Ours are no obstacle unless a stock item filters them, or they have handlers.
bool addIfAwaited(StockList &list, const Bridge &bridge, QQuickItem *item)
{
    if (item == bridge.probe() || !isFiltered(item))
        return false;
    StockItem &stop = list.add(item);
    stop.setAwaited();
    stop.listed = false;
    return true;
}

QQuickItem *rootOf(const Bridge &bridge)
{
    QQuickItem *root = bridge.stage();
    while (root->parentItem())
        root = root->parentItem();
    return root;
}

// Controls' overlay, or the item in it that dims the window.
bool isPopupBackdrop(const QQuickItem *item)
{
    return item->inherits("QQuickOverlay")
           || (item->parentItem()->inherits("QQuickOverlay") && !item->inherits("QQuickPopupItem"));
}

// Any handler makes its item seem to accept buttons.
bool takesPressesItself(const QQuickItem *item)
{
    constexpr const char *mouseOnly[] = {"QQuickMouseArea", "QQuickFlickable", "QQuickPathView",
                                         "QQuickTextInput", "QQuickTextEdit"};
    if (!hasHandlers(item))
        return isInputItem(item) && !qobject_cast<const Frame *>(item);
    return item->acceptTouchEvents()
           || std::any_of(std::begin(mouseOnly), std::end(mouseOnly),
                          [item](const char *type) { return item->inherits(type); });
}

// A MouseArea's `enabled` is its own, and not the item's.
bool isSwitchedOff(const QObject *object)
{
    return !object->property("enabled").toBool()
           || (object->inherits("QQuickFlickable") && !object->property("interactive").toBool());
}

bool hasUnderlay(const QQuickItem *item)
{
    const QList<QQuickItem *> children = item->childItems();
    return qobject_cast<const SceneItem *>(item)
           && std::any_of(children.begin(), children.end(),
                          [](const QQuickItem *child) { return child->z() < 0; });
}

// Qt asks the handlers before their item, and the last one first.
void addWithHandlers(StockList &list, const Bridge &bridge, QQuickItem *item, Verdict state)
{
    const auto add = [&](QObject *object) -> StockItem & {
        StockItem &entry = list.add(item, object);
        entry.state =
            state == Verdict::Candidate && isSwitchedOff(object) ? Verdict::Disabled : state;
        entry.step = stepOf(bridge, item);
        return entry;
    };
    const QObjectList handlers = handlersOf(item);
    std::for_each(handlers.rbegin(), handlers.rend(), [&](QObject *handler) {
        if (!handler->inherits("QQuickHoverHandler") && !handler->inherits("QQuickWheelHandler"))
            add(handler);
    });
    if (!isPartOf(bridge, item))
        add(item).listed = takesPressesItself(item);
    else if (hasUnderlay(item))
        add(item).listed = false; // an Actor has its turn before the stock items in there
}

} // namespace

Items itemsAt(QQuickItem *root, QPointF scenePosition)
{
    Items items;
    const auto collect = [&items](QQuickItem *item, Verdict) { return items.append(item), true; };
    Search{scenePosition, Input::Press, Search::Scope::Reachable, collect}.run(root);
    return items;
}

bool hasStockAt(QQuickItem *root, QPointF scenePosition)
{
    bool found = false;
    const auto stopAt = [&found](QQuickItem *item, Verdict) {
        found = !isOurs(item) || hasHandlers(item) || isFiltered(item);
        return !found;
    };
    Search{scenePosition, Input::Press, Search::Scope::Reachable, stopAt}.run(root);
    return found;
}

QQuickItem *topStockHoverAt(const Bridge &bridge, QQuickItem *root, QPointF scenePosition)
{
    QQuickItem *top = nullptr;
    const auto stopAt = [&](QQuickItem *item, Verdict) {
        top = !isPartOf(bridge, item) || hasHandlers(item) ? item : nullptr;
        return !top;
    };
    Search{scenePosition, Input::Hover, Search::Scope::Reachable, stopAt}.run(root);
    return top;
}

void listFirstStop(StockList &list, const Bridge &bridge, QPointF scenePosition)
{
    const auto stopAt = [&](QQuickItem *item, Verdict) {
        if (!isPartOf(bridge, item))
            return list.add(item), false;
        if (addIfAwaited(list, bridge, item))
            return false;
        return !hasHandlers(item) || (list.add(item), false);
    };
    const Search search{scenePosition, Input::Press, Search::Scope::Reachable, stopAt};
    search.run(bridge.isDeckOut() ? bridge.deck() : bridge.floor());
}

void listEverything(StockList &list, const Bridge &bridge, QPointF scenePosition)
{
    const auto note = [&](QQuickItem *item, Verdict state) {
        const bool inside = bridge.encloses(item);
        if (inside && state == Verdict::Candidate && isPartOf(bridge, item))
            addIfAwaited(list, bridge, item);
        if (inside || isBeneath(item, bridge.probe()))
            addWithHandlers(list, bridge, item, state);
        return true;
    };
    Search{scenePosition, Input::Press, Search::Scope::Everything, note}.run(rootOf(bridge));
}

void listAbove(StockList &list, const Bridge &bridge, QPointF scenePosition)
{
    const auto note = [&](QQuickItem *item, Verdict state) {
        if (bridge.encloses(item) || isBeneath(item, bridge.probe()))
            return false;
        if (!isPopupBackdrop(item))
            addWithHandlers(list, bridge, item, state);
        return true;
    };
    Search{scenePosition, Input::Press, Search::Scope::Reachable, note}.run(rootOf(bridge));
}

Step stepOf(const Bridge &bridge, const QQuickItem *item)
{
    const bool behind = item && !bridge.encloses(item) && isBeneath(item, bridge.probe());
    return behind ? Step::BehindStage : Step::Scene;
}

} // namespace touchstage
