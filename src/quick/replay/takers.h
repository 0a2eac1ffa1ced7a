#pragma once

#include <touchstage/detail/driving.h>

namespace touchstage {

class WindowInput;

Taker takerOf(WindowInput &input, int touchId);

} // namespace touchstage
