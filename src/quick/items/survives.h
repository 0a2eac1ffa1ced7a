#pragma once

#include <QtCore/QPointer>

namespace touchstage {

/// Runs steps that may call the program's handlers, and stops once one of those has destroyed the
/// object. Returns whether the object is still there.
template<typename... Steps>
bool survives(const QObject *object, Steps &&...steps)
{
    const QPointer<const QObject> watched = object;
    return ((steps(), !watched.isNull()) && ...);
}

} // namespace touchstage
