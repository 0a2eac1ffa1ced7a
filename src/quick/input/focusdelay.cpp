#include "focusdelay.h"

#include "items/survives.h"
#include "modal/modallevel.h"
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
    if (m_loser || &event == m_sending)
        return false;
    // A popup drops the focus for good as it closes, so a field in one hears of that at once.
    const ModalLevel *level = ModalLevel::around(item);
    const bool mayReturn = ModalLevel::isAnyMoving()
                               ? level && !level->isModal()
                               : event.reason() == Qt::PopupFocusReason && isInUpperLevel(item);
    if (!mayReturn && !keepsPress(item, event.reason()))
        return false;
    m_loser = item;
    m_reason = event.reason();
    QTimer::singleShot(0, this, &FocusDelay::settle);
    return true;
}

// Whether it is a Button or a ComboBox in an upper level that a pointer may go on pressing.
bool FocusDelay::keepsPress(const QQuickItem *item, Qt::FocusReason reason) const
{
    if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason
        || !isA(item, Stock::AbstractButton, Stock::ComboBox) || !m_presses.isPressing(item))
        return false;
    const QQuickItem *popupItem = popupItemAround(item);
    return item->isEnabled() && item->isVisible() && isInUpperLevelOrItsPopup(item)
           && !m_stages.isBlocked(item)
           && !(popupItem && m_stages.popupWatch().isClosing(popupItem->parent()));
}

void FocusDelay::settle()
{
    QQuickItem *loser = std::exchange(m_loser, nullptr);
    if (!loser || keepsPress(loser, m_reason))
        return;
    QFocusEvent loss(QEvent::FocusOut, m_reason);
    m_sending = &loss;
    if (survives(this, [&] { QCoreApplication::sendEvent(loser, &loss); }))
        m_sending = nullptr;
}

} // namespace touchstage
