#include "focustrap.h"

#include "items/itemtree.h"
#include "modallevel.h"
#include "qt/controls/buttons.h"
#include "qt/controls/popups.h"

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

void FocusTrap::rememberFocus()
{
    QQuickItem *focus = focusItemOf(m_window);
    settleButtonSoon(focus);
    if (!m_trapping)
        m_before = m_modals.focusBehindList() ? m_modals.focusBehindList() : focus;
}

void FocusTrap::setKeeper(QQuickItem *keeper)
{
    const QPointer<QQuickItem> previous = std::exchange(m_keeper, keeper);
    if (!std::exchange(m_trapping, keeper) && !keeper)
        return;
    if (keeper)
        return takeBack();

    // The focus stays where the user or the program has put it meanwhile.
    QQuickItem *focus = focusItemOf(m_window);
    const bool adrift = std::exchange(m_isLeftToPopup, false) || !focus || !focus->isVisible()
                        || encloses(previous, focus) || encloses(focus, m_host.stage())
                        || qobject_cast<Frame *>(focus);
    const QPointer<QQuickItem> before = std::exchange(m_before, nullptr);
    if (previous)
        previous->setFocus(false);
    if (QQuickItem *target =
            adrift && m_window && m_host.delivery() ? m_modals.focusToReturnTo(before) : nullptr)
        giveFocus(target);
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
    m_isLeftToPopup = m_keeper && !windowIsGoing && m_modals.isSealingPopupGone();
    if (!m_keeper || windowIsGoing || m_isLeftToPopup || m_modals.popupNeedsFocus()
        || m_modals.focusBehindList() || m_modals.isBlockedInWindow(m_keeper))
        return;
    // A popup or a modeless window above us keeps the focus that it has, and gets back what it had.
    const auto isAbove = [this](const QQuickItem *item) {
        const ModalLevel *level = ModalLevel::around(item);
        const QQuickItem *place = level && level->isModeless() ? level : popupItemAround(item);
        return place && item->isVisible() && !encloses(place, m_keeper)
               && !isBeneath(item, m_keeper);
    };
    if (isAbove(focusItemOf(m_window)))
        return;
    QQuickItem *latest = m_modals.focusToReturnTo(nullptr);
    giveFocus(isAbove(latest) ? latest : m_keeper.data());
}

} // namespace touchstage
