#include "dialogfocus.h"

#include "modal/windowstack.h"

namespace touchstage {

void DialogFocus::restoreContent()
{
    if (m_first)
        m_first->setFocus(true);
    else if (QQuickItem *last = m_dialog->scopedFocusItem())
        last->setFocus(false);
}

void DialogFocus::rememberOutside()
{
    if (WindowStack *stages = WindowStack::find(m_dialog->window()))
        stages->focus().remember();
}

void DialogFocus::giveBack()
{
    if (WindowStack *stages = WindowStack::find(m_dialog->window()))
        stages->focus().giveBackFrom(m_dialog);
    else
        m_dialog->setFocus(false);
}

bool DialogFocus::hasClosingPopup() const
{
    const WindowStack *stages = WindowStack::find(m_dialog->window());
    return stages && stages->popupWatch().hasClosingIn(m_dialog);
}

} // namespace touchstage
