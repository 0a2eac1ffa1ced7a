#pragma once

#include "modal/windowstack.h"
#include "qt/shortcuts.h"

namespace touchstage {

/// Matches the shortcuts that Qt would get wrong.
///
/// A Foreground's must win over rivals and popups. And once a key has begun a sequence, Qt shows
/// nobody the next. So while a modal or a Foreground may need that key, the first keys of a
/// sequence wait here, and Qt is given them all with the last.
class ShortcutMatcher
{
public:
    enum class Scope { Foregrounds, Window };
    enum class Outcome {
        LeftToQt,
        KeptFromQt, ///< It begins only sequences that are blocked, so it is a key like any other.
        UsedUp,
    };

    explicit ShortcutMatcher(const WindowStack &stages) : m_stages(stages) {}

    /// Fires the shortcut that the key completes.
    Outcome match(const QKeyEvent &event, Scope scope);
    bool isInSequence() const { return !m_begun.isEmpty(); }
    void endSequence() { m_begun = {}; }
    /// Whether no modal keeps the owner from its shortcut.
    bool isLive(QObject *owner) const;
    qsizetype countLive(const QObjectList &owners) const;

private:
    QList<StockShortcut> inForegrounds() const;
    QList<StockShortcut> liveInWindow() const;

    const WindowStack &m_stages;
    QKeySequence m_begun;
};

} // namespace touchstage
