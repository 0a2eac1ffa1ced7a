#include "shortcuttrial.h"

#include "gestures.h"
#include "qt/shortcuts.h"

#include <QtTest/QTest>

namespace touchstage {

namespace {

// Qt sends the event of an Action to a button that has it, if there is any.
QList<QKeySequence> keysThatGoTo(const QObject *object)
{
    const QVariant action = object->isQuickItemType() ? object->property("action") : QVariant();
    if (!action.isValid())
        return shortcutKeysOf(object);
    QList<QKeySequence> keys = shortcutKeysOf(action.value<QObject *>());
    keys += QKeySequence::mnemonic(object->property("text").toString());
    keys.removeAll(QKeySequence());
    return keys;
}

// Whether pressing the first could fire the other on the way.
bool passesThrough(const QKeySequence &pressed, const QKeySequence &other)
{
    for (int start = 0; start + other.count() <= pressed.count(); ++start) {
        int same = 0;
        while (same < other.count() && pressed[start + same] == other[same])
            ++same;
        if (same == other.count())
            return true;
    }
    return false;
}

enum class Dialogs { LeftOut, Included };

// A closed popup is a part of what it is declared in: a Menu's Actions work all the same.
void collectParts(QObject *object, Dialogs dialogs, QSet<QObject *> &found)
{
    if (found.contains(object))
        return;
    found.insert(object);
    for (QObject *child : object->children()) {
        const bool isOpenPopup = isA(child, Stock::Popup) && child->property("visible").toBool();
        const bool isPart =
            child->isQuickItemType() ? isA(child, Stock::PopupItem) : !child->isWindowType();
        if (isPart && (!isOpenPopup || dialogs == Dialogs::Included))
            collectParts(child, dialogs, found);
    }
    const auto *item = qobject_cast<QQuickItem *>(object);
    const QList<QQuickItem *> children = item ? item->childItems() : QList<QQuickItem *>();
    for (QQuickItem *child : children) {
        if (!holdsDialogs(child) || dialogs == Dialogs::Included)
            collectParts(child, dialogs, found);
    }
}

// The library's filter is on the application, so one on an object sees what that has let through.
class ShortcutCatcher : public QObject
{
public:
    bool hasCaught = false;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        hasCaught |= event->type() == QEvent::Shortcut;
        return event->type() == QEvent::Shortcut;
    }
};

// A key that no shortcut takes would type into the dialog, or press its button.
class KeySwallower : public QObject
{
protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        return event->type() == QEvent::KeyPress;
    }
};

} // namespace

bool reachesShortcutIn(QQuickItem *item, const QList<QQuickItem *> &popups)
{
    const QPointer<QQuickWindow> window = item->window();
    QSet<QObject *> inside, all;
    collectParts(item, Dialogs::LeftOut, inside);
    for (const QQuickItem *popup : popups)
        collectParts(popup->parent(), Dialogs::LeftOut, inside);
    if (!item->parentItem() || item == window->property("contentItem").value<QQuickItem *>())
        collectParts(window, Dialogs::LeftOut, inside);
    collectParts(window, Dialogs::Included, all);
    collectParts(window->contentItem(), Dialogs::Included, all);

    ShortcutCatcher catcher;
    QSet<QKeySequence> due;
    for (QObject *object : std::as_const(inside)) {
        const QList<QKeySequence> sequences = keysThatGoTo(object);
        for (const QKeySequence &keys : sequences) {
            object->installEventFilter(&catcher);
            due.insert(keys);
        }
    }
    for (const QObject *other : std::as_const(all.subtract(inside))) {
        const QList<QKeySequence> sequences = keysThatGoTo(other);
        for (const QKeySequence &keys : sequences)
            due.removeIf([&](const QKeySequence &own) { return passesThrough(own, keys); });
    }
    if (due.isEmpty() || !activate(window))
        return false;

    KeySwallower swallower;
    QCoreApplication::instance()->installEventFilter(&swallower);
    for (const QKeySequence &keys : std::as_const(due)) {
        for (int i = 0; window && i < keys.count(); ++i)
            QTest::sendKeyEvent(QTest::Click, window, keys[i].key(), QString(),
                                keys[i].keyboardModifiers());
    }
    return catcher.hasCaught;
}

} // namespace touchstage
