#include "focusdelay.h"

#include "items/survives.h"
#include "modal/modallevel.h"
#include "qt/controls/buttons.h"
#include "qt/controls/popups.h"
#include "qt/stocktypes.h"

#include <QtCore/QTimer>

namespace touchstage {

namespace {

// Whether the item is in a Foreground, or in a dialog that stays above later popups.
bool isInUpperLevel(const QQuickItem *item)
{
    const ModalLevel *level = ModalLevel::around(item);
    return level
           && (level->kind() == ModalLevel::Kind::Foreground || level->settings.priority < 0
               || isInUpperLevel(level->owner()));
}

bool isInUpperLevelOrItsPopup(const QQuickItem *item)
{
    const QQuickItem *popupItem = popupItemAround(item);
    const QQuickItem *home = popupItem ? OpenPopup{popupItem->parent(), {}, {}}.parent() : nullptr;
    return isInUpperLevel(item)
           || (home && !popupItem->isAncestorOf(home) && isInUpperLevelOrItsPopup(home));
}

} // namespace

bool FocusDelay::filter(QQuickItem *item, const QFocusEvent &event)
{
    if (event.gotFocus())
        return item == m_loser && std::exchange(m_loser, nullptr);
    if (&event == m_sending || event.reason() == Qt::TabFocusReason
        || event.reason() == Qt::BacktabFocusReason)
        return false;
    if (isA(item, Stock::AbstractButton, Stock::ComboBox) && m_presses.isPressing(item)
        && isInUpperLevelOrItsPopup(item)) {
        connect(item, &QQuickItem::visibleChanged, this, &FocusDelay::cancelHiddenButton,
                Qt::UniqueConnection);
        return true;
    }
    // An item in a popup does not count here, since the popup drops the focus for good as it
    // closes.
    const ModalLevel *level = ModalLevel::around(item);
    const bool mayReturn = ModalLevel::isAnyMoving()
                               ? level && !level->isModal()
                               : event.reason() == Qt::PopupFocusReason && isInUpperLevel(item);
    if (!mayReturn || m_loser)
        return false;
    m_loser = item;
    QTimer::singleShot(0, this, [this, reason = event.reason()] { sendLoss(reason); });
    return true;
}

// The loss that was kept from it may have come from its own popup, which was closing.
void FocusDelay::cancelHiddenButton()
{
    cancelPressOfButton(static_cast<QQuickItem *>(sender()));
}

void FocusDelay::sendLoss(Qt::FocusReason reason)
{
    QFocusEvent loss(QEvent::FocusOut, reason);
    m_sending = &loss;
    QQuickItem *loser = std::exchange(m_loser, nullptr);
    if (!loser || survives(this, [&] { QCoreApplication::sendEvent(loser, &loss); }))
        m_sending = nullptr;
}

} // namespace touchstage
