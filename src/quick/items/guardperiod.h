#pragma once

#include "firstframe.h"

namespace touchstage {

/// A time during which input is not to be trusted. It goes by when the input was made, although a
/// busy program reads it later.
class GuardPeriod
{
public:
    /// `ended` is called when it has run out.
    explicit GuardPeriod(std::function<void()> ended = [] {}) : m_ended(std::move(ended)) {}

    void start(WindowClock &clock, qint64 milliseconds);
    void stop();
    /// The time from its start to the window's next frame is added to it. Does nothing if it is
    /// known to be over.
    void extendToFrameOf(QQuickWindow *window);
    /// What has been added, for an event that is stamped this long after the start.
    qint64 extensionFor(qint64 stampedPause) const;

    qint64 remainingTime() const;
    /// Whether the latest input was made within it.
    bool isRunning() const;

private:
    void startTimer(qint64 milliseconds);

    std::function<void()> m_ended;
    QPointer<WindowClock> m_clock;
    ClockTimer m_timer;
    FirstFrame m_frame;
    qint64 m_end = 0;
    qint64 m_startedAt = 0; // in run time
    std::optional<qint64> m_usualLag;
    bool m_mayHaveUnreadInput = false;
};

} // namespace touchstage
