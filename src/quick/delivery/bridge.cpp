#include "bridge.h"

#include "items/itemtree.h"
#include "mirror/itemnode.h"
#include "mirror/mirror.h"
#include "modalhost.h"
#include "windowhook.h"

namespace touchstage {

using Role = Surface::Role;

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

// The Deck is the Floor's first child so that it hears first when the Stage is shown or hidden.
Bridge::Bridge(QQuickItem *stage)
    : m_stage(stage),
      m_floor(new Surface(Role::Floor, stage, *this)),
      m_deck(new Surface(Role::Deck, m_floor, *this)),
      m_probe(new Surface(Role::Probe, m_deck, *this)),
      m_keeper(new Surface(Role::Keeper, m_floor, *this)),
      m_sink(new Surface(Role::Sink, m_floor, *this)),
      m_gate(new Gate(m_floor, stage))
{
    constexpr qreal justBeneathOverlay = 999999;
    m_deck->setZ(justBeneathOverlay);
    m_deck->keepHome();
    m_probe->setFlag(QQuickItem::ItemAcceptsDrops, false);
    mirror::setRoot(m_floor, &m_router.scene().root());
    m_modals = std::make_unique<ModalHost>(*this);
    m_move.watch(stage);
    connect(&m_move, &WindowMove::finished, this, &Bridge::finishMove);
    update();
}

Bridge::~Bridge()
{
    m_dying = true;
    m_router.setRouteObserver({});
    m_move.disconnect(this);
    setWindow(nullptr);
    finishMove();
    m_modals->dismantle();
    m_deck->setParentItem(m_floor);
    for (Node *child : m_router.scene().root().children())
        child->remove();
    mirror::setRoot(m_floor, nullptr);
}

Bridge *Bridge::of(const QQuickItem *item)
{
    for (const QQuickItem *outer = item; outer; outer = homeOf(outer)) {
        if (const auto *surface = qobject_cast<const Surface *>(outer))
            return surface->bridge();
        const QList<QQuickItem *> children =
            outer == item ? item->childItems() : QList<QQuickItem *>();
        const auto *floor =
            children.isEmpty() ? nullptr : qobject_cast<Surface *>(children.first());
        if (floor && floor->owner() == item)
            return floor->bridge();
    }
    return nullptr;
}

WindowHook *Bridge::hook() const
{
    // A window that is being destroyed has no root, and its items have yet to hear of it.
    return m_hook && m_hook->root() ? m_hook.data() : nullptr;
}

// Runs no handler, since Qt is in the middle of the move.
void Bridge::setWindow(QQuickWindow *window)
{
    if (WindowHook *before = std::exchange(m_hook, nullptr)) {
        m_leftWindow = true;
        before->remove(*this);
        dropLostFocus(before->window());
    }
    // The last cancels of a dying Stage run handlers, and those may move it.
    if (window && !m_dying) {
        m_hook = &WindowHook::of(*window);
        m_hook->add(*this);
    }
}

void Bridge::finishMove()
{
    const QPointer<Bridge> alive = this;
    if (std::exchange(m_leftWindow, false)) {
        m_router.cancelAll(CancelReason::Removed);
        if (alive)
            m_router.mouseLeave();
    }
    if (alive)
        m_modals->windowChanged();
}

void Bridge::update()
{
    const QSizeF size = m_stage->size();
    m_router.scene().setSize(size);
    m_floor->setSize(size);
    m_gate->fit(size);
    m_modals->fit();
    m_router.scene().root().setVisible(m_stage->isVisible() && m_stage->isEnabled());
}

void Bridge::cancelStockGestures(QQuickItem *subtree)
{
    if (m_hook)
        m_hook->cancelStockGestures(*this, subtree);
}

bool Bridge::encloses(const QQuickItem *item) const
{
    return touchstage::encloses(m_floor, item) || touchstage::encloses(m_deck, item);
}

bool Bridge::spans(QPointF scenePosition) const
{
    if (!m_stage->isVisible()
        || !m_probe->QQuickItem::contains(m_probe->mapFromScene(scenePosition)))
        return false;
    for (const QQuickItem *outer = m_deck->parentItem(); outer; outer = outer->parentItem()) {
        const bool clips =
            outer != m_stage && outer->flags().testFlag(QQuickItem::ItemClipsChildrenToShape);
        if (clips && !outer->boundingRect().contains(outer->mapFromScene(scenePosition)))
            return false;
    }
    return true;
}

QQuickItem *Bridge::itemFor(const Node *node) const
{
    while (node && node->parent() && !itemOf(node))
        node = node->parent();
    return node && !node->parent() && node->scene() ? m_floor : itemOf(node);
}

QQuickItem *Bridge::coverItemFor(const Node *cover) const
{
    QQuickItem *item = itemFor(cover);
    const QQuickItem *modal = m_modals->topModal();
    const bool unseen = !m_stage->isEnabled() || (modal && !modal->isVisible());
    if (unseen && m_modals->isBlocking() && (!item || isBeneath(item, m_modals->guardLine())))
        return m_modals->guardLine();
    return item;
}

void Bridge::setTakesHoverAt(std::optional<QPointF> scenePosition)
{
    m_hoverPosition = scenePosition;
}

bool Bridge::takesHoverAt(QPointF probePosition) const
{
    return m_hoverPosition
           && (m_probe->mapToScene(probePosition) - *m_hoverPosition).manhattanLength() < 1;
}

void Bridge::setRouteObserver(std::function<void(const Route &)> observer)
{
    m_observed = bool(observer);
    m_router.setRouteObserver(std::move(observer));
}

} // namespace touchstage
