#pragma once

#include <QtCore/QElapsedTimer>
#include <QtCore/QPointer>
#include <QtCore/QTimer>

#include <functional>
#include <map>
#include <optional>

class QInputEvent;
class QWindow;

namespace touchstage {

class ClockTimer;

/// The time of one window, in milliseconds. Whatever waits on a user's behalf waits on this clock,
/// so a test or a replay can move it on without sleeping.
class WindowClock : public QObject
{
    Q_OBJECT

public:
    /// What is in no window shares the application's clock.
    static WindowClock &of(QWindow *window);

    qint64 now() const { return m_origin + (m_running.isValid() ? m_running.elapsed() : 0); }
    /// Like now(), but without what advance() has skipped.
    qint64 runTime() const { return now() - m_skipped; }
    /// An event that a program makes may have no timestamp.
    qint64 timeOf(const QInputEvent &event) const;

    /// Call as the window reads each event.
    void noteInput(const QInputEvent &event);
    /// How long after its timestamp the latest was read. Only differences between two mean
    /// anything.
    std::optional<qint64> inputLag() const { return m_inputLag; }

    /// Moves on, and fires each timer on the way at its own time.
    void advance(qint64 milliseconds);
    /// While it is paused, only advance() moves it.
    void setPaused(bool paused);

Q_SIGNALS:
    /// advance() is about to skip time, in which there would have been a frame.
    void aboutToSkip();

private:
    friend class ClockTimer;
    struct Deadline
    {
        ClockTimer *timer;
        std::function<void()> call;
    };
    using Deadlines = std::multimap<qint64, Deadline>; // by their times

    explicit WindowClock(QObject *parent);
    void schedule();

    Deadlines m_deadlines;
    QElapsedTimer m_running;
    qint64 m_origin = 0;
    qint64 m_skipped = 0;
    std::optional<qint64> m_inputLag;
    QTimer m_alarm;
};

/// A single shot on a WindowClock. It stops when it is destroyed.
class ClockTimer
{
public:
    ClockTimer() = default;
    ~ClockTimer() { stop(); }
    Q_DISABLE_COPY_MOVE(ClockTimer)

    void start(WindowClock &clock, qint64 milliseconds, std::function<void()> call);
    void stop();
    /// 0 once it is due, even if a busy event loop has yet to fire it.
    qint64 remainingTime() const;

private:
    friend class WindowClock;

    QPointer<WindowClock> m_clock; // while it has a deadline
    WindowClock::Deadlines::iterator m_deadline;
};

} // namespace touchstage
