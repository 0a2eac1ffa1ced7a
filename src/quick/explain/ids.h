#pragma once

#include <QtCore/QString>

class QObject;
class QQmlContext;

// For an object without an id, Qt reads every property of the file's root, and answers with one
// that points to it, such as a window's activeFocusItem. That is slow, and each reading of a
// window's `screen` makes an object that stays.
namespace touchstage {

/// The object's id in that context, or the name of a property that the QML there has declared for
/// it. Empty if it has neither.
QString idIn(const QQmlContext &context, const QObject &object);
/// The same in the context that the object is declared in. It does not search twice in vain.
QString ownIdOf(QObject &object);
/// The name of its type as QML has it, such as `Button`.
QLatin1String bareTypeOf(const QObject &object);

} // namespace touchstage
