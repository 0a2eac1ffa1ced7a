#include "shortcuts.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

namespace {

// A layout may need Shift to type a symbol, and Shift makes a Backtab of Tab.
bool isSameKey(QKeyCombination wanted, QKeyCombination pressed)
{
    Qt::KeyboardModifiers modifiers = pressed.keyboardModifiers();
    if (!wanted.keyboardModifiers().testFlag(Qt::KeypadModifier))
        modifiers &= ~Qt::KeypadModifier;
    const bool isSymbol = pressed.key() < Qt::Key_Escape && !QChar::isLetter(pressed.key());
    return (wanted.key() == pressed.key()
            || (wanted.key() == Qt::Key_Tab && pressed.key() == Qt::Key_Backtab))
           && (wanted.keyboardModifiers() == modifiers
               || (isSymbol && wanted.keyboardModifiers() == (modifiers & ~Qt::ShiftModifier)));
}

// Qt gives its shortcuts ids below 0, so none fires at this event.
class ShortcutNotice : public QShortcutEvent
{
public:
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    explicit ShortcutNotice(const QKeySequence &keys) : QShortcutEvent(keys, 1) {}
    QT_WARNING_POP
};

class ShortcutSearch
{
public:
    ShortcutSearch(const PressedKeys &pressed, bool (*skips)(const QQuickItem *))
        : m_pressed(pressed), m_skips(skips)
    {
    }

    void visit(QObject *object)
    {
        auto *item = object->isQuickItemType() ? static_cast<QQuickItem *>(object) : nullptr;
        if (!item)
            add(object, object, shortcutKeysOf(object));
        else if (item->acceptedMouseButtons() && isA(item, Stock::AbstractButton))
            addButton(item);
        // A window's root has no parent item, and nor has the item of a closed popup.
        for (QObject *part : object->children()) {
            if (part->isQuickItemType() ? !static_cast<QQuickItem *>(part)->parentItem()
                                        : !part->isWindowType())
                visit(part);
        }
        const QList<QQuickItem *> items =
            item && !m_skips(item) ? item->childItems() : QList<QQuickItem *>();
        for (QQuickItem *child : items)
            visit(child);
    }

    QList<StockShortcut> found;

private:
    // A button lends its place to an Action that is declared elsewhere, and may have a mnemonic.
    void addButton(QQuickItem *button)
    {
        if (!button->isVisible() || !button->isEnabled() || !button->window())
            return;
        auto *action = button->property("action").value<QObject *>();
        add(button, action ? action : button,
            shortcutKeysOf(action) << QKeySequence::mnemonic(button->property("text").toString()));
    }

    void add(QObject *owner, QObject *target, const QList<QKeySequence> &sequences)
    {
        for (const QKeySequence &keys : sequences) {
            bool begins = !keys.isEmpty() && keys.count() >= m_pressed.size();
            for (int i = 0; begins && i < m_pressed.size(); ++i)
                begins = isSameKey(keys[i], m_pressed[i]);
            if (begins)
                found.append({owner, target, keys});
        }
    }

    const PressedKeys &m_pressed;
    bool (*m_skips)(const QQuickItem *);
};

} // namespace

bool StockShortcut::isForApplication() const
{
    return isA(target, Stock::Shortcut)
           && target->property("context").toInt() == Qt::ApplicationShortcut;
}

bool StockShortcut::isNotice(const QShortcutEvent &event)
{
    return dynamic_cast<const ShortcutNotice *>(&event);
}

void StockShortcut::fire(const QKeyEvent &event, Rivals rivals) const
{
    ShortcutNotice notice(keys);
    if (QCoreApplication::sendEvent(owner, &notice) || !target)
        return;
    if (isA(target, Stock::Action))
        QMetaObject::invokeMethod(target, "trigger", Q_ARG(QObject *, owner.data()));
    else if (!isA(target, Stock::Shortcut))
        QMetaObject::invokeMethod(target, "clicked");
    else if (!event.isAutoRepeat() || target->property("autoRepeat").toBool())
        QMetaObject::invokeMethod(target,
                                  rivals == Rivals::None ? "activated" : "activatedAmbiguously");
}

QList<StockShortcut> shortcutsIn(QObject *subtree, const PressedKeys &pressed,
                                 bool (*skips)(const QQuickItem *))
{
    ShortcutSearch search(pressed, skips);
    search.visit(subtree);
    return search.found;
}

} // namespace touchstage
