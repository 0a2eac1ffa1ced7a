#include "stagehost.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "itemsearch.h"
#include "mirror/itemnode.h"
#include "mirror/mirror.h"
#include "qt/controls/popups.h"

namespace touchstage {

namespace {

// A modal that opens just as Qt takes the Stage out of its window leaves that window with a focus
// item that is no longer its own, and that may be deleted.
void dropLostFocus(const QQuickWindow &window)
{
    const QQuickItem *focus = window.activeFocusItem();
    if (window.contentItem() && focus && focus->window() != &window) {
        QQuickItem standIn(window.contentItem());
        standIn.forceActiveFocus();
    }
}

// A shut InputBlocker has a transform that moves it far away. That counts here, unlike in
// mapFromParent(), so that nothing in it is hit.
QPointF mapToParent(QQuickItem *item, QPointF point)
{
    QQmlListProperty<QQuickTransform> list = item->transform();
    const bool isShifted = item->scale() == 1 && item->rotation() == 0 && list.count(&list) == 0;
    return isShifted ? point + item->position() : item->mapToItem(item->parentItem(), point);
}

} // namespace

StageHost::StageHost(QQuickItem *stage)
    : m_stage(stage),
      m_routeEnd(new RouteEnd(stage, *this)),
      m_grabHolders{new GrabHolder(GrabHolder::Grip::Stealable, m_routeEnd, *this),
                    new GrabHolder(GrabHolder::Grip::Exclusive, m_routeEnd, *this)},
      m_blocker(new InputBlocker(m_routeEnd, stage)),
      m_routeStart(new RouteStart(m_routeEnd, *this))
{
    mirror::setRoot(m_routeEnd, &m_router.scene().root());
    m_router.scene().setWindowMapping([stage] { return stage->itemTransform(nullptr, nullptr); });
    m_move.watch(stage);
    connect(&m_move, &WindowMove::finished, this, &StageHost::finishMove);
}

void StageHost::beginDestruction()
{
    m_dying = true;
    m_router.setRouteObserver({});
    m_move.disconnect(this);
    setDelivery(nullptr);
    finishMove();
}

void StageHost::releaseNodes()
{
    for (Node *child : m_router.scene().root().children())
        child->remove();
    mirror::setRoot(m_routeEnd, nullptr);
}

StageHost *StageHost::ofMarker(const QQuickItem *item)
{
    const auto *marker = qobject_cast<const Marker *>(item);
    auto *host = marker ? static_cast<StageHost *>(marker->markerOwner()) : nullptr;
    return host && !host->m_dying ? host : nullptr;
}

StageHost *StageHost::of(const QQuickItem *item)
{
    if (const auto *end = item ? qobject_cast<RouteEnd *>(item->childItems().value(0)) : nullptr)
        return ofMarker(end);
    while (item && !qobject_cast<const Marker *>(item))
        item = homeOf(item);
    return ofMarker(item);
}

StageHost::Hosts StageHost::around(const QQuickItem *item)
{
    Hosts hosts;
    for (; item; item = item->parentItem()) {
        StageHost *host = ofMarker(item);
        if (host && (hosts.isEmpty() || hosts.last() != host))
            hosts.append(host);
    }
    return hosts;
}

void StageHost::setDelivery(QtDelivery *qt)
{
    if (const QtDelivery *before = std::exchange(m_qt, nullptr)) {
        m_leftWindow = true;
        Q_EMIT left();
        dropLostFocus(before->window());
    }
    m_qt = qt;
}

void StageHost::finishMove()
{
    if (std::exchange(m_leftWindow, false)
        && !survives(
            this, [&] { m_router.cancelAll(CancelReason::Removed); },
            [&] { m_router.mouseLeave(); }))
        return;
    Q_EMIT windowChanged();
}

void StageHost::update()
{
    const QSizeF size = m_stage->size();
    m_router.scene().setSize(size);
    m_routeEnd->setSize(size);
    m_routeStart->setSize(size);
    m_blocker->fit(size);
    Q_EMIT resized();
    m_router.scene().root().setVisible(m_stage->isVisible() && m_stage->isEnabled());
}

bool StageHost::encloses(const QQuickItem *item) const
{
    for (; item && item != m_routeEnd; item = item->parentItem()) {
        if (const auto *root = qobject_cast<const ModalRoot *>(item);
            root && root->markerOwner() == this)
            return true;
    }
    return item;
}

bool StageHost::spans(QPointF scenePosition) const
{
    return spans(scenePosition, m_stage->mapFromScene(scenePosition));
}

bool StageHost::spans(QPointF scenePosition, QPointF point) const
{
    if (!m_stage->isVisible())
        return false;
    if (routeStartAt(scenePosition) != m_routeStart)
        return true;
    if (!m_routeStart->isWithin(point))
        return false;
    // Qt's mapping goes through every ancestor, so each one starts from the point of the last.
    QQuickItem *mapped = m_stage;
    for (const QQuickItem *outer = m_stage->parentItem(); outer; outer = outer->parentItem()) {
        if (!outer->clip())
            continue;
        for (; mapped != outer; mapped = mapped->parentItem())
            point = mapToParent(mapped, point);
        if (!outer->boundingRect().contains(point))
            return false;
    }
    return true;
}

RouteStart *StageHost::topRouteStart() const
{
    return m_upperStarts.value(0) ? m_upperStarts.first().data() : m_routeStart;
}

RouteStart *StageHost::routeStartAt(QPointF scenePosition) const
{
    for (RouteStart *start : m_upperStarts) {
        if (start && start->isAt(scenePosition))
            return start;
    }
    return m_routeStart;
}

QQuickItem *StageHost::itemFor(const Node *node) const
{
    while (node && node->parent() && !itemOf(node))
        node = node->parent();
    return node && !node->parent() && node->scene() ? m_routeEnd : itemOf(node);
}

bool StageHost::hasReceiverAt(QPointF point)
{
    Scene &scene = m_router.scene();
    return !m_router.dispatcher().delegates().empty() || !m_router.afterStage().processors().empty()
           || scene.root().firstListener() || scene.hit(point) || scene.coverAt(point);
}

bool StageHost::mayHaveReceiverAt(QPointF point)
{
    return !m_router.scene().root().childrenIn({point, QSizeF(0, 0)}).empty()
           || hasReceiverAt(point);
}

Touch StageHost::localize(Touch touch) const
{
    touch.position = m_stage->mapFromScene(touch.position);
    return touch;
}

void StageHost::takeHoverAt(QPointF scenePosition, RouteStart *start)
{
    if (start)
        start->joinHoverDelivery();
    m_hoverPosition = scenePosition;
    m_hoverStart = start;
}

bool StageHost::takesHoverAt(QPointF scenePosition) const
{
    return m_hoverStart && (scenePosition - m_hoverPosition).manhattanLength() < 1;
}

void StageHost::setRouteObserver(std::function<void(const Route &)> observer)
{
    m_observed = bool(observer);
    m_router.setRouteObserver(std::move(observer));
}

bool StageHost::startsRouteAt(const RouteStart &start, QPointF point)
{
    if (!delivery())
        return false;
    if (m_qt->isOffering() && &start == m_routeStart)
        return !isLooseInOverlay(m_stage) || hasReceiverAt(point);
    if (m_qt->isOffering())
        return !start.appliesAt || start.appliesAt(start.mapToScene(point));
    return &start == m_hoverStart && takesHoverAt(start.mapToScene(point));
}

bool StageHost::endsRouteAt(QPointF point)
{
    // If RouteEnd were Qt's last target, Qt would send the resting fingers to the taker again.
    return delivery() && m_qt->isOffering() && mayHaveReceiverAt(point)
           && hasTargetBehind(m_stage, point) && hasReceiverAt(point);
}

bool StageHost::filterChild(QQuickItem *target, QEvent *event)
{
    return delivery() && m_qt->childFilter(target, event);
}

} // namespace touchstage
