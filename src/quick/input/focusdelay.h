#pragma once

#include "pointers/pressdispatcher.h"

namespace touchstage {

/// Keeps what is open above a popup or a dialog from being disturbed as that comes and goes.
///
/// Qt takes the focus from an item whose level moves, or beneath which a popup opens, and the item
/// gets it back a moment later. If it heard of the loss, a ComboBox would close its list, a field
/// would finish editing and a Button would let go.
class FocusDelay : public QObject
{
public:
    explicit FocusDelay(const PressDispatcher &presses) : m_presses(presses) {}

    /// Returns whether to keep the event from the item. A loss that turns out to last is sent at
    /// the next turn of the event loop. A Button or a ComboBox that a pointer is pressing is not
    /// sent it at all, unless the user has tabbed away, since the release ends its press.
    bool filter(QQuickItem *item, const QFocusEvent &event);

private:
    void cancelHiddenButton();
    void sendLoss(Qt::FocusReason reason);

    const PressDispatcher &m_presses;
    QPointer<QQuickItem> m_loser;
    const QEvent *m_sending = nullptr;
};

} // namespace touchstage
