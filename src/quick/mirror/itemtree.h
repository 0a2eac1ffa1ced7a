#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// The item itself, or the nearest one that the object is declared in.
QQuickItem *itemOf(QObject *object);
/// Whether the other is the item or a descendant.
bool encloses(const QQuickItem *item, const QQuickItem *other);
/// Whether the item is painted before the other, and is no part of it.
bool isBeneath(const QQuickItem *item, const QQuickItem *other);
/// The children from bottom to top.
QList<QQuickItem *> paintOrder(const QQuickItem *item);
/// Keeps the item as large as its parent, unless it is given a size.
void fillParentByDefault(QQuickItem *item);

} // namespace touchstage
