#pragma once

#include "stackorder.h"

#include <map>

namespace touchstage {

class PopupWatch;

/// Holds open popups outside Controls' overlay, so that something of ours can be stacked between
/// them and the others. Qt lets only what is in the overlay block input or close by a press beside
/// it.
class HeldPopups
{
public:
    explicit HeldPopups(const PopupWatch &watch) : m_watch(watch) {}

    bool isEmpty() const { return m_holders.empty(); }
    /// Whether the popup with this item is held where it gets no input.
    bool isShut(const QQuickItem *popupItem) const;

    /// Holds the popup, or gives it back, as the order says. `stage` is any in the window. It runs
    /// handlers.
    void place(const StackOrder::Popup &popup, QQuickItem *stage);
    void forgetAllBut(const std::vector<StackOrder::Popup> &popups);
    /// The overlay turns with the screen.
    void followOverlay();

private:
    void hold(const StackOrder::Popup &popup, QQuickItem *stage);
    void giveBack(const OpenPopup &open, InputBlocker &holder);
    void fit(InputBlocker &holder) const;

    const PopupWatch &m_watch;
    std::map<const QQuickItem *, QPointer<InputBlocker>> m_holders; // by the popup's item
};

} // namespace touchstage
