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
    const QQuickItem *home = popupItem ? parentOfPopup(popupItem->parent()) : nullptr;
    return isInUpperLevel(item)
           || (home && !popupItem->isAncestorOf(home) && isInUpperLevelOrItsPopup(home));
}

} // namespace

bool FocusDelay::filter(QQuickItem *item, const QFocusEvent &event)
{
    if (&event == m_sending)
        return false;
    const auto isUndone = [&](const Change &change) {
        return change.item == item && change.type != event.type();
    };
    if (m_changes.removeIf(isUndone) > 0)
        return true;
    if (!(event.gotFocus() ? m_stages.focus().isRefusing(item) : mayReturnTo(item, event.reason())))
        return false;
    m_changes.append({item, event.type(), event.reason()});
    QTimer::singleShot(0, this, &FocusDelay::settle);
    return true;
}

bool FocusDelay::mayReturnTo(const QQuickItem *item, Qt::FocusReason reason) const
{
    const ModalLevel *level = ModalLevel::around(item);
    const auto isAboveNewPopup = [&] {
        return isInUpperLevel(item)
               || m_stages.focus().isKeptAbove(item, item->window()->activeFocusItem());
    };
    const bool mayReturn = ModalLevel::isAnyMoving()
                               ? level && !level->isModal()
                               : reason == Qt::PopupFocusReason && isAboveNewPopup();
    return mayReturn || keepsPress(item, reason);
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
    const auto isDue = [this](const Change &change) {
        return !change.item || change.type == QEvent::FocusIn
               || !keepsPress(change.item, change.reason);
    };
    for (;;) {
        const auto due = std::find_if(m_changes.cbegin(), m_changes.cend(), isDue);
        if (due == m_changes.cend())
            return;
        const Change change = m_changes.takeAt(due - m_changes.cbegin());
        QFocusEvent event(change.type, change.reason);
        m_sending = &event;
        if (change.item
            && !survives(this, [&] { QCoreApplication::sendEvent(change.item, &event); }))
            return;
        m_sending = nullptr;
    }
}

} // namespace touchstage
