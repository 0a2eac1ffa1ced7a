#include "shortcutmatcher.h"

#include "items/itemtree.h"
#include "keytable.h"
#include "mirror/mirror.h"
#include "qt/itemtraits.h"
#include "qt/shortcutmap.h"

namespace touchstage {

namespace {

QList<StockShortcut> shortcutsOfOneWindow(QObject *subtree)
{
    QList<StockShortcut> found =
        shortcutsIn(subtree, [](const QObject *part) { return part->isWindowType(); });
    // Qt Quick matches no shortcut that has a context for widgets.
    found.removeIf([](const StockShortcut &each) {
        return each.context() != Qt::WindowShortcut && each.context() != Qt::ApplicationShortcut;
    });
    return found;
}

QKeySequence followedBy(const QKeySequence &keys, QKeyCombination last)
{
    const auto at = [&](int i) { return i == keys.count() ? last : keys[i]; };
    return QKeySequence(at(0), at(1), at(2), at(3));
}

const StockShortcut *find(const QList<StockShortcut> &shortcuts, const QKeySequence &pressed,
                          QKeySequence::SequenceMatch how)
{
    const auto found = std::find_if(shortcuts.begin(), shortcuts.end(), [&](const auto &each) {
        return pressed.matches(each.keys) == how;
    });
    return found == shortcuts.end() ? nullptr : &*found;
}

// A delegate may have no parent but its parent item. A popup's item leads to the popup.
QObject *outerOf(const QObject *object)
{
    const auto *item = qobject_cast<const QQuickItem *>(object);
    const bool isPlaced = item && item->parentItem() && !isA(item, Stock::PopupItem);
    return isPlaced && (!object->parent() || !item->window()) ? item->parentItem()
                                                              : object->parent();
}

// The object and those around it. An item can be placed in a popup that it owns, which makes a
// cycle, so on reaching an object again this continues with its QObject parent.
QObjectList outwardsFrom(QObject *object)
{
    QObjectList path;
    for (; object; object = path.count(object) > 1 ? object->parent() : outerOf(object))
        path.append(object);
    return path;
}

// The Actions of a Menu are meant to work while it is closed.
QObject *closedDialogAround(QObject *inner)
{
    for (QObject *object : outwardsFrom(inner)) {
        auto *item = qobject_cast<QQuickItem *>(object);
        const bool isDialog = item ? mirror::windowAround(item) == item
                                   : isA(object, Stock::Popup) && !isA(object, Stock::Menu);
        if (isDialog)
            return object->property("visible").toBool() ? nullptr : object;
    }
    return nullptr;
}

} // namespace

ShortcutMatcher::Outcome ShortcutMatcher::match(const QKeyEvent &event, Scope scope)
{
    if (isModifierKey(event.key()) || event.key() == 0 || event.key() == Qt::Key_unknown)
        return Outcome::LeftToQt;
    const QList<StockShortcut> front = inForegrounds();
    if (!isInSequence() && !m_stages.hasModal() && front.isEmpty())
        return Outcome::LeftToQt;

    const QKeySequence begun = std::exchange(m_begun, {});
    Outcome otherwise = begun.isEmpty() ? Outcome::LeftToQt : Outcome::UsedUp;
    QKeySequence unfinished;
    for (const QKeyCombination key : readingsOf(event)) {
        const QKeySequence pressed = followedBy(begun, key);
        for (const QKeySequence &keys : {pressed, QKeySequence(key)}) {
            if (const StockShortcut *complete = find(front, keys, QKeySequence::ExactMatch))
                return complete->fire(event), Outcome::UsedUp;
        }
        const QtMatch qt = matchInQt(pressed);
        if (countLive(qt.owners) > 0) {
            if (scope == Scope::Window && !begun.isEmpty())
                fireInQt(pressed, event.isAutoRepeat());
            return begun.isEmpty() ? Outcome::LeftToQt : Outcome::UsedUp;
        }

        // Qt does not tell whose sequence it has begun, and a blocked shortcut hides longer ones.
        bool goesOn = scope == Scope::Window && qt.goesOn;
        if (scope == Scope::Window && m_stages.hasModal()
            && (qt.goesOn || !qt.owners.isEmpty() || !begun.isEmpty())) {
            const QList<StockShortcut> live = liveInWindow();
            if (const StockShortcut *complete = find(live, pressed, QKeySequence::ExactMatch))
                return complete->fire(event), Outcome::UsedUp;
            goesOn = find(live, pressed, QKeySequence::PartialMatch);
            if (qt.goesOn && begun.isEmpty())
                otherwise = Outcome::KeptFromQt;
        }
        if (goesOn || find(front, pressed, QKeySequence::PartialMatch))
            unfinished = pressed;
    }
    m_begun = unfinished;
    return isInSequence() ? Outcome::UsedUp : otherwise;
}

bool ShortcutMatcher::isLive(QObject *owner) const
{
    const auto isShutOut = [this](QObject *place) {
        const QObject *closed = m_stages.hasModal() ? closedDialogAround(place) : nullptr;
        return ModalLevel::isInLeavingOrSuspended(itemOf(place)) || m_stages.isBlocked(place)
               || (closed && m_stages.isInForeground(itemOf(closed->parent())));
    };
    // The items of a closed popup are in no window, so the place that it is declared in decides.
    bool isInClosedPopup = false;
    for (QObject *outer : m_stages.hasModal() ? outwardsFrom(owner) : QObjectList()) {
        if (isA(outer, Stock::Popup) && outer->property("visible").toBool())
            break;
        if (isInClosedPopup && isShutOut(outer))
            return false;
        const auto *item = qobject_cast<QQuickItem *>(outer);
        isInClosedPopup =
            isA(outer, Stock::Popup) || (isInClosedPopup && !(item && item->window()));
    }
    return !isShutOut(owner);
}

qsizetype ShortcutMatcher::countLive(const QObjectList &owners) const
{
    return std::count_if(owners.begin(), owners.end(),
                         [this](QObject *owner) { return isLive(owner); });
}

// The highest comes first. A modeless dialog that is above its popup counts too.
QList<StockShortcut> ShortcutMatcher::inForegrounds() const
{
    QList<StockShortcut> found;
    for (const ModalStack *stack : m_stages.occupiedStacks()) {
        for (const ModalLevel *level : stack->levels()) {
            if (!level->isModal() && !level->isSuspended() && level->isVisible()
                && !m_stages.isBlocked(level->container()))
                found = shortcutsOfOneWindow(level->container()) + found;
        }
    }
    found.removeIf([this](const StockShortcut &each) {
        return !isLive(each.owner) || closedDialogAround(each.owner);
    });
    return found;
}

// Qt matches no shortcut of the window's outside the top popup that is modal or closes on Escape.
QList<StockShortcut> ShortcutMatcher::liveInWindow() const
{
    const QQuickItem *popup = nullptr;
    const QList<OpenPopup> popups = m_stages.popupWatch().popupsInOverlay();
    for (const OpenPopup &open : popups) {
        if (open.blocksShortcuts() && (!popup || isBeneath(popup, open.item)))
            popup = open.item;
    }
    QList<StockShortcut> shortcuts = shortcutsOfOneWindow(&m_stages.delivery().window());
    shortcuts.removeIf([&](const StockShortcut &each) {
        const QQuickItem *place = itemOf(each.owner);
        return !isLive(each.owner)
               || (popup && !encloses(popup, place) && each.context() != Qt::ApplicationShortcut
                   && !m_stages.isInForeground(place));
    });
    return shortcuts;
}

} // namespace touchstage
