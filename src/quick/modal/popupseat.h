#pragma once

#include "qt/controls/popups.h"
#include "stage/inputblocker.h"

namespace touchstage {

/// Holds an open popup outside Controls' overlay, so that something of ours can be stacked between
/// it and the others. Qt lets only what is in the overlay block input or close by an outside press.
class PopupSeat : public InputBlocker
{
public:
    /// `stage` is any in the window.
    PopupSeat(QQuickItem &overlay, QQuickItem *stage);

    void followOverlay();
    /// These two may run handlers.
    void take(const OpenPopup &open);
    /// `next` is the item in the overlay that is to stay above the popup.
    void giveBack(const OpenPopup &open, const QQuickItem *next);

private:
    QPointer<QQuickItem> m_overlay;
};

} // namespace touchstage
