#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// What a dialog does about the focus by itself. The Stage sees to the focus of a modal.
class DialogFocus
{
public:
    /// This function returns the item's DialogFocus if the item is a closed dialog, or else null.
    using ClosedTest = const DialogFocus *(*)(const QQuickItem *);

    DialogFocus(QQuickItem *dialog, ClosedTest ofClosed) : m_dialog(dialog), m_ofClosed(ofClosed) {}

    /// Every opening starts with the same content in focus, wherever the last one left it.
    void rememberContent() { m_first = m_dialog->scopedFocusItem(); }
    void restoreContent();

    void rememberOutside();
    /// Qt lets a hidden item have the focus, but a dialog that is not shown must not.
    void giveBack();

private:
    QQuickItem *pastClosedDialogs(QQuickItem *item) const;

    QQuickItem *m_dialog;
    ClosedTest m_ofClosed;
    QPointer<QQuickItem> m_first;
    QPointer<QQuickItem> m_before;
};

} // namespace touchstage
