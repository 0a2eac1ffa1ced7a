#pragma once

#include <touchstage/detail/driving.h>

#include <QtCore/QVariantAnimation>
#include <QtQuick/QQuickWindow>

#include <memory>
#include <vector>

namespace touchstage {

/// While it lives, a window's time moves only by wait(): that of our gestures and guards, of
/// animations and QML Timers, and of the stock items that hold a press. Frames come only on
/// request.
class SteppedTime : public QObject
{
public:
    enum class Pace { Fast, Watchable };

    SteppedTime(QQuickWindow &window, Pace pace);
    ~SteppedTime() override;

    qint64 now() const { return m_clock.now(); }
    void wait(qint64 milliseconds);
    /// Moves only the clock of the events, and of our gestures and guards.
    void skip(qint64 milliseconds) { m_clock.advance(milliseconds); }
    /// Lays the window out, and delivers the touch moves that Qt holds back.
    void frame();
    /// Runs what an event or a moment has left in the queue.
    void settle();
    /// Takes over the timers that it has, such as a MouseArea's for pressAndHold.
    void follow(QObject *holder);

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

    bool rendersOnAnotherThread();
    void step(qint64 milliseconds);
    void findStockTimers();
    void fireStockTimers();
    void send(QObject *receiver, QEvent &event);

    QPointer<QQuickWindow> m_window;
    const Pace m_pace;
    PausedClock m_clock;
    std::unique_ptr<Driver> m_driver;
    QVariantAnimation m_endless; // or Qt would go back to real time while only Timers run
    QList<QPointer<QObject>> m_holders;
    std::vector<StockTimer> m_timers;
    qint64 m_shortestBeat = 0;
    const QEvent *m_ownEvent = nullptr;
};

} // namespace touchstage
