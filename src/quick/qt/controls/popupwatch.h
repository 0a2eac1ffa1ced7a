#pragma once

#include "dockedpopup.h"

#include <map>

namespace touchstage {

/// Knows which Controls popups are open in a window, or in windows of their own over it.
class PopupWatch : public QObject
{
    Q_OBJECT

public:
    explicit PopupWatch(QQuickWindow &window);

    QQuickItem *overlay() const { return m_overlay; }
    /// The oldest first.
    QList<OpenPopup> popups() const;
    QList<OpenPopup> popupsInOverlay() const;
    bool isEmpty() const { return m_popups.isEmpty(); }
    bool hasModal() const;
    /// A popup shows its items a moment before it counts as open.
    bool isOpen(const QQuickItem *popupItem) const;
    bool isOpening(const QQuickItem *popupItem) const;
    bool isClosing(const QObject *popup) const;
    bool isOneClosing() const;
    /// Whether Qt has hidden a closing popup and has yet to say so. It moves the focus meanwhile.
    bool isOneVanishing() const;
    bool hasClosingIn(const QQuickItem *item) const;
    /// Whether a popup may have come or gone since the last look().
    bool isLookDue() const { return m_lookIsDue; }
    /// Whether it is the window of one of this window's popups.
    bool isPopupWindow(const QObject *object) const;
    /// The window that Qt forwards this window's keys to, if an open popup has one.
    QQuickWindow *topPopupWindow() const;

    /// The window has been given its overlay.
    void watchOverlay();
    void look();
    /// Closes the popups that are placed in the item, the newest first.
    void closeThoseIn(const QQuickItem *item) const;
    /// Call when no finger is down. Qt leaves a Drawer half out if it has missed its release.
    void endDrawerDrags() const;
    /// Brings a popup from its own window into the overlay, until it closes.
    void dock(const OpenPopup &open);

Q_SIGNALS:
    void changed(const QList<touchstage::OpenPopup> &closed);

private Q_SLOTS:
    void followPopup();
    void noteClosing();

private:
    bool isInItsPlace(const QQuickItem *item) const;
    QList<QQuickItem *> popupItems() const;
    void connectTo(const QQuickItem &item);
    void lookSoon();
    void lookAt(const QList<QQuickItem *> &items, const QObject *popup);
    void followOverlay();
    void moveIfDimmerOfDetachedPopup(QQuickItem *item);
    QQuickItem *dimmerOf(const QQuickItem *item) const;

    QQuickWindow &m_window;
    QPointer<QQuickItem> m_overlay;
    QList<OpenPopup> m_popups;
    std::map<quint64, DockedPopup> m_docked; // by serial
    bool m_lookIsDue = false;
};

} // namespace touchstage
