#pragma once

#include "receiverref.h"

#include <touchstage/multiplexer.h>

namespace touchstage {

/// A dispatcher's delegates in order, as they stood when an event began.
struct DelegateOrder
{
    std::vector<ReceiverRef> early; // targeted, with a priority below zero
    std::vector<ReceiverRef> late;
    std::vector<ReceiverRef> standard;
    bool hasAreas = false;
};

using ReceiverRefs = QVarLengthArray<ReceiverRef, 4>;

/// Appends the processors, with those of nested multiplexers in their place.
void appendProcessors(const Multiplexer &multiplexer, ReceiverRefs &refs);

} // namespace touchstage
