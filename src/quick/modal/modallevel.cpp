#include "modallevel.h"

#include "accessibility.h"
#include "items/itemtree.h"
#include "items/treeplace.h"
#include "qt/controls/popups.h"
#include "stage/stocksearch.h"

namespace touchstage {

namespace {

int movingLevels = 0;

bool isInShutBlocker(const QQuickItem *item)
{
    const QQuickItem *frame = item->parentItem();
    const auto *blocker = qobject_cast<InputBlocker *>(frame ? frame->parentItem() : nullptr);
    return blocker && blocker->isShut();
}

QQuickItem *childAround(const QQuickItem *parent, QQuickItem *item)
{
    while (item && item->parentItem() != parent)
        item = item->parentItem();
    return item;
}

} // namespace

ModalLevel::ModalLevel(Kind kind, StageHost &host, QQuickItem *item)
    : ModalRoot(host.routeEnd(), host),
      m_kind(kind),
      m_item(item),
      m_start(new RouteStart(this, host)),
      m_serial(nextSerial())
{
    // So that it hears before the content when the Stage is shown or hidden.
    stackBefore(host.routeStart());
    m_start->setVisible(false);
    if (kind == Kind::Window || kind == Kind::Seal) {
        m_backdrop = new Backdrop(this, host);
        m_backdrop->setModal(item);
        m_blocker = m_backdrop->blocker();
    } else if (kind == Kind::Foreground) {
        m_blocker = new InputBlocker(this, host.stage());
        concealWhileShut(m_blocker);
    }
    m_start->appliesAt = [this](QPointF point) {
        return isModal() || !itemsAt(m_blocker, point).isEmpty();
    };
}

ModalLevel *ModalLevel::around(const QQuickItem *item)
{
    while (item && !qobject_cast<const ModalLevel *>(item))
        item = item->parentItem();
    return static_cast<ModalLevel *>(const_cast<QQuickItem *>(item));
}

bool ModalLevel::isInLeavingOrSuspended(const QQuickItem *item)
{
    const ModalLevel *level = around(item);
    return level
           && (level->settings.leaving || level->isSuspended()
               || isInLeavingOrSuspended(level->owner()));
}

bool ModalLevel::isAnyMoving()
{
    return movingLevels > 0;
}

bool ModalLevel::coversWholeWindow() const
{
    if (!place.out || !place.coversWindow)
        return false;
    const QQuickItem *extent = place.extent;
    return !extent
           || (window()
               && extent->mapRectToScene(extent->boundingRect())
                      .toAlignedRect()
                      .contains(QRect({}, window()->size())));
}

bool ModalLevel::reaches(const QQuickItem *item) const
{
    if (coversWholeWindow())
        return true;
    // A popup is covered as a whole. A Drawer begins off the window, beyond any dimmer.
    const QQuickItem *popupItem = popupItemAround(item);
    return (popupItem && (place.coversWindow || isInShutBlocker(popupItem)))
           || areaOf(item).intersects(m_backdrop->boundingRect());
}

bool ModalLevel::hides(const QQuickItem *item) const
{
    return m_backdrop->boundingRect().contains(areaOf(item));
}

// In the backdrop's coordinates. An item with no size, or that is clipped away, counts as the
// nearest one around it that shows.
QRectF ModalLevel::areaOf(const QQuickItem *item) const
{
    QRectF seen;
    for (; item && seen.isEmpty(); item = item->parentItem())
        seen = clippedBy(item->parentItem(), item->mapRectToScene(item->boundingRect()));
    return m_backdrop->mapRectFromScene(seen);
}

QQuickItem *ModalLevel::dueParent() const
{
    const auto *host = static_cast<StageHost *>(markerOwner());
    const QtDelivery *qt = place.out ? host->delivery() : nullptr;
    return qt ? qt->root() : host->routeEnd();
}

bool ModalLevel::isDueEnabled() const
{
    return !isSuspended() && (!m_transform || owner()->isEnabled());
}

bool ModalLevel::isInPlace() const
{
    return !m_moving && parentItem() == dueParent() && m_enabled == isDueEnabled();
}

// Qt loses count of an item's windows if a handler moves it while it is already moving.
void ModalLevel::takePlace()
{
    m_moveIsDue = true;
    if (!std::exchange(m_moving, true)) {
        const QScopedValueRollback counted(movingLevels, movingLevels + 1);
        while (std::exchange(m_moveIsDue, false)) {
            if (!survives(this, [&] { moveOnce(); }))
                return;
        }
        m_moving = false;
    }
    m_enabled = isDueEnabled();
    setEnabled(m_enabled);
}

void ModalLevel::moveOnce()
{
    const auto *host = static_cast<StageHost *>(markerOwner());
    QQuickItem *parent = dueParent();
    const bool leaves = parent != host->routeEnd();
    // A window that is being destroyed has no root, and is going through the root's children.
    if (parentItem() == parent
        || (m_window && !m_window->contentItem() && !host->isBeingDestroyed()))
        return;
    m_window = leaves ? parent->window() : nullptr;
    m_transform = leaves ? std::make_unique<FollowTransform>() : nullptr;
    if (m_transform) {
        m_transform->appendToItem(this);
        m_transform->follow(owner());
    }
    setFiltersChildMouseEvents(leaves);

    const QPointer<QQuickItem> focus = focusItemOf(window());
    const bool keepsFocus = (m_kind == Kind::Foreground || isModeless()) && encloses(this, focus);
    // It must lose its window before the Stage does, whose cancels may move the focus.
    QQuickItem *next = leaves ? childAround(parent, owner()) : host->routeStart();
    if (putAt(this, {parent, next}) && keepsFocus && focus && focus->isVisible())
        giveFocus(focus);
}

void ModalLevel::fit()
{
    const QQuickItem *stage = owner();
    QRectF area = stage->boundingRect();
    if (m_transform && stage->window()) {
        m_transform->follow(stage);
        if (place.coversWindow && place.extent)
            area |= stage->mapRectFromItem(place.extent, place.extent->boundingRect());
        else if (place.coversWindow)
            area |= stage->mapRectFromScene(QRectF(QPointF(), stage->window()->size()));
    }
    setOpacity(isSuspended() ? 0 : m_transform ? opacityInWindow(stage) : 1);
    setSize(stage->size());
    m_start->setPosition(area.topLeft());
    m_start->setSize(area.size());
    if (m_backdrop)
        m_backdrop->fit(isModal() ? area : QRectF(), stage->size());
    else if (m_blocker)
        m_blocker->fit(stage->size());
}

} // namespace touchstage
