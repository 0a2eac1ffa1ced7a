#pragma once

#include "items/windowclock.h"

#include <QtCore/QVarLengthArray>

class QInputDevice;

namespace touchstage {

/// Puts a window's input on one line of time, in milliseconds from 0.
///
/// It goes by the events' timestamps, which stay true while a busy program falls behind. Each
/// device may count from a start of its own. Where the program has waited for longer than they say,
/// as with simulated input, its timers have run, so the wait counts.
class Timeline
{
public:
    explicit Timeline(WindowClock &clock) : m_clock(clock), m_clockAtEvent(clock.now()) {}

    qint64 place(const QInputEvent &event);
    qint64 now() const { return m_time + m_clock.now() - m_clockAtEvent; }
    /// For what has no timestamp.
    qint64 placeNow();

private:
    struct Anchor
    {
        const QInputDevice *device; // only to compare
        quint64 timestamp;
        qint64 time;
    };

    void moveTo(qint64 time, qint64 clockNow);
    void countWait();

    WindowClock &m_clock;
    QVarLengthArray<Anchor, 8> m_anchors;
    qint64 m_time = 0;
    qint64 m_clockAtEvent;

    // The time since the last event in which the event loop has been running.
    ClockTimer m_counter;
    bool m_isCounting = false;
    qint64 m_waited = 0;
    qint64 m_countedUpTo = 0;
};

} // namespace touchstage
