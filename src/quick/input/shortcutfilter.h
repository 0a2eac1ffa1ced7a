#pragma once

#include "keydispatcher.h"
#include "shortcutmatcher.h"

namespace touchstage {

/// Keeps shortcuts from what is blocked, and gives their keys to those who may have them.
class ShortcutFilter : public QObject
{
public:
    /// Delivers a key that Qt has spent on a shortcut that may not fire. The window may be null.
    using GiveKeyBack = void (*)(QQuickWindow *window, const QKeyEvent &key);

    ShortcutFilter(const WindowStack &stages, KeyDispatcher &keys, GiveKeyBack giveKeyBack);

    /// Qt is about to look for a shortcut for this key.
    void deliverOverride(QKeyEvent &event);
    /// Remembers a key that is pressed in any window, since it may fire a shortcut of this one.
    void noteKey(const QKeyEvent &event, QWindow &window);
    /// Returns whether to keep the event from its owner.
    bool filter(QObject *owner, const QShortcutEvent &event);

private:
    bool isKeyOurs() const { return m_keyWindow == &m_stages.delivery().window(); }
    bool admitsLastKeyOf(const QKeySequence &keys);
    void countAsDelivery();

    const WindowStack &m_stages;
    KeyDispatcher &m_keys;
    const GiveKeyBack m_giveKeyBack;
    std::unique_ptr<QKeyEvent> m_key;
    QPointer<QWindow> m_keyWindow;
    ShortcutMatcher m_matcher{m_stages};
    QList<const QObject *> m_refusedOwners;
};

} // namespace touchstage
