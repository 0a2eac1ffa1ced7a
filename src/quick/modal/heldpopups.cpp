#include "heldpopups.h"

#include "accessibility.h"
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

bool HeldPopups::isShut(const QQuickItem *popupItem) const
{
    const auto found = m_holders.find(popupItem);
    return found != m_holders.end() && found->second && found->second->isShut();
}

void HeldPopups::place(const StackOrder::Popup &popup, QQuickItem *stage)
{
    if (!popup.inOverlay && stage)
        hold(popup, stage);
    else if (const auto held = m_holders.extract(popup.open.item); held && held.mapped())
        giveBack(popup.open, *held.mapped());
}

void HeldPopups::hold(const StackOrder::Popup &popup, QQuickItem *stage)
{
    QQuickItem *overlay = m_watch.overlay();
    QPointer<InputBlocker> &entry = m_holders[popup.open.item];
    if (!entry) {
        entry = new InputBlocker(overlay->parentItem(), stage);
        concealWhileShut(entry);
        fit(*entry);
    }
    const QPointer<InputBlocker> holder = entry;
    holder->setZ(popup.z);
    holder->setShut(popup.isCovered());
    // Or it would lose the focus, get it back and lose it again.
    if (popup.isCovered())
        popup.open.item->setFocus(false, Qt::PopupFocusReason);
    if (holder)
        moveParts(popup.open, overlay, {holder->inner(), {}});
}

// It goes beneath those in the overlay that have opened after it.
void HeldPopups::giveBack(const OpenPopup &open, InputBlocker &holder)
{
    TreePlace place{m_watch.overlay(), {}};
    for (const OpenPopup &other : m_watch.popups()) {
        if (!place.nextSibling && other.birth > open.birth
            && other.item->parentItem() == place.parent)
            place.nextSibling = other.dimmer ? other.dimmer : other.item;
    }
    holder.deleteLater();
    moveParts(open, holder.inner(), place);
    // One that has opened anew has gone back by itself, without its dimmer.
    if (open.dimmer && open.item && open.dimmer->parentItem() == open.item->parentItem())
        open.dimmer->stackBefore(open.item);
}

void HeldPopups::forgetAllBut(const std::vector<StackOrder::Popup> &popups)
{
    decltype(m_holders) kept;
    for (const StackOrder::Popup &popup : popups)
        kept.insert(m_holders.extract(popup.open.item));
    for (const auto &[item, holder] : std::exchange(m_holders, std::move(kept))) {
        if (holder)
            holder->deleteLater();
    }
}

void HeldPopups::followOverlay()
{
    for (const auto &[item, holder] : m_holders) {
        if (holder && m_watch.overlay())
            fit(*holder);
    }
}

void HeldPopups::fit(InputBlocker &holder) const
{
    const QQuickItem *overlay = m_watch.overlay();
    holder.setPosition(overlay->position());
    holder.setRotation(overlay->rotation());
    holder.fit(overlay->size());
}

} // namespace touchstage
