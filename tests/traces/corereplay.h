#pragma once

#include "scenario.h"

QString replayLayersOnCore(const Scenario &scenario);
QString replaySceneOnCore(const Scenario &scenario);

/// Replays a scenario on a Router, with no window. Returns the first mismatch, or nothing.
inline QString replayOnCore(const Scenario &scenario)
{
    return scenario.hasLayers() ? replayLayersOnCore(scenario) : replaySceneOnCore(scenario);
}
