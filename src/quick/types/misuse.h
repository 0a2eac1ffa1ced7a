#pragma once

class QQuickItem;

// Warnings about scenes that cannot work as they are written. Each names the QML location.
namespace touchstage {

class SceneItem;

/// Waits until the item is in a window, since a program may create it first and place it later.
void warnUnlessInStage(QQuickItem *item);
/// Says what comes of being outside any Stage, once for each item.
void warnOutsideStage(QQuickItem *item, const char *consequence);
/// For an item that gives a warning of its own outside a Stage: those inside it then give none.
void speakForContent(QQuickItem *item);
/// Looks at the depth, shape and scale of an item that has just become complete.
void checkNewcomer(SceneItem *item);
/// Warns if the item's size is negative or not finite, or its rotation is not finite, when the next
/// finger comes. Layouts pass through such sizes as they settle.
void warnOfBadShape(QQuickItem *item);
/// The same for a scale that is 0 or not finite.
void warnOfBadScale(QQuickItem *item);
/// For an item in an ActorGroup. Looks at it and its descendants, other than further Actors.
void warnOfStockInput(QQuickItem *item);
/// The same, once an item that is just being created has its children.
void warnOfStockInputLater(QQuickItem *item);

} // namespace touchstage
