#pragma once

#include "items/windowclock.h"

class QQuickWindow;

namespace touchstage {

/// A movement that goes on after the finger has lifted, and dies away. It is a function of the
/// window's time, so it is the same at any frame rate.
class Fling
{
public:
    /// `move` gets each further way, in the units of the velocity, and returns whether to go on.
    /// `ended` comes when it has died away or been refused, but not after stop().
    Fling(std::function<bool(QPointF)> move, std::function<void()> ended)
        : m_move(std::move(move)), m_ended(std::move(ended))
    {
    }

    /// `speed` is how fast that velocity is in the window's pixels. Too slow a one starts nothing.
    void start(QQuickWindow &window, QPointF velocity, qreal speed);
    void stop();
    bool isRunning() const { return m_frames != nullptr; }

private:
    void step();

    std::function<bool(QPointF)> m_move;
    std::function<void()> m_ended;
    std::unique_ptr<QObject> m_frames; // holds the connection to the window
    QPointer<WindowClock> m_clock;
    ClockTimer m_timer;
    QPointF m_wayLeft;
    qint64 m_time = 0;
    qint64 m_endTime = 0;
};

} // namespace touchstage
