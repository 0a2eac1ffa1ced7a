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

void DialogFocus::rememberOutside()
{
    m_before = m_dialog->window() ? m_dialog->window()->activeFocusItem() : nullptr;
}

void DialogFocus::giveBack()
{
    const QPointer<QQuickItem> before =
        m_dialog->hasActiveFocus() ? std::exchange(m_before, nullptr) : nullptr;
    m_dialog->setFocus(false);
    if (before)
        before->forceActiveFocus(Qt::PopupFocusReason);
}

} // namespace touchstage
