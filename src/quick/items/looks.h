#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Makes an object from one of the module's QML files, in the engine that has made `declared`.
QObject *createPart(const QString &file, const QObject *declared, const QVariantMap &properties);
/// Creates one of the module's own QML files, for an item that is written in C++.
QQuickItem *createLook(const QString &file, QQuickItem *owner, const QVariantMap &properties);

} // namespace touchstage
