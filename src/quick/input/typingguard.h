#pragma once

#include "items/windowclock.h"

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Keeps typing that is meant for a field from answering a dialog that has appeared over it.
class TypingGuard
{
public:
    /// Typing is over after a pause this long, in milliseconds.
    static constexpr qint64 longestPause = 500;

    explicit TypingGuard(const WindowClock &clock) : m_clock(clock) {}

    /// Follows a key press, and returns whether to drop it.
    bool drops(const QKeyEvent &event, QQuickItem *focus);
    /// An input method has sent the field some text.
    void noteText(QQuickItem *field) { note(field, 0); }
    /// The user has done something else.
    void reset() { m_field = nullptr; }

private:
    void note(QQuickItem *field, quint64 timestamp);

    const WindowClock &m_clock;
    QPointer<QQuickItem> m_field;
    qint64 m_time = 0;
    quint64 m_timestamp = 0;
};

} // namespace touchstage
