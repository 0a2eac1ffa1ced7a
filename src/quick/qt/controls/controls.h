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
/// For an object that is being created. Its Menus and Containers have begun to create their
/// content, and if it were deleted now the engine would wait for them for ever. If it has any, this
/// ends them and returns true, and the object is then only good for deleting.
bool prepareToAbandon(QObject &root);

} // namespace touchstage
