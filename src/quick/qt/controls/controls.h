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
/// Call this before an object whose creation has failed is deleted. Its Menus and Containers have
/// begun to create their content, and the engine reports no binding's error until they have ended.
void endAbandonedControls(QObject &root);

} // namespace touchstage
