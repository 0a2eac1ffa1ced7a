#pragma once

#include "stocktypes.h"

#include <QtQml/QQmlProperty>

class QQuickItem;

namespace touchstage {

/// One of Qt Quick's attached properties, such as "Accessible.role", which have no public class.
/// `declared` is any object that QML has made. The property is invalid if there is no engine.
QQmlProperty attachedProperty(QObject *object, const char *name, const QObject *declared);

/// Null unless the program has loaded the type's module.
const QMetaObject *loadedType(Stock::Type type);
/// The object's attached object of that type, which is made if need be. Null if it is not loaded.
QObject *attach(QObject *object, Stock::Type type);
/// The same, but null unless it has been made.
QObject *findAttached(QObject *object, Stock::Type type);
/// Connects a property's signal to a slot such as "update()". Does nothing if it has no such
/// property.
QMetaObject::Connection connectToChange(const QObject *source, const char *property,
                                        const QObject *receiver, const char *slot);
/// Connects the item's `Accessible.pressAction` to a slot of the item, which also has screen
/// readers offer that action. Does nothing if there is no such object, or if it is connected.
void connectPressAction(QQuickItem *item, const char *slot);

} // namespace touchstage
