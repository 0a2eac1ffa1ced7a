#include "shortcutfilter.h"

#include "items/survives.h"
#include "qt/itemtraits.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

namespace {

// What a text field claims is typing, which no Foreground may take from it.
bool isTyping(const QKeyEvent &event, const QQuickItem *focus)
{
    return focus && focus->flags().testFlag(QQuickItem::ItemAcceptsInputMethod)
           && event.key() != Qt::Key_Escape
           && (event.key() < Qt::Key_F1 || !event.text().isEmpty());
}

} // namespace

ShortcutFilter::ShortcutFilter(const WindowStages &stages, KeyDispatcher &keys)
    : m_stages(stages), m_keys(keys)
{
    connect(&stages, &WindowStages::topChanged, this, [this] { m_matcher.endSequence(); });
}

void ShortcutFilter::noteKey(const QKeyEvent &event)
{
    m_key = std::make_unique<QKeyEvent>(QEvent::KeyPress, event.key(), event.modifiers(),
                                        event.nativeScanCode(), 0, 0, event.text(),
                                        event.isAutoRepeat());
    m_refusedOwners.clear();
}

void ShortcutFilter::deliverOverride(QKeyEvent &event)
{
    using Outcome = ShortcutMatcher::Outcome;
    using Scope = ShortcutMatcher::Scope;
    QtDelivery &qt = m_stages.delivery();
    if (m_askingAgain)
        return qt.passOn(event);
    noteKey(event);
    const std::shared_ptr<Stroke> stroke = m_keys.notePress(event);
    if (stroke->state == Stroke::State::Interrupted)
        return event.accept();

    const HeldKeys::Delivery delivery(m_keys.held(), stroke);
    if (m_keys.announce(event, stroke)) {
        event.accept();
    } else if (!m_matcher.isInSequence()) {
        qt.passOn(event);
        if (event.isAccepted() && stroke->isLive()
            && isTyping(event, qt.window().activeFocusItem()))
            return;
    }
    const bool isTaken = event.isAccepted() || !stroke->isLive();
    const Outcome outcome = m_matcher.match(event, isTaken ? Scope::Foregrounds : Scope::Window);
    if (outcome == Outcome::UsedUp)
        m_keys.useUpAnnounced();
    if (outcome != Outcome::LeftToQt || !stroke->isLive())
        event.accept();
}

// Of a sequence, Qt has shown us only the first key. Returns whether the last may fire it.
bool ShortcutFilter::admitsLastKeyOf(const QKeySequence &keys)
{
    const QKeyCombination last = keys[keys.count() - 1];
    const QKeyEvent event(QEvent::KeyPress, last.key(), last.keyboardModifiers());
    noteKey(event);
    if (m_keys.held().table().find(event))
        return true;
    const std::shared_ptr<Stroke> stroke = m_keys.notePress(event);
    return !m_keys.announce(event, stroke) && stroke->isLive();
}

// Qt calls the shortcut's owner next, and nothing tells when that has returned.
void ShortcutFilter::countAsDelivery()
{
    if (const auto stroke = m_key ? m_keys.held().table().find(*m_key) : nullptr) {
        ++stroke->deliveries;
        QTimer::singleShot(0, this, [stroke] { --stroke->deliveries; });
    }
}

bool ShortcutFilter::filter(QObject *owner, const QShortcutEvent &event)
{
    if (StockShortcut::isNotice(event)
        || (!m_stages.delivery().window().isActive() && !m_stages.isBlocked(owner)))
        return false;
    bool admitted = event.key().count() == 1;
    if (!admitted
        && !(survives(owner, [&] { admitted = admitsLastKeyOf(event.key()); }) && admitted))
        return true;

    if (!ModalLevel::isInLeavingOrSuspended(itemOf(owner)) && !m_stages.isBlocked(owner)) {
        countAsDelivery();
        if (!event.isAmbiguous() || !m_stages.hasModal())
            return false;
        // Its rivals may all be blocked, which Qt does not know.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QShortcutEvent plain(event.key(), event.shortcutId(), false);
        QT_WARNING_POP
        QCoreApplication::sendEvent(owner, &plain);
        return true;
    }
    if (!m_key)
        return true;
    if (!event.isAmbiguous() || event.key().count() > 1 || m_refusedOwners.contains(owner)) {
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
