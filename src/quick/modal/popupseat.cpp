#include "popupseat.h"

#include "accessibility.h"

namespace touchstage {

PopupSeat::PopupSeat(QQuickItem &overlay, QQuickItem *stage)
    : InputBlocker(overlay.parentItem(), stage), m_overlay(&overlay)
{
    concealWhileShut(this);
    followOverlay();
}

// The overlay turns with the screen.
void PopupSeat::followOverlay()
{
    if (!m_overlay)
        return;
    setPosition(m_overlay->position());
    setRotation(m_overlay->rotation());
    fit(m_overlay->size());
}

void PopupSeat::take(const OpenPopup &open)
{
    for (const QPointer<QQuickItem> &part : {open.dimmer, open.item}) {
        if (part && part->parentItem() == m_overlay)
            part->setParentItem(inner());
    }
}

void PopupSeat::giveBack(const OpenPopup &open, const QQuickItem *next)
{
    for (const QPointer<QQuickItem> &part : {open.dimmer, open.item}) {
        if (!part || part->parentItem() != inner())
            continue;
        part->setParentItem(m_overlay);
        if (part && m_overlay && m_overlay->childItems().contains(next))
            part->stackBefore(next);
    }
    // One that has opened anew has gone back by itself, without its dimmer.
    if (open.dimmer && open.item && open.dimmer->parentItem() == open.item->parentItem())
        open.dimmer->stackBefore(open.item);
}

} // namespace touchstage
