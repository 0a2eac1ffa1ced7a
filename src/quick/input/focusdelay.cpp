#include "focusdelay.h"

#include "items/survives.h"
#include "modal/modallevel.h"
#include "qt/controls/popups.h"
#include "qt/stocktypes.h"

namespace touchstage {

namespace {

// Whether the item is in a Foreground or a dialog that stays above later popups, or in a popup
// that belongs to one of those.
bool staysAbovePopups(const QQuickItem *item)
{
    if (const ModalLevel *level = ModalLevel::around(item))
        return level->kind() == ModalLevel::Kind::Foreground || level->settings.priority < 0;
    const QQuickItem *popupItem = popupItemAround(item);
    const QQuickItem *home = popupItem ? OpenPopup{popupItem->parent(), {}, {}}.parent() : nullptr;
    return home && !popupItem->isAncestorOf(home) && staysAbovePopups(home);
}

} // namespace

bool FocusDelay::filter(QQuickItem *item, const QFocusEvent &event)
{
    if (event.gotFocus())
        return item == m_loser && std::exchange(m_loser, nullptr);
    // A Button that loses the focus lets go of the mouse or the pen too.
    if (isA(item, Stock::AbstractButton) && m_presses.isHolding(item) && staysAbovePopups(item))
        return true;
    const bool mayReturn = ModalLevel::isAnyMoving()
                               ? ModalLevel::around(item) && !ModalLevel::around(item)->isModal()
                               : event.reason() == Qt::PopupFocusReason && staysAbovePopups(item);
    if (!mayReturn || m_loser)
        return false;
    m_loser = item;
    m_reason = event.reason();
    QMetaObject::invokeMethod(this, &FocusDelay::sendLoss, Qt::QueuedConnection);
    return true;
}

// The item stays the loser meanwhile, so that filter() lets the event through.
void FocusDelay::sendLoss()
{
    QFocusEvent loss(QEvent::FocusOut, m_reason);
    if (m_loser && survives(this, [&] { QCoreApplication::sendEvent(m_loser, &loss); }))
        m_loser = nullptr;
}

} // namespace touchstage
