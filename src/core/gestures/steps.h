#pragma once

#include <touchstage/handle.h>

namespace touchstage {

/// Runs steps that may call the program, and stops once one of those has destroyed the object.
/// Returns whether the object is still there.
template<typename... Steps>
bool outlives(Tracked *object, Steps &&...steps)
{
    const Handle<Tracked> watched = object;
    return ((steps(), watched.get() != nullptr) && ...);
}

} // namespace touchstage
