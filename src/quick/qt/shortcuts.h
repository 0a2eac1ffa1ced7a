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

/// Fires a Shortcut or an Action in the subtree whose keys are the last of those pressed, as Qt
/// would if no popup were open. Returns whether there was one.
bool fireShortcutIn(QQuickItem *subtree, const QList<QKeyCombination> &pressed, bool autoRepeat);

} // namespace touchstage
