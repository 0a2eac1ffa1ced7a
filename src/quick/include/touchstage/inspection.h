#pragma once

#include <touchstage/node.h>

#include <QtCore/QList>
#include <QtCore/QRectF>
#include <QtCore/QString>

class QObject;
class QQuickItem;
class QQuickWindow;

// What tools such as StageTester need to know of a scene, and to do to it.
namespace touchstage {

enum class Role {
    Stock,
    Stage,
    Actor, ///< Of any kind, windows included.
    Layer,
    Foreground,
    ModalRoot, ///< Where a Stage keeps modals and Foregrounds.
    Structure, ///< Any other item that the library has made for itself.
};

TOUCHSTAGE_EXPORT Role roleOf(const QQuickItem *item);
/// The Stage that the item is, or is inside; null if there is none.
TOUCHSTAGE_EXPORT QQuickItem *stageOf(const QQuickItem *item);
/// From top to bottom.
TOUCHSTAGE_EXPORT QList<QQuickItem *> stagesIn(const QQuickWindow *window);
/// The node of an Actor or a window; null for any other item.
TOUCHSTAGE_EXPORT Node *actorNodeOf(QQuickItem *item);
/// The part of a rectangle that the clips of the item and of its ancestors leave, in the window's
/// coordinates.
TOUCHSTAGE_EXPORT QRectF clippedBy(const QQuickItem *item, QRectF rect);
/// The part of the item's place that its window and its ancestors' clips leave, in the window's
/// coordinates. An item with no size counts as one pixel. The item must be in a window.
TOUCHSTAGE_EXPORT QRectF visibleRectOf(const QQuickItem *item);
/// What the program declared, for an item that is only a part of a Stage or of a Controls popup.
TOUCHSTAGE_EXPORT QObject *declaredObjectOf(QObject *object);
/// The object as explanations name it, such as `Button ok (Panel.qml:12)`.
TOUCHSTAGE_EXPORT QString describe(const QObject *object);
/// Closes every StageDialog and hides every modal StageWindow, with no veto, animation or guard.
/// Returns whether there was any.
TOUCHSTAGE_EXPORT bool closeDialogsIn(QQuickWindow *window);

} // namespace touchstage
