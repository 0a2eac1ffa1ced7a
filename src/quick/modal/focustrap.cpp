#include "focustrap.h"

#include "backdrop.h"
#include "items/itemtree.h"

#include <QtCore/QTimer>

namespace touchstage {

void FocusTrap::setWindow(QQuickWindow *window)
{
    if (m_window)
        m_window->disconnect(this);
    m_window = window;
    if (window)
        connect(window, &QQuickWindow::activeFocusItemChanged, this, &FocusTrap::guard);
}

// The item that has the active focus, or would have it if the window were active.
QQuickItem *FocusTrap::focusItem() const
{
    QQuickItem *item = m_window ? m_window->contentItem() : nullptr;
    while (item && item->isFocusScope() && item->scopedFocusItem())
        item = item->scopedFocusItem();
    return item;
}

void FocusTrap::rememberFocus()
{
    if (!m_trapping)
        m_before = focusItem();
}

void FocusTrap::setKeeper(QQuickItem *keeper)
{
    const QPointer<QQuickItem> previous = std::exchange(m_keeper, keeper);
    m_trapping = keeper;
    if (keeper)
        return takeBack();

    // The focus stays where the user or the program has put it meanwhile.
    QQuickItem *focus = focusItem();
    const bool adrift = !focus || !focus->isVisible() || encloses(previous, focus)
                        || encloses(focus, m_host.stage()) || qobject_cast<Frame *>(focus);
    const QPointer<QQuickItem> before = std::exchange(m_before, nullptr);
    if (previous)
        previous->setFocus(false);
    if (adrift && before && m_window && m_host.delivery() && before->window() == m_window
        && before != m_window->contentItem())
        giveFocus(before);
}

void FocusTrap::guard()
{
    if (!m_keeper || !m_window)
        return;
    QQuickItem *focus = m_window->activeFocusItem();
    if (!focus || encloses(m_keeper, focus))
        return;
    // Qt passes through the scopes around us as it moves the focus, and may leave it there.
    if (encloses(focus, m_host.stage())) {
        QTimer::singleShot(0, this, [this] {
            if (m_window && encloses(m_window->activeFocusItem(), m_host.stage()))
                takeBack();
        });
    } else if (m_modals.blocks(focus)) {
        // The handlers of a dialog that is on its way out may say where the focus goes next, and a
        // page that replaces the old one asks for it.
        const bool leaving = qobject_cast<Backdrop *>(m_keeper) && !m_modals.isSealed();
        if (leaving || !m_before || !m_before->isVisible())
            m_before = focus;
        takeBack();
    } else if (m_modals.isInForeground(focus)) {
        takeBack();
    }
}

void FocusTrap::takeBack()
{
    const bool windowIsGoing = m_window && !m_host.delivery();
    if (!m_keeper || windowIsGoing || m_popups.popupNeedsFocus()
        || m_modals.isBlockedInWindow(m_keeper))
        return;
    // A popup that has taken the focus is above us.
    const QQuickItem *focus = focusItem();
    const bool inPopup =
        m_modals.isSealed() && focus && !m_host.encloses(focus) && !isBeneath(focus, m_keeper);
    if (!inPopup)
        giveFocus(m_keeper);
}

} // namespace touchstage
