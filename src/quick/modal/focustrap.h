#pragma once

#include "stage/stagehost.h"

namespace touchstage {

/// Gives a Stage's top modal the focus, keeps it there, and gives it back afterwards.
class FocusTrap : public QObject
{
public:
    /// What the trap must know of the modals and popups.
    class Modals
    {
    public:
        virtual bool blocks(const QQuickItem *item) const = 0;
        virtual bool isBlockedInWindow(QQuickItem *item) const = 0;
        virtual bool isInForeground(const QQuickItem *item) const = 0;
        virtual bool isSealed() const = 0;
        /// Qt hides a popup and gives the focus back before it says that the popup has closed.
        virtual bool isSealingPopupGone() const = 0;
        /// Whether the focus is on the ComboBox of the top popup, which would close without it.
        virtual bool popupNeedsFocus() const = 0;
        virtual QQuickItem *focusBehindList() const = 0;
        /// The item if it is still there to go back to, or else where the user was before that.
        virtual QQuickItem *focusToReturnTo(QQuickItem *item) const = 0;

    protected:
        ~Modals() = default;
    };

    FocusTrap(StageHost &host, const Modals &modals) : m_host(host), m_modals(modals) {}

    void setWindow(QQuickWindow *window);
    /// Call before a modal is shown.
    void rememberFocus();
    /// `keeper` is the focus scope of the top modal, or null if none is left.
    void setKeeper(QQuickItem *keeper);

private:
    void guard();
    void takeBack();

    StageHost &m_host;
    const Modals &m_modals;
    QPointer<QQuickWindow> m_window;
    QPointer<QQuickItem> m_keeper;
    QPointer<QQuickItem> m_before;
    bool m_trapping = false;
    // A closing popup has moved the focus, so its place is Qt's choice and not the user's.
    bool m_isLeftToPopup = false;
};

} // namespace touchstage
