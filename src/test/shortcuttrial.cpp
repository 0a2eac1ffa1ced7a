#include "shortcuttrial.h"

#include "gestures.h"
#include "qt/shortcuts.h"

#include <QtTest/QTest>

namespace touchstage {

namespace {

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

// A closed popup is a part of what it is declared in: a Menu's Actions work all the same.
QList<StockShortcut> shortcutsBesideDialogs(QObject *subtree)
{
    return shortcutsIn(subtree, [](QObject *part) {
        if (auto *item = qobject_cast<QQuickItem *>(part))
            return holdsDialogs(item) || (item->window() && item == item->window()->contentItem());
        return part->isWindowType()
               || (isA(part, Stock::Popup) && part->property("visible").toBool());
    });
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
    QList<StockShortcut> inside = shortcutsBesideDialogs(item);
    for (const QQuickItem *popup : popups)
        inside += shortcutsBesideDialogs(popup->parent());
    if (!item->parentItem() || item == window->property("contentItem").value<QQuickItem *>())
        inside += shortcutsBesideDialogs(window);

    ShortcutCatcher catcher;
    QSet<const QObject *> owners;
    QSet<QKeySequence> due;
    for (const StockShortcut &each : std::as_const(inside)) {
        each.owner->installEventFilter(&catcher);
        owners.insert(each.owner);
        due.insert(each.keys);
    }
    const QList<StockShortcut> all =
        shortcutsIn(window, [](const QObject *part) { return part->isWindowType(); });
    for (const StockShortcut &other : all) {
        if (!owners.contains(other.owner))
            due.removeIf([&](const QKeySequence &own) { return passesThrough(own, other.keys); });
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
