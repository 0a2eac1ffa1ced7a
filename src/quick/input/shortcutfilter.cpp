#include "shortcutfilter.h"

#include "qt/itemtraits.h"
#include "qt/shortcuts.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

void ShortcutFilter::deliverOverride(QKeyEvent &event)
{
    if (m_askingAgain)
        return m_stages.delivery().passOn(event);
    m_key = std::make_unique<QKeyEvent>(QEvent::KeyPress, event.key(), event.modifiers(),
                                        event.nativeScanCode(), 0, 0, event.text(),
                                        event.isAutoRepeat());
    m_refusedOwners.clear();
    if (m_keys.announce(event))
        return event.accept();
    m_stages.delivery().passOn(event);
    if (!event.isAccepted() && fireInForeground(event)) {
        m_keys.table().spend(event);
        event.accept();
    }
}

// Qt matches no shortcut outside a popup that is modal or closes on Escape.
bool ShortcutFilter::fireInForeground(const QKeyEvent &event)
{
    const QList<OpenPopup> popups = m_stages.stack().popupsInOverlay();
    if ((event.key() >= Qt::Key_Shift && event.key() <= Qt::Key_ScrollLock)
        || std::none_of(popups.begin(), popups.end(), std::mem_fn(&OpenPopup::blocksShortcuts)))
        return false;
    constexpr qsizetype longestSequence = 4;
    m_lastKeys = m_lastKeys.mid(m_lastKeys.size() - longestSequence + 1) << event.keyCombination();
    const bool fired = fireKeysInForeground(QList(m_lastKeys), event.isAutoRepeat());
    if (fired)
        m_lastKeys.clear();
    return fired;
}

bool ShortcutFilter::fireKeysInForeground(const QList<QKeyCombination> &pressed, bool autoRepeat)
{
    for (const ModalStack *stack : m_stages.stack().busyStacks()) {
        for (const ModalLevel *level : stack->levels()) {
            if (!level->backdrop() && level->isVisible() && !level->blocker()->isShut()
                && fireShortcutIn(level->seat(), pressed, autoRepeat))
                return true;
        }
    }
    return false;
}

bool ShortcutFilter::filter(QObject *owner, const QShortcutEvent &event)
{
    if (!m_stages.delivery().window().isActive() && !m_stages.isBlocked(owner))
        return false;
    const KeyTable::State state =
        m_key ? m_keys.table().strokeOf(*m_key).state : KeyTable::State::Live;
    if ((state == KeyTable::State::Interrupted && m_key->isAutoRepeat())
        || (state == KeyTable::State::Spent && !m_stages.isInForeground(itemOf(owner))))
        return true;
    if (!m_stages.hasModal() && !WindowStages::isLeaving(itemOf(owner)))
        return false;

    if (!WindowStages::isLeaving(itemOf(owner)) && !m_stages.isBlocked(owner)) {
        if (!event.isAmbiguous())
            return false;
        // Qt lets rivals take turns, but a Foreground is above a dialog.
        if (m_key && event.key().count() == 1 && !m_stages.isInForeground(itemOf(owner))
            && fireKeysInForeground({event.key()[0]}, m_key->isAutoRepeat()))
            return true;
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
