#include "shortcutmatcher.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "qt/itemtraits.h"

namespace touchstage {

namespace {

// It may hold a great many items, and no stock input.
bool isCrowd(const QQuickItem *item)
{
    const auto *ours = qobject_cast<const SceneItem *>(item);
    return ours && ours->isGroup();
}

QList<StockShortcut> ofLength(QList<StockShortcut> shortcuts, qsizetype length)
{
    shortcuts.removeIf([length](const StockShortcut &each) { return each.keys.count() != length; });
    return shortcuts;
}

} // namespace

ShortcutMatcher::Outcome ShortcutMatcher::match(const QKeyEvent &event, Scope scope)
{
    const bool isModifier = (event.key() >= Qt::Key_Shift && event.key() <= Qt::Key_ScrollLock)
                            || event.key() == Qt::Key_AltGr;
    if (isModifier || (!isInSequence() && !m_stages.hasModal() && inForegrounds({}).isEmpty()))
        return Outcome::LeftToQt;
    const bool goesOn = isInSequence();
    const PressedKeys pressed = std::exchange(m_begun, {}) << event.keyCombination();

    QList<StockShortcut> live = inForegrounds(pressed);
    QList<StockShortcut> complete = ofLength(live, pressed.size());
    if (complete.isEmpty() && goesOn)
        complete = ofLength(inForegrounds({pressed.last()}), 1);
    if (!complete.isEmpty())
        return complete.first().fire(event, StockShortcut::Rivals::None), Outcome::UsedUp;

    if (scope == Scope::Window) {
        const QList<StockShortcut> all =
            shortcutsIn(&m_stages.delivery().window(), pressed, isCrowd);
        live = withoutBlocked(all);
        complete = ofLength(live, pressed.size());
        if (!goesOn && (!complete.isEmpty() || ofLength(all, 1).size() == all.size()))
            return Outcome::LeftToQt;
    }
    if (!complete.isEmpty()) {
        const bool isAlone = complete.first().target == complete.last().target;
        complete.first().fire(event, isAlone || m_stages.hasModal() ? StockShortcut::Rivals::None
                                                                    : StockShortcut::Rivals::Some);
    } else if (!live.isEmpty()) {
        m_begun = pressed;
    } else if (!goesOn) {
        return scope == Scope::Window ? Outcome::KeptFromQt : Outcome::LeftToQt;
    }
    return Outcome::UsedUp;
}

// The highest first. A modeless dialog that is above its popup counts too.
QList<StockShortcut> ShortcutMatcher::inForegrounds(const PressedKeys &pressed) const
{
    QList<StockShortcut> found;
    for (const ModalStack *stack : m_stages.stack().busyStacks()) {
        for (const ModalLevel *level : stack->levels()) {
            if (!level->isModal() && !level->isSuspended() && level->isVisible()
                && !m_stages.isBlocked(level->seat()))
                found = shortcutsIn(level->seat(), pressed, isCrowd) + found;
        }
    }
    return found;
}

// Qt matches no shortcut of the window's outside the top popup that is modal or closes on Escape.
QList<StockShortcut> ShortcutMatcher::withoutBlocked(QList<StockShortcut> shortcuts) const
{
    const QQuickItem *popup = nullptr;
    const QList<OpenPopup> popups = m_stages.stack().popupsInOverlay();
    for (const OpenPopup &open : popups) {
        if (open.blocksShortcuts() && (!popup || isBeneath(popup, open.item)))
            popup = open.item;
    }
    shortcuts.removeIf([&](const StockShortcut &each) {
        const QQuickItem *place = itemOf(each.owner);
        return m_stages.isBlocked(each.owner) || ModalLevel::isInLeavingOrSuspended(place)
               || (popup && !encloses(popup, place) && !each.isForApplication()
                   && !m_stages.isInForeground(place));
    });
    return shortcuts;
}

} // namespace touchstage
