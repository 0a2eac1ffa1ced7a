#pragma once

#include <touchstage/detail/driving.h>

#include <QtCore/QElapsedTimer>
#include <QtCore/QVariantAnimation>
#include <QtQuick/QQuickWindow>

#include <list>
#include <memory>
#include <vector>

namespace touchstage {

/// The clock of all tests. It runs as the real one does, and wait() moves it on without sleeping,
/// and with it our gestures and guards, animations, QML Timers and stock items that hold a press.
class SteppedTime : public QObject
{
public:
    enum class Pace { Fast, Watchable };

    /// While one lives, only wait() moves the time, and its window has frames only on request.
    class Pause
    {
    public:
        explicit Pause(QQuickWindow *window = nullptr) { instance().pause(window); }
        ~Pause() { instance().resume(); }
        Q_DISABLE_COPY_MOVE(Pause)
    };

    static SteppedTime &instance();

    /// The timestamp for an event that is sent now.
    qint64 stamp() const { return now() + m_stampLead; }
    /// Moves only the timestamps, so that nothing comes due between two events.
    void skipStamps(qint64 milliseconds) { m_stampLead += milliseconds; }
    /// During a Pause, moves the timestamps and our gestures and guards, but no animation.
    void skip(qint64 milliseconds);
    void wait(qint64 milliseconds, Pace pace = Pace::Fast);

    /// Lays the window out, and delivers the touch moves that Qt holds back.
    void frame(QQuickWindow *window);
    /// Runs what an event or a moment has left in the queue.
    void settle();
    /// Takes over the timers that it has, such as a MouseArea's for pressAndHold.
    void follow(QObject *holder);
    /// A timer that a new press starts again may look just like the one from the last press.
    void restartTimersOf(const QObject *holder);
    /// Call after each event, since a timer is counted from when it is found.
    void findStockTimers();
    static constexpr qint64 frameTime = 16;
    bool isPaused() const { return m_pauses > 0; }

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    class Driver;
    struct StockTimer
    {
        QPointer<QObject> owner;
        int id;
        int interval;
        qint64 due;
    };

    SteppedTime();
    ~SteppedTime() override;

    qint64 now() const { return m_origin + (m_running.isValid() ? m_running.elapsed() : 0); }
    void pause(QQuickWindow *window);
    void resume();
    bool rendersOnAnotherThread();
    void step(qint64 milliseconds);
    void fireStockTimers();
    void send(QObject *receiver, QEvent &event);

    QElapsedTimer m_running;
    qint64 m_origin = 0;
    qint64 m_stampLead = 0;
    int m_pauses = 0;
    QPointer<QQuickWindow> m_window;
    std::list<PausedClock> m_clocks;
    std::unique_ptr<Driver> m_driver;
    QVariantAnimation m_endless; // or Qt would go back to real time while only Timers run
    QList<QPointer<QObject>> m_holders;
    std::vector<StockTimer> m_timers;
    qint64 m_shortestBeat = 0;
    const QEvent *m_ownEvent = nullptr;
    bool m_hasToldOfThread = false;
};

/// Those of the application. Any may be destroyed while another is dealt with.
QList<QPointer<QQuickWindow>> quickWindows();

} // namespace touchstage
