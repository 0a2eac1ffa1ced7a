#pragma once

#include "pointers/pressdispatcher.h"

namespace touchstage {

/// Keeps what is open above a popup or a dialog from being disturbed as that comes and goes.
///
/// Qt takes the focus from an item whose level moves, or beneath which a popup opens, and the item
/// gets it back a moment later. If it heard of the loss, a ComboBox would close its list, a field
/// would finish editing and a Button would let go. Likewise, a field that takes the focus back from
/// a modal as it finishes editing hears of neither change, or it would finish again and again.
class FocusDelay : public QObject
{
public:
    FocusDelay(const WindowStack &stages, const PressDispatcher &presses)
        : m_stages(stages), m_presses(presses)
    {
    }

    /// Returns whether to keep the event from the item for now.
    bool filter(QQuickItem *item, const QFocusEvent &event);
    /// Sends the delayed events. A button that a pointer still presses goes on waiting. This runs
    /// at the next turn of the event loop; call it before any input too.
    void settle();

private:
    struct Change
    {
        QPointer<QQuickItem> item;
        QEvent::Type type;
        Qt::FocusReason reason;
    };

    bool mayReturnTo(const QQuickItem *item, Qt::FocusReason reason) const;
    bool keepsPress(const QQuickItem *item, Qt::FocusReason reason) const;

    const WindowStack &m_stages;
    const PressDispatcher &m_presses;
    QList<Change> m_changes;
    const QEvent *m_sending = nullptr;
};

} // namespace touchstage
