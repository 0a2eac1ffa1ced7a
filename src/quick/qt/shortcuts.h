#pragma once

#include "stocktypes.h"

#include <QtCore/QSet>
#include <QtGui/QKeySequence>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// The keys of a Shortcut or an Action that is enabled. Any other object has none.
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

/// A sequence of keys of a Shortcut, of an Action or of a button's mnemonic.
struct StockShortcut
{
    /// Does what Qt does when the event has completed it. Event filters are sent a notice first,
    /// with which they can stop it as they can Qt's event.
    void fire(const QKeyEvent &event) const;
    static bool isNotice(const QShortcutEvent &event);
    /// Only a Shortcut can have another context than its window.
    Qt::ShortcutContext context() const;

    QPointer<QObject> owner; ///< Qt sends it the event. Its place decides whether it is blocked.
    QPointer<QObject> target;
    QKeySequence keys;
};

/// For a button, returns its Action's keys and its mnemonic, with the button as their owner.
inline QList<StockShortcut> shortcutsOf(QObject *object)
{
    QObject *target = object;
    QList<QKeySequence> sequences;
    auto *item = object->isQuickItemType() ? static_cast<QQuickItem *>(object) : nullptr;
    if (!item) {
        sequences = shortcutKeysOf(object);
    } else if (item->isVisible() && item->window() && item->acceptedMouseButtons()
               && isA(item, Stock::AbstractButton)) {
        auto *action = item->property("action").value<QObject *>();
        target = action ? action : item;
        sequences = shortcutKeysOf(action);
        if (item->isEnabled())
            sequences += QKeySequence::mnemonic(item->property("text").toString());
    }
    QList<StockShortcut> shortcuts;
    for (const QKeySequence &keys : std::as_const(sequences)) {
        if (!keys.isEmpty())
            shortcuts.append({object, target, keys});
    }
    return shortcuts;
}

/// The shortcuts in a window, an item or a popup, and in the popups that are declared in it. The
/// search leaves out each part that `skips` chooses. It is inline so that the tester can share it.
template<typename Predicate>
QList<StockShortcut> shortcutsIn(QObject *subtree, Predicate skips)
{
    QList<StockShortcut> found;
    QSet<const QObject *> roots;
    const auto visit = [&](QObject *object, const auto &again) -> void {
        found += shortcutsOf(object);
        for (QObject *part : object->children()) {
            // No item leads to a window's root, or to the item of a popup.
            if (auto *item = qobject_cast<QQuickItem *>(part)) {
                const bool isRoot = !item->parentItem()
                                    || (!object->isQuickItemType() && isA(item, Stock::PopupItem));
                if (!isRoot || roots.contains(item))
                    continue;
                roots.insert(item);
            }
            if (part && !skips(part))
                again(part, again);
        }
        const auto *item = qobject_cast<QQuickItem *>(object);
        const QList<QQuickItem *> children = item ? item->childItems() : QList<QQuickItem *>();
        for (QQuickItem *child : children) {
            if (!skips(child))
                again(child, again);
        }
    };
    visit(subtree, visit);
    return found;
}

} // namespace touchstage
