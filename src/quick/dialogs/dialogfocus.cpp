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
    if (WindowStack *window = WindowStack::find(m_dialog->window()))
        window->focus().remember();
}

void DialogFocus::giveBack()
{
    if (WindowStack *window = WindowStack::find(m_dialog->window()))
        window->focus().giveBackFrom(m_dialog);
    else
        m_dialog->setFocus(false);
}

bool DialogFocus::hasClosingPopup() const
{
    const WindowStack *window = WindowStack::find(m_dialog->window());
    return window && window->popupWatch().hasClosingIn(m_dialog);
}

} // namespace touchstage
