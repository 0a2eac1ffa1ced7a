#pragma once

#include "hand.h"

// The tester's gestures that take many events. Points are in the window's coordinates.
namespace touchstage {

/// `interval` is the time between its steps, if they are to be quicker than usual.
void playSlide(Hand &hand, Contact &contact, QPoint end, std::optional<int> interval = {});
void playFlick(Hand &hand, Contact &contact, QPoint end);
void playPinch(Hand &hand, QQuickItem &item, QPoint middle, qreal factor, qreal degrees);

} // namespace touchstage
