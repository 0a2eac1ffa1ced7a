#pragma once

#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// What a dialog does about the focus by itself. The Stage sees to the focus of a modal.
class DialogFocus
{
public:
    explicit DialogFocus(QQuickItem *dialog) : m_dialog(dialog) {}

    /// Every opening starts with the same content in focus, wherever the last one left it.
    void rememberContent() { m_first = m_dialog->scopedFocusItem(); }
    void restoreContent();

    void rememberOutside();
    /// Qt lets a hidden item have the focus, but a dialog that is not shown must not.
    void giveBack();
    /// A popup that closes hands the focus to the item that had it, even in a closed dialog.
    bool hasClosingPopup() const;

private:
    QQuickItem *m_dialog;
    QPointer<QQuickItem> m_first;
};

} // namespace touchstage
