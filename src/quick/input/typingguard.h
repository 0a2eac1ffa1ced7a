#pragma once

#include "items/guardperiod.h"

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Keeps typing that is meant for a field from answering a dialog that has appeared over it.
class TypingGuard
{
public:
    /// Typing is over after a pause this long, in milliseconds.
    static constexpr qint64 longestPause = 500;

    /// Follows a key press, and returns whether to drop it.
    bool drops(const QKeyEvent &event, QQuickItem *focus);
    /// An input method has sent the field some text.
    void noteText(QQuickItem *field) { note(field, 0); }
    /// A dialog has come or gone. No pause counts until the user could see that.
    void noteDialogIn(QQuickWindow *window);
    /// The user has done something else.
    void reset() { m_field = nullptr; }

private:
    void note(QQuickItem *field, quint64 timestamp);

    QPointer<QQuickItem> m_field;
    GuardPeriod m_typing;
    quint64 m_timestamp = 0;
};

} // namespace touchstage
