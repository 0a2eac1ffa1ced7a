#pragma once

#include <QtQuick/QQuickItem>

#include <memory>

namespace touchstage {

/// Makes an object from one of the module's QML files, in the engine that has made `declared`.
QObject *createPart(const QString &file, const QObject *declared, const QVariantMap &properties);
/// The same from QML text. It is null, with no warning, if the text does not compile.
std::unique_ptr<QObject> createFromSource(const QString &source, const QObject *declared);
/// Creates one of the module's own QML files, for an item that is written in C++.
QQuickItem *createLook(const QString &file, QQuickItem *owner, const QVariantMap &properties);

} // namespace touchstage
