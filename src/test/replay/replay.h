#pragma once

#include <touchstage/stagetester.h>

namespace touchstage {

class Hand;

/// The window that a tester works on when it is given none: one that has a Stage if there is any,
/// and among those `preferred`, or else the one with the focus. Null if none is shown.
QQuickWindow *windowToPlayOn(QQuickWindow *preferred = nullptr);
/// Lifts the tester's own fingers and waits for the window. It tells the hand of any misuse.
bool prepareToPlay(Hand &hand, const char *call, QQuickWindow *window);

} // namespace touchstage
