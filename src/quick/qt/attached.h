#pragma once

#include <QtQml/QQmlProperty>

namespace touchstage {

/// One of Qt Quick's attached properties, such as "Accessible.role", which have no public class.
/// `declared` is any object that QML has made. The property is invalid if there is no engine.
QQmlProperty attachedProperty(QObject *object, const char *name, const QObject *declared);

} // namespace touchstage
