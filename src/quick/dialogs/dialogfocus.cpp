#include "dialogfocus.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "qt/controls/buttons.h"

#include <QtCore/QSet>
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
    settleButtonSoon(m_before);
}

// Qt 6.4 tells a dialog twice that it has the focus, so passing it on from each closed one to the
// next would take 2^n steps.
QQuickItem *DialogFocus::pastClosedDialogs(QQuickItem *item) const
{
    QSet<const DialogFocus *> passed{this};
    for (const QQuickItem *outer = item; outer;) {
        const DialogFocus *closed = m_ofClosed(outer);
        if (closed && passed.contains(closed))
            return nullptr;
        if (closed) {
            passed.insert(closed);
            outer = item = closed->m_before;
        } else {
            outer = outer->parentItem();
        }
    }
    return item;
}

void DialogFocus::giveBack()
{
    const bool hadFocus = m_dialog->hasActiveFocus();
    // Forgotten meanwhile, or two closed dialogs could pass the focus to and fro for ever.
    const QPointer<QQuickItem> before = std::exchange(m_before, nullptr);
    const auto passOn = [&] {
        m_dialog->setFocus(false);
        if (QQuickItem *target = hadFocus ? pastClosedDialogs(before) : nullptr)
            giveFocus(target);
    };
    if (survives(m_dialog, passOn) && !m_before)
        m_before = before;
}

} // namespace touchstage
