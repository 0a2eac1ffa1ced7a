#pragma once

#include "qt/popups.h"
#include "stage/stagehost.h"

namespace touchstage {

/// Gives a Stage's top modal the focus, keeps it there, and gives it back afterwards.
class FocusTrap : public QObject
{
public:
    /// What the trap must know of the modals.
    class Modals
    {
    public:
        virtual bool blocks(const QQuickItem *item) const = 0;
        virtual bool isBlockedInWindow(QQuickItem *item) const = 0;
        virtual bool isInForeground(const QQuickItem *item) const = 0;
        virtual bool isSealed() const = 0;

    protected:
        ~Modals() = default;
    };

    FocusTrap(StageHost &host, const Modals &modals, const PopupWatch &popups)
        : m_host(host), m_modals(modals), m_popups(popups)
    {
    }

    void setWindow(QQuickWindow *window);
    /// Call before the first modal is shown.
    void rememberFocus();
    /// `keeper` is the focus scope of the top modal, or null if none is left.
    void setKeeper(QQuickItem *keeper);

private:
    void guard();
    void takeBack();
    QQuickItem *focusItem() const;

    StageHost &m_host;
    const Modals &m_modals;
    const PopupWatch &m_popups;
    QPointer<QQuickWindow> m_window;
    QPointer<QQuickItem> m_keeper;
    QPointer<QQuickItem> m_before;
    bool m_trapping = false;
};

} // namespace touchstage
