#include "detachedpopups.h"

#include "accessibility.h"
#include "items/itemtree.h"
#include "items/treeplace.h"
#include "qt/controls/popupwatch.h"

namespace touchstage {

namespace {

// The dimmer and the item, as far as they are in that parent.
void moveParts(const OpenPopup &open, const QQuickItem *from, const TreePlace &to)
{
    for (const QPointer<QQuickItem> &part : {open.dimmer, open.item}) {
        if (part && to.parent && part->parentItem() == from)
            putAt(part, to);
    }
}

} // namespace

// It is deleted later, because Qt may be delivering hover to a list of items that includes it.
void DetachedPopups::Container::dropShield()
{
    if (QQuickItem *old = std::exchange(shield, nullptr)) {
        old->deleteLater();
        old->setVisible(false);
    }
}

bool DetachedPopups::isShut(const QQuickItem *popupItem) const
{
    const auto found = m_containers.find(popupItem);
    return found != m_containers.end() && found->second.blocker && found->second.blocker->isShut();
}

QQuickItem *DetachedPopups::shieldAbove(const QQuickItem *item, QPointF scenePosition,
                                        bool isPress) const
{
    QQuickItem *highest = nullptr;
    for (const auto &[popupItem, container] : m_containers) {
        QQuickItem *shield = container.shield;
        if (shield && (isPress || container.stopsEverything())
            && shield->contains(shield->mapFromScene(scenePosition))
            && (!highest || highest->z() < shield->z()))
            highest = shield;
    }
    return highest && (!item || isBeneath(item, highest)) ? highest : nullptr;
}

void DetachedPopups::place(const StackOrder::Popup &popup)
{
    if (!popup.inOverlay) {
        detach(popup);
    } else if (const auto found = m_containers.extract(popup.open.item);
               found && found.mapped().blocker) {
        found.mapped().dropShield();
        giveBack(popup.open, *found.mapped().blocker);
    }
}

void DetachedPopups::detach(const StackOrder::Popup &popup)
{
    QQuickItem *overlay = m_watch.overlay();
    Container &entry = m_containers[popup.open.item];
    const bool isNew = !entry.blocker;
    if (isNew) {
        entry = {new InputBlocker(overlay->parentItem(), overlay), nullptr, popup.open};
        concealWhileShut(entry.blocker);
    }
    if (popup.sealed) {
        entry.dropShield();
    } else if (!entry.shield) {
        entry.shield = new PointerShield(overlay->parentItem(), overlay);
    }
    if (entry.shield)
        entry.shield->setZ(popup.underModal ? popup.z : ModalLevel::justBeneath(popup.z));
    const QPointer<InputBlocker> container = entry.blocker;
    entry.isUnderModal = popup.underModal;
    if (isNew || entry.shield)
        fit(entry);
    container->setZ(popup.z);
    container->setShut(popup.isCovered());
    // Take the focus before the move, or the popup would lose it, regain it and lose it again.
    if (popup.isCovered())
        popup.open.item->setFocus(false, Qt::PopupFocusReason);
    if (container)
        moveParts(popup.open, overlay, {container->inner(), {}});
}

// It goes beneath those in the overlay that have opened after it.
void DetachedPopups::giveBack(const OpenPopup &open, InputBlocker &container)
{
    TreePlace place{m_watch.overlay(), {}};
    for (const OpenPopup &other : m_watch.popups()) {
        if (!place.nextSibling && other.serial > open.serial
            && other.item->parentItem() == place.parent)
            place.nextSibling = other.dimmer ? other.dimmer : other.item;
    }
    container.deleteLater();
    moveParts(open, container.inner(), place);
    // One that has opened anew has gone back by itself, without its dimmer.
    if (open.dimmer && open.item && open.dimmer->parentItem() == open.item->parentItem())
        open.dimmer->stackBefore(open.item);
}

void DetachedPopups::forgetAllBut(const std::vector<StackOrder::Popup> &popups)
{
    decltype(m_containers) kept;
    for (const StackOrder::Popup &popup : popups)
        kept.insert(m_containers.extract(popup.open.item));
    for (auto &[item, container] : std::exchange(m_containers, std::move(kept))) {
        container.dropShield();
        if (container.blocker)
            container.blocker->deleteLater();
    }
}

void DetachedPopups::followOverlay()
{
    for (const auto &[item, container] : m_containers) {
        if (container.blocker && m_watch.overlay())
            fit(container);
    }
}

void DetachedPopups::fit(const Container &container) const
{
    const QQuickItem *overlay = m_watch.overlay();
    container.blocker->setPosition(overlay->position());
    container.blocker->setRotation(overlay->rotation());
    container.blocker->fit(overlay->size());
    if (const QQuickItem *item = container.shield ? container.open.item : nullptr) {
        setStopsPointers(container.shield, container.stopsEverything());
        const QRectF rect =
            item->mapRectToItem(container.shield->parentItem(), item->boundingRect());
        container.shield->setPosition(rect.topLeft());
        container.shield->setSize(rect.size());
    }
}

} // namespace touchstage
