#include "dropsearch.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "modal/stagelookup.h"
#include "modal/windowstack.h"
#include "qt/controls/popups.h"
#include "qt/itemtraits.h"
#include "qt/scrollviews.h"
#include "qt/stockproperties.h"
#include "stage/stocksearch.h"
#include "viewport.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// What one Stage has under the finger.
struct DropFinding
{
    StageHost *host = nullptr;
    Node *node = nullptr;       // null if it is a cover that takes nothing
    QQuickItem *item = nullptr; // null if it is only the Stage's background

    bool isAbove(const DropFinding &other) const
    {
        return item ? !other.item || isBeneath(other.item, item)
                    : !other.item && (!other.host || other.host->encloses(host->stage()));
    }
};

DropFinding topmostFinding(const WindowStack &stages, const DragSession &session, QPointF position)
{
    DropFinding top;
    for (StageHost *host : fromTop(stages.hosts())) {
        if (!host || !host->spans(position))
            continue;
        Scene &scene = host->router().scene();
        const QPointF point = host->stage()->mapFromScene(position);
        Node *node = session.nodeAt(scene, point);
        const Node *seen = node ? node : scene.coverAt(point);
        const DropFinding finding{host, node,
                                  seen && seen->parent() ? host->itemFor(seen) : nullptr};
        if (seen && finding.isAbove(top))
            top = finding;
    }
    if (QQuickItem *shield = stages.detachedPopups().shieldAbove(top.item, position, false))
        return {top.host, nullptr, shield};
    return top;
}

QQuickItem *topStockItemAt(QQuickWindow &window, QPointF position, const QQuickItem *carried)
{
    for (QQuickItem *item : itemsAt(window.contentItem(), position)) {
        if (!isOurs(item) && takesPressesItself(item) && !isPopupBackdrop(item)
            && !(carried && encloses(carried, item)))
            return item;
    }
    return nullptr;
}

// A stock item above the hit takes the place of it, and leaves the drag to the Actors around
// itself.
Node *nodeBeside(const DropFinding &finding, QQuickItem *stock)
{
    const QQuickItem *own = finding.item ? finding.item : finding.host->routeEnd();
    if (!stock || !isBeneath(own, stock))
        return finding.node;
    if (!finding.host->encloses(stock))
        return nullptr;
    Node &root = finding.host->router().scene().root();
    for (QQuickItem *outer = stock; outer; outer = outer->parentItem()) {
        if (isActor(outer) && static_cast<SceneItem *>(outer)->node().scene() == root.scene())
            return &static_cast<SceneItem *>(outer)->node();
    }
    return &root;
}

// How fast to scroll along one axis, in the item's pixels a second: faster, nearer to the edge.
qreal edgeSpeed(qreal position, qreal length, qreal windowPixel)
{
    constexpr qreal widestEdge = 40;
    constexpr qreal fastest = 800;
    const qreal edge = std::min(widestEdge * windowPixel, length / 4);
    const auto depth = [edge](qreal distance) { return std::max(0.0, 1 - distance / edge); };
    return edge > 0 ? (depth(length - position) - depth(position)) * fastest * windowPixel : 0;
}

// A ScrollView's bars and padding are at its edges, and are outside its Flickable.
QQuickItem *scrolledBy(QQuickItem *item)
{
    QQuickItem *flickable = isA(item, Stock::ScrollView) ? contentItemOf(item) : nullptr;
    return flickable ? flickable : item;
}

bool scrollIfAtEdge(QQuickItem *item, QPointF position, qreal seconds)
{
    auto *viewport = qobject_cast<Viewport *>(item);
    const QPointF point = item->mapFromScene(position);
    if ((!viewport && !item->filtersChildMouseEvents()) || !item->contains(point))
        return false;
    const qreal pixel = QLineF(point, item->mapFromScene(position + QPointF(1, 0))).length();
    const QPointF way = QPointF(edgeSpeed(point.x(), item->width(), pixel),
                                edgeSpeed(point.y(), item->height(), pixel))
                        * seconds;
    return !way.isNull()
           && (viewport ? viewport->scrollBy(way) : scrollFlickable(scrolledBy(item), way));
}

} // namespace

void moveSession(DragSession &session, const QQuickItem &stage, const Touch &touch)
{
    QQuickWindow *window = stage.window();
    const WindowStack *stages = WindowStack::find(window);
    const QPointF position = stage.mapToScene(touch.position);
    const DropFinding finding = stages ? topmostFinding(*stages, session, position) : DropFinding();
    if (!finding.node || (finding.item && stages->isBlocked(finding.item)))
        return session.moveTo(nullptr, touch);

    const QTransform toHost = stage.itemTransform(finding.host->stage(), nullptr);
    Touch local = touch;
    if (finding.host->stage() != &stage) {
        local.position = toHost.map(touch.position);
        local.start = toHost.map(touch.start);
        local.delta = local.position - toHost.map(touch.previous());
        local.velocity = toHost.map(touch.velocity) - toHost.map(QPointF());
    }
    session.moveTo(nodeBeside(finding, topStockItemAt(*window, position, itemOf(session.carried))),
                   local);
}

QQuickItem *scrollAtEdge(const DragSession &session, QQuickWindow &window, QPointF position,
                         qreal seconds)
{
    const WindowStack *stages = WindowStack::find(&window);
    if (!stages)
        return nullptr;
    const DropFinding finding = topmostFinding(*stages, session, position);
    QQuickItem *top = topStockItemAt(window, position, itemOf(session.carried));
    if (!top || (finding.item && isBeneath(top, finding.item)))
        top = finding.node ? finding.item : nullptr;
    // Those around a cover are beneath it.
    for (QPointer<QQuickItem> item = top; item && !stages->isBlocked(item);
         item = item->parentItem()) {
        if (scrollIfAtEdge(item, position, seconds) || !item)
            return scrolledBy(item);
        if (isActor(item) && static_cast<SceneItem *>(item.data())->node().isOpaque())
            break;
    }
    return nullptr;
}

} // namespace touchstage
