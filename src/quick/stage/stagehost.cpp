#include "stagehost.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "mirror/itemnode.h"
#include "mirror/mirror.h"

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

} // namespace

// The ModalRoot comes first so that it hears first when the Stage is shown or hidden.
StageHost::StageHost(QQuickItem *stage)
    : m_stage(stage),
      m_routeEnd(new RouteEnd(stage, *this)),
      m_modalRoot(new ModalRoot(m_routeEnd, *this)),
      m_routeStart(new RouteStart(m_modalRoot, *this)),
      m_grabHolders{new GrabHolder(GrabHolder::Grip::Stealable, m_routeEnd, *this),
                    new GrabHolder(GrabHolder::Grip::Exclusive, m_routeEnd, *this)},
      m_blocker(new InputBlocker(m_routeEnd, stage))
{
    mirror::setRoot(m_routeEnd, &m_router.scene().root());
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
    m_modalRoot->setParentItem(m_routeEnd);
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
    m_blocker->fit(size);
    Q_EMIT resized();
    m_router.scene().root().setVisible(m_stage->isVisible() && m_stage->isEnabled());
}

bool StageHost::encloses(const QQuickItem *item) const
{
    return touchstage::encloses(m_routeEnd, item) || touchstage::encloses(m_modalRoot, item);
}

bool StageHost::spans(QPointF scenePosition) const
{
    if (!m_stage->isVisible() || !m_routeStart->isWithin(m_routeStart->mapFromScene(scenePosition)))
        return false;
    for (const QQuickItem *outer = m_modalRoot->parentItem(); outer; outer = outer->parentItem()) {
        const bool clips =
            outer != m_stage && outer->flags().testFlag(QQuickItem::ItemClipsChildrenToShape);
        if (clips && !outer->boundingRect().contains(outer->mapFromScene(scenePosition)))
            return false;
    }
    return true;
}

QQuickItem *StageHost::itemFor(const Node *node) const
{
    while (node && node->parent() && !itemOf(node))
        node = node->parent();
    return node && !node->parent() && node->scene() ? m_routeEnd : itemOf(node);
}

bool StageHost::hasStakeAt(QPointF point)
{
    Scene &scene = m_router.scene();
    return !m_router.dispatcher().delegates().empty() || !m_router.afterStage().processors().empty()
           || scene.root().firstListener() || scene.hit(point) || scene.coverAt(point);
}

Touch StageHost::localize(Touch touch) const
{
    touch.position = m_stage->mapFromScene(touch.position);
    return touch;
}

bool StageHost::takesHoverAt(QPointF scenePosition) const
{
    return m_hoverPosition && (scenePosition - *m_hoverPosition).manhattanLength() < 1;
}

void StageHost::setRouteObserver(std::function<void(const Route &)> observer)
{
    m_observed = bool(observer);
    m_router.setRouteObserver(std::move(observer));
}

bool StageHost::startsRouteAt(QPointF point) const
{
    return delivery()
           && (m_qt->isOffering()
               || (m_hoverPosition && takesHoverAt(m_routeStart->mapToScene(point))));
}

bool StageHost::endsRouteAt(QPointF point)
{
    return delivery() && m_qt->isOffering() && (m_qt->pointCount() == 1 || hasStakeAt(point));
}

bool StageHost::filterChild(QQuickItem *target, QEvent *event)
{
    return delivery() && m_qt->childFilter(target, event);
}

} // namespace touchstage
