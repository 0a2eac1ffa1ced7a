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
/// For an object whose creation has just failed, and that the caller will delete. Qt would delete
/// its children first, which crashes some Controls, and would wait for ever for the content that
/// its Menus and Containers have begun to create.
void prepareToAbandon(QObject &root);

} // namespace touchstage
