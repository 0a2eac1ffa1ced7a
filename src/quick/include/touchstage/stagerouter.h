#pragma once

#include <touchstage/router.h>

class QQuickItem;

namespace touchstage {

/// The router of the Stage that the item is, or is inside; null if there is none. Add C++ delegates
/// to its dispatcher(), and processors to its beforeStage() or afterStage().
TOUCHSTAGE_EXPORT Router *routerOf(const QQuickItem *item);

} // namespace touchstage
