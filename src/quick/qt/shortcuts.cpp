#include "shortcuts.h"

#include <algorithm>

namespace touchstage {

namespace {

// A layout may need Shift to type a symbol.
bool isSameKey(QKeyCombination wanted, QKeyCombination pressed)
{
    Qt::KeyboardModifiers modifiers = pressed.keyboardModifiers();
    if (!wanted.keyboardModifiers().testFlag(Qt::KeypadModifier))
        modifiers &= ~Qt::KeypadModifier;
    const bool isSymbol = pressed.key() < Qt::Key_Escape && !QChar::isLetter(pressed.key());
    return wanted.key() == pressed.key()
           && (wanted.keyboardModifiers() == modifiers
               || (isSymbol && wanted.keyboardModifiers() == (modifiers & ~Qt::ShiftModifier)));
}

bool endsWith(const QList<QKeyCombination> &pressed, const QKeySequence &sequence)
{
    const qsizetype first = pressed.size() - sequence.count();
    bool same = !sequence.isEmpty() && first >= 0;
    for (int i = 0; same && i < sequence.count(); ++i)
        same = isSameKey(sequence[i], pressed[first + i]);
    return same;
}

bool fireIfItMatches(QObject *object, const QList<QKeyCombination> &pressed, bool autoRepeat)
{
    const bool isAction = isA(object, Stock::Action);
    const QList<QKeySequence> sequences = shortcutKeysOf(object);
    const bool matches =
        std::any_of(sequences.begin(), sequences.end(),
                    [&](const QKeySequence &keys) { return endsWith(pressed, keys); })
        && (isAction || !autoRepeat || object->property("autoRepeat").toBool());
    return matches && QMetaObject::invokeMethod(object, isAction ? "trigger" : "activated");
}

// A button lends its place to an Action that is declared elsewhere, and may have a mnemonic.
bool fireButton(QQuickItem *item, const QList<QKeyCombination> &pressed, bool autoRepeat)
{
    if (!isA(item, Stock::AbstractButton) || !item->isVisible() || !item->isEnabled())
        return false;
    auto *action = item->property("action").value<QObject *>();
    if (endsWith(pressed, QKeySequence::mnemonic(item->property("text").toString())))
        return action ? QMetaObject::invokeMethod(action, "trigger")
                      : QMetaObject::invokeMethod(item, "clicked");
    return fireIfItMatches(action, pressed, autoRepeat);
}

} // namespace

bool fireShortcutIn(QQuickItem *subtree, const QList<QKeyCombination> &pressed, bool autoRepeat)
{
    if (fireButton(subtree, pressed, autoRepeat))
        return true;
    const QObjectList parts = subtree->children();
    const QList<QQuickItem *> items = subtree->childItems();
    return std::any_of(parts.begin(), parts.end(),
                       [&](QObject *part) {
                           return !part->isQuickItemType()
                                  && fireIfItMatches(part, pressed, autoRepeat);
                       })
           || std::any_of(items.begin(), items.end(), [&](QQuickItem *item) {
                  return fireShortcutIn(item, pressed, autoRepeat);
              });
}

} // namespace touchstage
