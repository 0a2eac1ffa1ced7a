#pragma once

#include "stackorder.h"

#include <map>

namespace touchstage {

class PopupWatch;

/// Keeps open popups outside Controls' overlay, so that something of ours can be stacked between
/// them and the others. Qt lets only what is in the overlay block input or close by a press beside
/// it.
class DetachedPopups
{
public:
    explicit DetachedPopups(const PopupWatch &watch) : m_watch(watch) {}

    bool isEmpty() const { return m_containers.empty(); }
    /// Whether the popup with this item is kept where it gets no input.
    bool isShut(const QQuickItem *popupItem) const;

    /// The topmost shield at the position, or null if it is beneath `item`. A null `item` is
    /// beneath everything.
    QQuickItem *shieldAbove(const QQuickItem *item, QPointF scenePosition, bool isPress) const;

    /// Detaches the popup, or gives it back, as the order says. It runs handlers.
    void place(const StackOrder::Popup &popup);
    void forgetAllBut(const std::vector<StackOrder::Popup> &popups);
    /// The overlay turns with the screen.
    void followOverlay();

private:
    struct Container
    {
        QPointer<InputBlocker> blocker;
        // Keeps input from passing through the popup, as the overlay would. A sealed popup has no
        // shield, because the modal above it stops all input.
        QPointer<PointerShield> shield;
        OpenPopup open;
        bool isUnderModal = false;

        /// Whether the shield stops hover and drops too. It always stops presses.
        bool stopsEverything() const { return isUnderModal || (open.isShown() && !open.isInert()); }
        void dropShield();
    };

    void detach(const StackOrder::Popup &popup);
    void giveBack(const OpenPopup &open, InputBlocker &container);
    void fit(const Container &container) const;

    const PopupWatch &m_watch;
    std::map<const QQuickItem *, Container> m_containers; // by the popup's item
};

} // namespace touchstage
