#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Creates one of the module's own QML files, for an item that is written in C++.
QQuickItem *createLook(const QString &file, QQuickItem *owner, const QVariantMap &properties);

} // namespace touchstage
