#pragma once

#include "enlisted.h"

#include <touchstage/multiplexer.h>

namespace touchstage {

/// A dispatcher's delegates in order, as they stood when an event began.
struct Lineup
{
    std::vector<Roll> early; // targeted, with a priority below zero
    std::vector<Roll> late;
    std::vector<Roll> standard;
    bool hasAreas = false;
};

using Rolls = QVarLengthArray<Roll, 4>;

/// Appends the processors, with those of nested multiplexers in their place.
void enlist(const Multiplexer &multiplexer, Rolls &rolls);

} // namespace touchstage
