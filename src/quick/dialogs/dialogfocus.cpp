#include "dialogfocus.h"

#include "items/survives.h"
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
    WindowStack *window = WindowStack::find(m_dialog->window());
    if (!window)
        return m_dialog->setFocus(false);
    // A popup that was opened from the dialog hands the focus back to an item in it as it closes.
    const bool isPopupsChoice = window->popupWatch().isAnyClosing();
    if (survives(m_dialog, [&] { window->focus().giveBackFrom(m_dialog); }) && isPopupsChoice)
        restoreContent();
}

} // namespace touchstage
