#include "shortcutfilter.h"

#include "qt/itemtraits.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

void ShortcutFilter::noteKey(const QKeyEvent &event)
{
    if (m_askingAgain)
        return;
    m_key = std::make_unique<QKeyEvent>(QEvent::KeyPress, event.key(), event.modifiers(),
                                        event.text(), event.isAutoRepeat());
    m_refusedOwners.clear();
    if (!event.isAutoRepeat())
        m_keys.notePress(event);
}

bool ShortcutFilter::filter(QObject *owner, const QShortcutEvent &event)
{
    const bool repeatOfOldKey = m_key && m_keys.isInterrupted(m_key->key());
    if (!m_stages.delivery().window().isActive() && !m_stages.isBlocked(owner))
        return false;
    if (repeatOfOldKey && m_key->isAutoRepeat())
        return true;
    if (!m_stages.hasModal())
        return false;

    if (!m_stages.isLeaving(itemOf(owner)) && !m_stages.isBlocked(owner)) {
        if (!event.isAmbiguous())
            return false;
        // Its rivals may all be blocked, which Qt does not know.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QShortcutEvent plain(event.key(), event.shortcutId(), false);
        QT_WARNING_POP
        QCoreApplication::sendEvent(owner, &plain);
        return true;
    }
    // Of a sequence of keys, Qt has shown us only the first.
    if (!m_key || event.key().count() > 1)
        return true;
    if (!event.isAmbiguous() || m_refusedOwners.contains(owner)) {
        const QScopedValueRollback askingAgain(m_askingAgain, false);
        m_keys.sendToFocus(*m_key);
        return true;
    }

    // Qt offers an ambiguous key to the next of its owners each time.
    m_refusedOwners.append(owner);
    QTimer::singleShot(0, this, [this] {
        const QScopedValueRollback askingAgain(m_askingAgain, true);
        QKeyEvent again(QEvent::KeyPress, m_key->key(), m_key->modifiers());
        QCoreApplication::sendEvent(&m_stages.delivery().window(), &again);
    });
    return true;
}

} // namespace touchstage
