#pragma once

#include "holds.h"

#include <touchstage/dispatcher.h>
#include <touchstage/multiplexer.h>

namespace touchstage {

/// Everybody whom a route can pass, and what they hold.
struct RouteParts
{
    Scene scene;
    PriorityDispatcher dispatcher;
    Multiplexer beforeStage;
    Multiplexer afterStage;
    Holds holds;
};

} // namespace touchstage
