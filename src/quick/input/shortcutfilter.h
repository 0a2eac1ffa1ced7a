#pragma once

#include "keydispatcher.h"
#include "shortcutmatcher.h"

namespace touchstage {

/// Keeps shortcuts from what is blocked, and gives their keys to those who may have them.
class ShortcutFilter : public QObject
{
public:
    ShortcutFilter(const WindowStages &stages, KeyDispatcher &keys);

    /// Qt is about to look for a shortcut for this key.
    void deliverOverride(QKeyEvent &event);
    /// Returns whether to keep the event from its owner.
    bool filter(QObject *owner, const QShortcutEvent &event);

private:
    void noteKey(const QKeyEvent &event);
    bool admitsLastKeyOf(const QKeySequence &keys);
    void countAsDelivery();

    const WindowStages &m_stages;
    KeyDispatcher &m_keys;
    std::unique_ptr<QKeyEvent> m_key;
    ShortcutMatcher m_matcher{m_stages};
    QList<const QObject *> m_refusedOwners;
};

} // namespace touchstage
