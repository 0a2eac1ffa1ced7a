#pragma once

#include "arrivals.h"

#include <QtQuick/QQuickWindow>

#include <array>

namespace touchstage {

class Hand;

/// Where to try a gesture, in the window's coordinates.
struct Spot
{
    QPointer<QQuickWindow> window;
    QPoint press;
    QPoint release;
    /// The Foreground that the tested item is in. The pointer is only compared.
    const QQuickItem *foreground = nullptr;
};

/// One kind of input that leaks() tries.
struct Gesture
{
    const char *name;
    Arrivals::Channel channel;
    void (*play)(Hand &hand, const Spot &spot);
};

/// Keys come first, before a press has moved the focus, and the wheel last, as it sets lists
/// moving.
extern const std::array<Gesture, 10> gestures;

/// Gives the focus back to the item that had it before input was tried, if that is still there.
void restoreFocus(const QPointer<QQuickItem> &item);

} // namespace touchstage
