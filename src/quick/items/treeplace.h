#pragma once

#include "survives.h"

#include <QtQuick/QQuickItem>

namespace touchstage {

/// A place in the item tree. Whoever moves an item away for a while keeps one, to put it back.
struct TreePlace
{
    QPointer<QQuickItem> parent;
    QPointer<QQuickItem> nextSibling; ///< Null for the place on top.

    /// The item must have a parent.
    static TreePlace of(const QQuickItem &item)
    {
        const QList<QQuickItem *> siblings = item.parentItem()->childItems();
        return {item.parentItem(), siblings.value(siblings.lastIndexOf(&item) + 1)};
    }
};

/// The move runs handlers. Returns false if they have destroyed the item or moved it elsewhere.
inline bool putAt(QQuickItem *item, const TreePlace &place)
{
    const auto [parent, next] = place; // a copy, which outlives the place's owner
    if (!survives(item, [item, &place] { item->setParentItem(place.parent); })
        || item->parentItem() != parent)
        return false;
    if (parent && next && next->parentItem() == parent)
        item->stackBefore(next);
    return true;
}

} // namespace touchstage
