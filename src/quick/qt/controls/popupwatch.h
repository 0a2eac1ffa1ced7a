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
    bool isEmpty() const { return m_popups.isEmpty(); }
    /// Whether a popup may have come or gone since the last look().
    bool isLookDue() const { return m_lookIsDue; }
    /// Whether it is the window of one of this window's popups.
    bool isPopupWindow(const QObject *object) const;
    /// The window that Qt forwards this window's keys to, if an open popup has one.
    QQuickWindow *topPopupWindow() const;

    /// The window has been given its overlay.
    void watchOverlay();
    void look();
    /// Brings a popup from its own window into the overlay, until it closes.
    void dock(const OpenPopup &open);

Q_SIGNALS:
    void changed();

private Q_SLOTS:
    void followPopup();
    void noteClosing();

private:
    QList<QQuickItem *> connectToPopups();
    void lookSoon();
    void seatNewDimmer();
    QQuickItem *dimmerOf(const QQuickItem *item) const;

    QQuickWindow &m_window;
    QPointer<QQuickItem> m_overlay;
    QList<OpenPopup> m_popups;
    std::map<quint64, DockedPopup> m_docked; // by birth
    bool m_lookIsDue = false;
};

} // namespace touchstage
