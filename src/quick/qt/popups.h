#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

#include <functional>

// What the library knows of Qt Quick Controls' popups. It goes by class names, so as not to link
// to Controls.
namespace touchstage {

/// Tells when a modal Popup is open over a Stage.
class PopupWatch : public QObject
{
    Q_OBJECT

public:
    explicit PopupWatch(QQuickItem *stage) : m_stage(stage) {}

    void setWindow(QQuickWindow *window);
    QObject *modalPopup() const { return m_popup; }
    /// Whether the focus is on the ComboBox that owns the popup, which would close without it.
    bool popupNeedsFocus() const;

public Q_SLOTS:
    void look();

Q_SIGNALS:
    void changed();

private Q_SLOTS:
    void followPopup();

private:
    QList<QQuickItem *> connectToPopups();
    void lookSoon();

    QQuickItem *m_stage;
    QPointer<QQuickWindow> m_window;
    QPointer<QObject> m_popup;
    bool m_hadPopup = false;
    bool m_lookIsDue = false;
};

bool isInPopup(const QQuickItem *item);
/// Controls' overlay, or the item in it that dims the window.
bool isPopupBackdrop(const QQuickItem *item);

/// Closes each popup that an outside press would close, if the item that it belongs to is chosen.
void closeLightPopups(QQuickItem *stage, const std::function<bool(const QQuickItem *)> &chosen);

/// Keeps a closed Drawer from being swiped open by the press that is being delivered.
class DrawerLock
{
public:
    /// With no root, it does nothing.
    explicit DrawerLock(const QQuickItem *root);
    ~DrawerLock();
    Q_DISABLE_COPY_MOVE(DrawerLock)

private:
    QPointer<QQuickItem> m_overlay;
};

} // namespace touchstage
