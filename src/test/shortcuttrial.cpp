#include "shortcuttrial.h"

#include "player.h"
#include "qt/shortcuts.h"

#include <QtCore/QCoreApplication>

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

class EventCatcher : public QObject
{
public:
    explicit EventCatcher(QEvent::Type type) : m_type(type) {}

    bool hasCaught = false;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        hasCaught |= event->type() == m_type;
        return event->type() == m_type;
    }

private:
    const QEvent::Type m_type;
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

    // The library's filter is on the application, so one on an object sees what that has let by.
    EventCatcher catcher(QEvent::Shortcut);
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
    Player player(window);
    if (due.isEmpty() || !player.activate())
        return false;

    // A key that no shortcut takes would type into the dialog, or press its button.
    EventCatcher swallower(QEvent::KeyPress);
    QCoreApplication::instance()->installEventFilter(&swallower);
    for (const QKeySequence &keys : std::as_const(due)) {
        for (int i = 0; i < keys.count(); ++i)
            player.clickKey(keys[i]);
    }
    return catcher.hasCaught;
}

} // namespace touchstage
