#include "dialogfocus.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

void DialogFocus::restoreContent()
{
    if (QQuickItem *first = std::exchange(m_first, nullptr))
        first->setFocus(true);
    else if (QQuickItem *last = m_dialog->scopedFocusItem())
        last->setFocus(false);
}

void DialogFocus::take()
{
    m_before = m_dialog->window() ? m_dialog->window()->activeFocusItem() : nullptr;
    m_dialog->forceActiveFocus(Qt::PopupFocusReason);
}

void DialogFocus::giveBack()
{
    const QPointer<QQuickItem> before = std::exchange(m_before, nullptr);
    const bool hadFocus = m_dialog->hasActiveFocus();
    m_dialog->setFocus(false);
    if (hadFocus && before)
        before->forceActiveFocus(Qt::PopupFocusReason);
}

} // namespace touchstage
