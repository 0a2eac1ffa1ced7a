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
    const QObjectList handlers = handlersOf(item);
    return std::any_of(handlers.begin(), handlers.end(), [](const QObject *handler) {
        return isA(handler, Stock::HoverHandler) && !isSwitchedOff(handler);
    });
}

bool isUnder(const QQuickItem *item, QPointF point)
{
    if (item->contains(point))
        return true;
    const QObjectList handlers = handlersOf(item);
    return std::any_of(handlers.begin(), handlers.end(), [&](const QObject *handler) {
        const qreal m = marginOf(handler);
        return m > 0 && item->boundingRect().adjusted(-m, -m, m, m).contains(point);
    });
}

} // namespace

void Search::run(QQuickItem *root) const
{
    enter(root,
          root->parentItem() ? root->parentItem()->mapFromScene(scenePosition) : scenePosition,
          Verdict::Candidate, 0);
}

bool Search::enter(QQuickItem *item, QPointF pointInParent, Verdict state, int depth) const
{
    if (!item->isVisible() || depth > Node::maximumDepth)
        return true;
    if (input == Input::Press && !item->isEnabled() && state == Verdict::Candidate)
        state = Verdict::Disabled;
    if (scope == Scope::Reachable && state != Verdict::Candidate)
        return true;

    const bool clips = item->flags().testFlag(QQuickItem::ItemClipsChildrenToShape);
    const auto *blocker = clips ? qobject_cast<const InputBlocker *>(item) : nullptr;
    if (blocker && blocker->isShut()
        && (scope == Scope::Reachable || qobject_cast<const SceneItem *>(blocker->owner())))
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

bool hasTargetBehind(QQuickItem *stage, QPointF scenePosition)
{
    const auto hasTarget = [scenePosition](QQuickItem *item) {
        bool found = false;
        const auto stopAt = [&found](QQuickItem *, Verdict) { return found = true, false; };
        Search{scenePosition, Input::Press, Search::Scope::Reachable, stopAt}.run(item);
        return found;
    };
    for (QQuickItem *item = stage; QQuickItem *outer = item->parentItem(); item = outer) {
        const QList<QQuickItem *> siblings = paintOrder(outer);
        if (takes(outer, Input::Press)
            || std::any_of(std::find(siblings.rbegin(), siblings.rend(), item) + 1, siblings.rend(),
                           hasTarget))
            return true;
    }
    return hasHandlers(stage);
}

} // namespace touchstage
