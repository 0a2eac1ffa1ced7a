#pragma once

#include "hand.h"

// The tester's gestures that take more than one finger, or that depend on time.
namespace touchstage {

/// Moves on every clock that input goes by, and lets a frame pass.
void skipTime(qint64 milliseconds);
/// Points are in the window's coordinates.
void playFlick(Hand &hand, Contact &contact, QPoint end);
void playPinch(Hand &hand, QQuickItem &item, QPoint middle, qreal factor, qreal degrees);

} // namespace touchstage
