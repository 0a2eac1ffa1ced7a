#pragma once

#include "stocktypes.h"

class QQuickItem;

namespace touchstage {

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
