#pragma once

#include "stocktypes.h"

#include <QtGui/QKeySequence>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// The keys of a Shortcut or an Action that is enabled. Any other object has none.
/// It is inline so that the tester can share it.
inline QList<QKeySequence> shortcutKeysOf(const QObject *object)
{
    if (!isA(object, Stock::Action, Stock::Shortcut) || !object->property("enabled").toBool())
        return {};
    const QVariantList values = isA(object, Stock::Action)
                                    ? QVariantList{object->property("shortcut")}
                                    : object->property("sequences").toList()
                                          << object->property("sequence");
    QList<QKeySequence> sequences;
    for (const QVariant &value : values) {
        if (value.userType() == QMetaType::Int)
            sequences += QKeySequence::keyBindings(QKeySequence::StandardKey(value.toInt()));
        else if (value.userType() == QMetaType::QKeySequence)
            sequences += value.value<QKeySequence>();
        else
            sequences += QKeySequence::fromString(value.toString());
    }
    sequences.removeAll(QKeySequence());
    return sequences;
}

using PressedKeys = QList<QKeyCombination>;

/// A sequence of keys of a Shortcut, of an Action or of a button's mnemonic.
struct StockShortcut
{
    enum class Rivals { None, Some };

    bool isForApplication() const;
    /// Does what Qt does when the event has completed it. Event filters are sent a notice first,
    /// with which they can stop it as they can Qt's event.
    void fire(const QKeyEvent &event, Rivals rivals) const;
    static bool isNotice(const QShortcutEvent &event);

    QPointer<QObject> owner; ///< Its place decides whether it is blocked.
    QPointer<QObject> target;
    QKeySequence keys;
};

/// Those in a window or an item that begin with the keys. It leaves out the children of the items
/// that `skips` chooses.
QList<StockShortcut> shortcutsIn(QObject *subtree, const PressedKeys &pressed,
                                 bool (*skips)(const QQuickItem *));

} // namespace touchstage
