#include "shortcutfilter.h"

#include "items/survives.h"
#include "qt/shortcutmap.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

namespace {

// What a text field claims is typing, which no Foreground may take from it.
bool belongsToTextField(const QKeyEvent &event, const QQuickItem *focus)
{
    return focus && focus->flags().testFlag(QQuickItem::ItemAcceptsInputMethod)
           && event.key() != Qt::Key_Escape
           && (event.key() < Qt::Key_F1 || !event.text().isEmpty());
}

} // namespace

ShortcutFilter::ShortcutFilter(const WindowStack &stages, KeyDispatcher &keys,
                               GiveKeyBack giveKeyBack)
    : m_stages(stages), m_keys(keys), m_giveKeyBack(giveKeyBack)
{
    connect(&stages, &WindowStack::topChanged, this, [this] { m_matcher.endSequence(); });
}

void ShortcutFilter::noteKey(const QKeyEvent &event, QWindow &window)
{
    m_keyWindow = &window;
    m_key = std::make_unique<QKeyEvent>(QEvent::KeyPress, event.key(), event.modifiers(),
                                        event.nativeScanCode(), 0, 0, event.text(),
                                        event.isAutoRepeat());
}

void ShortcutFilter::deliverOverride(QKeyEvent &event)
{
    using Outcome = ShortcutMatcher::Outcome;
    using Scope = ShortcutMatcher::Scope;
    QtDelivery &qt = m_stages.delivery();
    noteKey(event, qt.window());
    const std::shared_ptr<Stroke> stroke = m_keys.notePress(event);
    if (stroke->state == Stroke::State::Interrupted)
        return event.accept();

    const HeldKeys::Delivery delivery(m_keys.held(), stroke);
    if (m_keys.announce(event, stroke)) {
        event.accept();
    } else if (!m_matcher.isInSequence()) {
        qt.passOn(event);
        if (event.isAccepted() && stroke->isLive()
            && belongsToTextField(event, qt.window().activeFocusItem()))
            return;
    }
    const bool isTaken = event.isAccepted() || !stroke->isLive();
    const Outcome outcome = m_matcher.match(event, isTaken ? Scope::Foregrounds : Scope::Window);
    if (outcome == Outcome::UsedUp)
        m_keys.useUpAnnounced();
    if (outcome != Outcome::LeftToQt || !stroke->isLive())
        event.accept();
}

// Qt shows only the first key of a sequence. This returns whether the last key may fire it.
bool ShortcutFilter::admitsLastKeyOf(const QKeySequence &keys)
{
    const QKeyCombination last = keys[keys.count() - 1];
    const QKeyEvent event(QEvent::KeyPress, last.key(), last.keyboardModifiers());
    if (m_keys.held().table().find(event))
        return true;
    noteKey(event, m_keyWindow ? *m_keyWindow : m_stages.delivery().window());
    if (!isKeyOurs())
        return true;
    const std::shared_ptr<Stroke> stroke = m_keys.notePress(event);
    return !m_keys.announce(event, stroke) && stroke->isLive();
}

// Qt calls the shortcut's owner next, and nothing tells when that has returned.
void ShortcutFilter::countAsDelivery()
{
    if (const auto stroke = isKeyOurs() ? m_keys.held().table().find(*m_key) : nullptr) {
        auto delivery = std::make_shared<HeldKeys::Delivery>(m_keys.held(), stroke);
        QTimer::singleShot(0, &m_keys.held(),
                           [delivery = std::move(delivery)]() mutable { delivery.reset(); });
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

    if (m_matcher.isLive(owner)) {
        countAsDelivery();
        if (!event.isAmbiguous() || !m_stages.hasModal()
            || m_matcher.countLive(matchInQt(event.key()).owners) > 1)
            return false;
        // The shortcut's rivals are all blocked, which Qt does not know.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QShortcutEvent plain(event.key(), event.shortcutId(), false);
        QT_WARNING_POP
        QCoreApplication::sendEvent(owner, &plain);
        return true;
    }
    if (!m_key)
        return true;
    if (!event.isAmbiguous() || m_refusedOwners.contains(owner)) {
        m_giveKeyBack(qobject_cast<QQuickWindow *>(m_keyWindow), *m_key);
        return true;
    }

    // Qt offers an ambiguous key to the next of its owners each time.
    m_refusedOwners.append(owner);
    if (survives(this, [&] { fireInQt(event.key(), m_key->isAutoRepeat()); }))
        m_refusedOwners.removeLast();
    return true;
}

} // namespace touchstage
