#pragma once

#include <QtQuick/QQuickItem>

// Qt Quick Controls, for a program that has loaded them. The library never loads them first: they
// may not be installed, and the first import fixes the style.
namespace touchstage {

enum class ControlsStyle {
    None,
    Palette, ///< Any that takes its colours from the palette, as Basic and Fusion do.
    Material,
    Universal,
};

/// The style of a Label that would be declared beside the item.
ControlsStyle styleAround(QQuickItem *item);
/// A Control with no size and no looks, which inherits and passes on what only Controls do. It is
/// null without Controls. `declared` is any object that QML has made.
QQuickItem *createBareControl(const QObject *declared);
/// Whether an object that is being created has a Menu or a Container. The engine would wait for
/// their content for ever if the object were deleted now.
bool hasUnfinishedContent(const QObject &root);
/// Ends that content, and makes the object the caller's to delete. Qt would delete its children
/// first, which crashes some Controls. The object is good for nothing else afterwards.
void prepareToAbandon(QObject &root);

} // namespace touchstage
