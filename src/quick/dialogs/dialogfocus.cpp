#include "dialogfocus.h"

#include "modal/windowstack.h"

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

} // namespace touchstage
