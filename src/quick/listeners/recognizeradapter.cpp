#include "recognizeradapter.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "qt/itemtraits.h"
#include "qt/scrollviews.h"
#include "stage/stagehost.h"

#include <touchstage/scene.h>

#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>
#include <QtQuick/QQuickWindow>

namespace touchstage {

GestureThresholds platformThresholds(const Touch &touch)
{
    const QStyleHints *hints = QGuiApplication::styleHints();
    const bool isFinger = touch.deviceType == QInputDevice::DeviceType::TouchScreen;
    const int distance =
        isFinger ? hints->touchDoubleTapDistance() : hints->mouseDoubleClickDistance();
    return {qreal(hints->startDragDistance()), qreal(distance), hints->mouseDoubleClickInterval(),
            hints->mousePressAndHoldInterval()};
}

GestureThresholds dragThresholds(const Touch &touch, const Node *node)
{
    GestureThresholds thresholds = platformThresholds(touch);
    thresholds.slop *= leastScaleOfViewsAround(itemOf(node));
    return thresholds;
}

WindowClock &clockOf(QObject *object)
{
    const QQuickItem *item = itemOf(object);
    return WindowClock::of(item ? item->window() : nullptr);
}

bool isDragOfInnerStockItem(const Event &event, const Node *node)
{
    if (!node || !node->scene())
        return false;
    const QLineF way =
        node->scene()->windowTransform().map(QLineF(event.touch.start, event.touch.position));
    for (const Node *inner = event.target; inner && inner != node; inner = inner->parent()) {
        const QQuickItem *item = itemOf(inner);
        if (item && takesDrag(item, way.p2() - way.p1()) && !isInActorGroup(item))
            return true;
    }
    return false;
}

bool isClippedAtStage(const Node &node, QPointF point)
{
    const QQuickItem *item = itemOf(&node);
    const StageHost *host = StageHost::of(item);
    // What has moved to the window's root is out of their reach.
    if (!host || !encloses(host->stage(), item))
        return false;
    const QQuickItem *stage = host->stage();
    for (const QQuickItem *outer = stage; outer; outer = outer->parentItem()) {
        const QPointF there =
            outer->clip() && outer != stage ? stage->mapToItem(outer, point) : point;
        if (outer->scale() == 0 || (outer->clip() && !outer->clipRect().contains(there)))
            return true;
    }
    return false;
}

} // namespace touchstage
