#pragma once

class QQuickItem;

// Warnings about scenes that cannot work as they are written. Each names the QML location.
namespace touchstage {

/// Waits until the item is in a window, since a program may create it first and place it later.
void warnUnlessInStage(QQuickItem *item);
/// For an item in an ActorGroup. Looks at it and its descendants, other than further Actors.
void warnOfStockInput(QQuickItem *item);
/// The same, once an item that is just being created has its children.
void warnOfStockInputLater(QQuickItem *item);

} // namespace touchstage
