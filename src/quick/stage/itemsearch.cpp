#include "itemsearch.h"

#include "inputblocker.h"
#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "qt/itemtraits.h"
#include "qt/stockproperties.h"

#include <algorithm>

namespace touchstage {

namespace {

bool takes(const QQuickItem *item, Input input)
{
    if (input == Input::Press)
        return item->acceptedMouseButtons() || item->acceptTouchEvents();
    if (item->acceptHoverEvents())
        return isOurs(item) || !isA(item, Stock::Text);
    return anyHandlerOf(item, [](const QObject *handler) {
        return isA(handler, Stock::HoverHandler) && !isSwitchedOff(handler);
    });
}

bool isUnder(const QQuickItem *item, QPointF point)
{
    return item->contains(point) || anyHandlerOf(item, [&](const QObject *handler) {
               const qreal m = marginOf(handler);
               return m > 0 && item->boundingRect().adjusted(-m, -m, m, m).contains(point);
           });
}

// Needs no geometry and no order, and so costs a fraction of a Search.
template<typename Predicate>
bool anyReachable(const QQuickItem *item, Predicate predicate, int depth = 0)
{
    const bool clips = item->flags().testFlag(QQuickItem::ItemClipsChildrenToShape);
    if (const auto *blocker = clips ? qobject_cast<const InputBlocker *>(item) : nullptr;
        blocker && blocker->isShut())
        return false;
    if (predicate(item) || depth > Node::maximumDepth)
        return true;
    const QList<QQuickItem *> children = item->childItems();
    for (const QQuickItem *child : children) {
        if (child->isVisible() && anyReachable(child, predicate, depth + 1))
            return true;
    }
    return false;
}

} // namespace

bool Search::run(QQuickItem *root) const
{
    const QQuickItem *parent = root->parentItem();
    return !root->isVisible()
           || enter(root, parent ? parent->mapFromScene(scenePosition) : scenePosition,
                    Verdict::Candidate, 0);
}

bool Search::enter(QQuickItem *item, QPointF pointInParent, Verdict state, int depth) const
{
    if (input == Input::Press && state == Verdict::Candidate && !item->isEnabled())
        state = Verdict::Disabled;
    if ((scope == Scope::Reachable && state != Verdict::Candidate) || depth > Node::maximumDepth)
        return true;

    const bool clips = item->flags().testFlag(QQuickItem::ItemClipsChildrenToShape);
    const auto *blocker = clips ? qobject_cast<const InputBlocker *>(item) : nullptr;
    if (blocker && blocker->isShut()
        && (scope == Scope::Reachable || qobject_cast<const SceneItem *>(blocker->owner())))
        return true;
    const QList<QQuickItem *> all = item->childItems();
    const bool isTaker = takes(item, input);
    if (all.isEmpty() && !isTaker)
        return true;
    const QPointF point = mapFromParent(item, pointInParent);
    const Verdict inside =
        clips && !QRectF({}, item->size()).contains(point) ? Verdict::Clipped : state;

    struct Child
    {
        QQuickItem *item;
        qreal z;
        bool operator<(const Child &other) const { return z < other.z; }
    };
    QVarLengthArray<Child, 8> children;
    if (scope == Scope::Everything || inside == Verdict::Candidate) {
        for (QQuickItem *child : all) {
            if (child->isVisible())
                children.append({child, child->z()});
        }
    }
    if (!std::is_sorted(children.begin(), children.end()))
        std::stable_sort(children.begin(), children.end());

    const auto enterChild = [&](const Child &child) {
        return enter(child.item, point, inside, depth + 1);
    };
    auto child = children.crbegin();
    for (; child != children.crend() && child->z >= 0; ++child) {
        if (!enterChild(*child))
            return false;
    }
    if (isTaker && isUnder(item, point) && !isCulled(item) && !visit(item, state))
        return false;
    return child == children.crend() || std::all_of(child, children.crend(), enterChild);
}

Items itemsAt(QQuickItem *root, QPointF scenePosition)
{
    Items items;
    const auto collect = [&items](QQuickItem *item, Verdict) { return items.append(item), true; };
    Search{scenePosition, Input::Press, Search::Scope::Reachable, collect}.run(root);
    return items;
}

bool hasHoverItem(const QQuickItem *root)
{
    return anyReachable(root, [](const QQuickItem *item) {
        return item->acceptHoverEvents() ? takes(item, Input::Hover) : hasHandlers(item);
    });
}

bool hasStockItem(const QQuickItem *root)
{
    return anyReachable(root, [](const QQuickItem *item) {
        return isStockFilter(item)
               || (takes(item, Input::Press) && (!isOurs(item) || hasHandlers(item)));
    });
}

bool hasStockAt(QQuickItem *root, QPointF scenePosition)
{
    const auto isOnlyOurs = [](QQuickItem *item, Verdict) {
        return isOurs(item) && !hasHandlers(item) && !isFiltered(item);
    };
    return !Search{scenePosition, Input::Press, Search::Scope::Reachable, isOnlyOurs}.run(root);
}

bool hasTargetBehind(QQuickItem *stage, QPointF point)
{
    for (const QQuickItem *outer = stage; (outer = outer->parentItem());) {
        if (takes(outer, Input::Press))
            return true;
    }
    const QPointF scenePosition = stage->mapToScene(point);
    const auto hasTarget = [scenePosition](QQuickItem *item) {
        const auto stop = [](QQuickItem *, Verdict) { return false; };
        return !Search{scenePosition, Input::Press, Search::Scope::Reachable, stop}.run(item);
    };
    for (QQuickItem *item = stage; QQuickItem *outer = item->parentItem(); item = outer) {
        const QList<QQuickItem *> siblings = paintOrder(outer);
        if (std::any_of(std::find(siblings.rbegin(), siblings.rend(), item) + 1, siblings.rend(),
                        hasTarget))
            return true;
    }
    return hasHandlers(stage);
}

} // namespace touchstage
