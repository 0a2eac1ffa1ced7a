#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

class Bridge;
class PopupWatch;

/// Gives a Stage's top modal the focus, keeps it there, and gives it back afterwards.
class FocusFence : public QObject
{
public:
    FocusFence(Bridge &bridge, const PopupWatch &popups) : m_bridge(bridge), m_popups(popups) {}

    void setWindow(QQuickWindow *window);
    /// Call before the first modal is shown.
    void rememberFocus();
    /// `keeper` is the focus scope of the top modal, or null if none is left.
    void setKeeper(QQuickItem *keeper);

private:
    void guard();
    void takeBack();
    QQuickItem *focusItem() const;

    Bridge &m_bridge;
    const PopupWatch &m_popups;
    QPointer<QQuickWindow> m_window;
    QPointer<QQuickItem> m_keeper;
    QPointer<QQuickItem> m_before;
    bool m_fenced = false;
};

} // namespace touchstage
