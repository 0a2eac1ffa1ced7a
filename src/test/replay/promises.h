#pragma once

#include <QtCore/QList>
#include <QtCore/QString>

class QQuickWindow;

namespace touchstage {

/// Checks on any screen those of the library's promises that can be seen from outside. `down` has
/// the Touch::id of each press that is down. Returns the fault in words, or an empty string.
QString findBrokenPromise(QQuickWindow &window, const QList<int> &down);

} // namespace touchstage
