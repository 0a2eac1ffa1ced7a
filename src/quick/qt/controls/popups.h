#pragma once

#include "qt/scopedoverride.h"

#include <QtQuick/QQuickItem>

#include <list>

// What the library knows of Qt Quick Controls' popups.
namespace touchstage {

/// A Popup that is on the screen.
struct OpenPopup
{
    QPointer<QObject> popup;
    QPointer<QQuickItem> item;
    QPointer<QQuickItem> dimmer;
    quint64 serial = 0;
    bool modal = false;
    bool closing = false;
    bool transient = false; ///< It is a Menu, a ComboBox's list or a ToolTip.

    bool isShown() const { return popup && item && item->isVisible() && item->parentItem(); }
    /// Whether its enter transition is over, and it has not begun to close.
    bool isOpened() const { return popup->property("opened").toBool(); }
    /// The item that it is placed on.
    QQuickItem *parent() const;
    /// The items that it is placed on and declared in. Either may be null.
    QList<QQuickItem *> owners() const;
    /// Whether one of those is the item or a descendant.
    bool belongsTo(const QQuickItem *outer) const;
    /// Whether it is placed on the item, on a descendant, or in a popup that is.
    bool isPlacedIn(const QQuickItem *outer) const;
    /// The one whose list it is, or null.
    QQuickItem *comboBox() const;
    /// Whether it takes the focus when it opens.
    bool wantsFocus() const;
    /// Whether a press beside it closes it or goes nowhere.
    bool takesOutsidePresses() const;
    bool isAt(QPointF scenePosition) const;
    /// Whether it is only there to be seen, as a ToolTip or a disabled popup is.
    bool isInert() const;
    /// For a point outside it.
    bool closesAtTapBeside(QPointF scenePosition) const;
    /// Whether Qt lets only its own Shortcuts work.
    bool blocksShortcuts() const;
    void close() const;
    /// A Drawer stays where it is when it loses the finger that drags it.
    void abandonDrag() const;
    /// Whether it is a Drawer that is partly out, and on its way neither in nor out.
    bool isStalledDrawer() const;
};

/// Each popup and level gets a serial number as it opens, and they are stacked by it.
quint64 nextSerial();
/// Null if the window has none yet.
QQuickItem *overlayOf(const QQuickWindow &window);
/// Whether the event says that the window has just been given one.
bool announcesOverlay(const QEvent &event);
/// The item that the Popup is placed on, whether it is open or not.
QQuickItem *parentOfPopup(const QObject *popup);
/// The item of the Popup that the item is in.
QQuickItem *popupItemAround(const QQuickItem *item);
/// Whether it has been put in the overlay, but in no popup. The overlay then filters its presses.
bool isLooseInOverlay(const QQuickItem *item);
/// The item of the highest modal Popup in the overlay, if it keeps presses from that point.
QQuickItem *modalPopupItemOver(const QQuickWindow *window, QPointF scenePosition);
/// Whether a popup in the overlay is placed on the item.
bool isParentOfOpenPopup(const QQuickItem *item);
/// Controls' overlay, or an item that dims the window for a popup.
bool isPopupBackdrop(const QQuickItem *item);

/// Keeps the press that is being delivered from closing popups, or from swiping a Drawer open.
class OverlayPause
{
public:
    OverlayPause() = default;
    ~OverlayPause();
    Q_DISABLE_COPY_MOVE(OverlayPause)

    void keepOpen(const QList<OpenPopup> &popups);
    /// For an overlay that shows no popup.
    void takeNoPresses(QQuickItem *overlay);

private:
    std::list<ScopedOverride> m_policies;
    QPointer<QQuickItem> m_overlay;
};

} // namespace touchstage
