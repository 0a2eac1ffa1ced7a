#include "dialogfocus.h"

#include "items/itemtree.h"
#include "items/survives.h"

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
    const bool hadFocus = m_dialog->hasActiveFocus();
    // Forgotten meanwhile, or two closed dialogs could pass the focus to and fro for ever.
    const QPointer<QQuickItem> before = std::exchange(m_before, nullptr);
    const auto passOn = [&] {
        m_dialog->setFocus(false);
        if (hadFocus && before)
            giveFocus(before);
    };
    if (survives(m_dialog, passOn) && !m_before)
        m_before = before;
}

} // namespace touchstage
