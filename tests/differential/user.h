#pragma once

#include "screen.h"

#include <QRandomGenerator>

namespace touchstage::test {

/// Makes random gestures with every device. They depend on the seed alone.
class User
{
public:
    User(Screen &screen, quint32 seed, int fingers)
        : m_screen(screen), m_rig(screen.rig()), m_random(seed), m_fingers(fingers)
    {
    }

    /// Makes one, says in the Screen's log which, and lets the screen come to rest.
    void gesture();

private:
    QPointF anywhere();
    void stroke(Device device, QPointF from, QPointF to);
    void swipeFromEdge(Device device);
    void doubleTap(Device device);
    void clickRightButton();
    void useFingers();
    void useTrackpad();
    void type();

    Screen &m_screen;
    Rig &m_rig;
    QRandomGenerator m_random;
    int m_fingers; // at a time
};

} // namespace touchstage::test
