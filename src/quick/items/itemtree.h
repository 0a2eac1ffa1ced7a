#pragma once

#include <touchstage/inspection.h> // for clippedBy() and visibleRectOf()

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Whether the other is the item or a descendant.
inline bool encloses(const QQuickItem *item, const QQuickItem *other)
{
    return item && other && (item == other || item->isAncestorOf(other));
}
/// Whether the item is painted before the other, and is no part of it.
bool isBeneath(const QQuickItem *item, const QQuickItem *other);
/// Whether the item has a `transform` list. An InputBlocker's moves nothing, and does not count.
bool hasTransformList(QQuickItem *item);
/// Much faster than mapFromItem() for an item that is neither scaled, rotated nor transformed.
QPointF mapFromParent(QQuickItem *item, QPointF point);
/// The children from bottom to top.
QList<QQuickItem *> paintOrder(const QQuickItem *item);
/// Has Qt offer the item every press. Its buttons are not Qt::AllButtons, which is how an item
/// with pointer handlers is told without a search of its children.
void acceptEveryPress(QQuickItem *item);
/// Gives it the active focus, unless it is on its way out of its window. That window would keep
/// pointing to it.
void giveFocus(QQuickItem *item);
/// Its own, times that of each ancestor beneath the window's root.
qreal opacityInWindow(const QQuickItem *item);
/// The item that has the active focus, or would have it if the window were active.
QQuickItem *focusItemOf(const QQuickWindow *window);
/// Keeps the item as large as its parent, unless it is given a size.
void fillParentByDefault(QQuickItem *item);

} // namespace touchstage
