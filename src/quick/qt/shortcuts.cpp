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

} // namespace

bool fireShortcutIn(QQuickItem *subtree, const QList<QKeyCombination> &pressed, bool autoRepeat)
{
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
