#pragma once

#include "scenario.h"
#include "stagedwindow.h"

QString replayLayersOnWindow(Platform &platform, const Scenario &scenario);
QString replaySceneOnWindow(Platform &platform, const Scenario &scenario);

/// Replays a scenario through real events on a real window. Returns the first mismatch, or nothing.
inline QString replayOnWindow(Platform &platform, const Scenario &scenario)
{
    return scenario.hasLayers() ? replayLayersOnWindow(platform, scenario)
                                : replaySceneOnWindow(platform, scenario);
}
