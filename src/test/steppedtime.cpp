#include "steppedtime.h"

#include "qt/stocktypes.h"

#include <QtCore/QAbstractEventDispatcher>
#include <QtCore/QThread>
#include <QtGui/QGuiApplication>

#include <algorithm>
#include <atomic>

namespace touchstage {

class SteppedTime::Driver : public QAnimationDriver
{
public:
    Driver() { install(); }
    // Qt reads elapsed() as it goes back to its own driver.
    ~Driver() override
    {
        if (isRunning())
            uninstall();
    }

    qint64 elapsed() const override { return m_elapsed; }
    void step(qint64 milliseconds)
    {
        m_elapsed += milliseconds;
        if (isRunning())
            advance();
    }

protected:
    void start() override
    {
        m_elapsed = 0;
        QAnimationDriver::start();
    }

private:
    qint64 m_elapsed = 0;
};

QList<QPointer<QQuickWindow>> quickWindows()
{
    QList<QPointer<QQuickWindow>> windows;
    const QWindowList all = QGuiApplication::allWindows();
    for (QWindow *each : all) {
        if (auto *window = qobject_cast<QQuickWindow *>(each))
            windows.append(window);
    }
    return windows;
}

SteppedTime::SteppedTime() : QObject(QCoreApplication::instance())
{
    m_running.start();
    m_origin = m_running.msecsSinceReference();
    m_endless.setStartValue(0);
    m_endless.setEndValue(1);
    m_endless.setLoopCount(-1);
}

SteppedTime::~SteppedTime() = default;

SteppedTime &SteppedTime::instance()
{
    static QPointer<SteppedTime> time;
    if (!time)
        time = new SteppedTime;
    return *time;
}

void SteppedTime::pause(QQuickWindow *window)
{
    if (m_pauses++ > 0)
        return;
    m_origin = now();
    m_running.invalidate();
    m_window = window;
    const QList<QPointer<QQuickWindow>> windows = quickWindows();
    for (const QPointer<QQuickWindow> &each : windows)
        m_clocks.emplace_back(*each);
    QCoreApplication::instance()->installEventFilter(this);
    if (!rendersOnAnotherThread()) {
        m_driver = std::make_unique<Driver>();
        m_endless.start();
    } else if (!std::exchange(m_hasToldOfThread, true)) {
        qInfo("StageTester: animations and Timers run in real time, since Qt renders on a thread. "
              "Set QSG_RENDER_LOOP=basic for them to follow the tester's clock.");
    }
    settle();
}

void SteppedTime::resume()
{
    if (m_pauses == 1) {
        QCoreApplication::instance()->removeEventFilter(this);
        m_driver.reset();
        m_endless.stop();
        settle(); // Qt warns if another animation comes and goes while that one is still stopping
        if (m_window)
            m_window->requestUpdate();
        m_clocks.clear();
        m_running.start();
    }
    --m_pauses;
}

// That render loop has an animation driver of its own, and there can be only one.
bool SteppedTime::rendersOnAnotherThread()
{
    QQuickWindow *shown = m_window;
    const QList<QPointer<QQuickWindow>> windows = quickWindows();
    for (const QPointer<QQuickWindow> &window : windows) {
        if (!shown && window->isExposed())
            shown = window;
    }
    if (!shown)
        return false;
    const auto found = std::make_shared<std::atomic<bool>>(false);
    const QMetaObject::Connection connection = connect(
        shown, &QQuickWindow::beforeSynchronizing, this,
        [found, own = thread()] { *found = QThread::currentThread() != own; },
        Qt::DirectConnection);
    shown->update();
    frame(shown);
    disconnect(connection);
    return *found;
}

// A long wait takes short steps at its start and end, and longer ones between. A Timer fires at
// most once in a step, so no step is longer than the shortest interval of a repeating one that has
// fired.
void SteppedTime::wait(qint64 milliseconds, Pace pace)
{
    constexpr qint64 longestShownPause = 1500;
    constexpr qint64 mostBeats = 100'000;
    const Pause pause;
    QElapsedTimer real;
    real.start();
    m_shortestBeat = milliseconds;
    for (qint64 done = 0; done < milliseconds;) {
        const qint64 left = milliseconds - done;
        const qint64 wanted = std::min({done, left, milliseconds / 64}) / 8;
        const qint64 stride =
            std::max({frameTime, milliseconds / mostBeats, std::min(wanted, m_shortestBeat)});
        done += std::min(left, stride);
        step(std::min(left, stride));
        if (pace == Pace::Watchable && done <= longestShownPause) {
            frame(m_window);
            QThread::msleep(ulong(std::max<qint64>(0, done - real.elapsed())));
        }
    }
}

void SteppedTime::skip(qint64 milliseconds)
{
    m_origin += milliseconds;
    for (PausedClock &clock : m_clocks)
        clock.advance(milliseconds);
}

void SteppedTime::step(qint64 milliseconds)
{
    skip(milliseconds);
    if (m_driver)
        m_driver->step(milliseconds);
    fireStockTimers();
    settle();
}

void SteppedTime::frame(QQuickWindow *window)
{
    QEvent update(QEvent::UpdateRequest);
    send(window, update);
}

// An animation takes two queued calls to start.
void SteppedTime::settle()
{
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    findStockTimers();
}

// Stock timers

void SteppedTime::follow(QObject *holder)
{
    if (holder && !m_holders.contains(holder))
        m_holders.append(holder);
}

void SteppedTime::restartTimersOf(const QObject *holder)
{
    for (StockTimer &timer : m_timers) {
        if (timer.owner == holder)
            timer.due = now() + timer.interval;
    }
}

void SteppedTime::findStockTimers()
{
    const std::vector<StockTimer> known = std::exchange(m_timers, {});
    for (const QPointer<QObject> &holder : std::exchange(m_holders, {})) {
        if (!holder)
            continue;
        const auto running = QAbstractEventDispatcher::instance()->registeredTimers(holder);
        for (const auto &timer : running) {
            const auto old = std::find_if(known.begin(), known.end(), [&](const StockTimer &other) {
                return other.owner == holder && other.id == timer.timerId
                       && other.interval == timer.interval;
            });
            m_timers.push_back({holder, timer.timerId, timer.interval,
                                old == known.end() ? now() + timer.interval : old->due});
            follow(holder);
        }
    }
}

// A handler may use the tester, and so change the list. A timer that repeats may have had some of
// its beats in real time.
void SteppedTime::fireStockTimers()
{
    const auto isDue = [this](const StockTimer &timer) { return timer.due <= now(); };
    for (;;) {
        const auto timer = std::find_if(m_timers.begin(), m_timers.end(), isDue);
        if (timer == m_timers.end())
            return;
        const int beat = std::max(1, timer->interval);
        timer->due = now() + beat - (now() - timer->due) % beat;
        QTimerEvent event(timer->id);
        send(timer->owner, event);
    }
}

// Events that real time brings

void SteppedTime::send(QObject *receiver, QEvent &event)
{
    const QEvent *outer = std::exchange(m_ownEvent, &event);
    if (receiver)
        QCoreApplication::sendEvent(receiver, &event);
    m_ownEvent = outer;
}

bool SteppedTime::eventFilter(QObject *receiver, QEvent *event)
{
    if (event == m_ownEvent)
        return false;
    if (event->type() > QEvent::User && isA(receiver, Stock::Timer)
        && receiver->property("repeat").toBool())
        m_shortestBeat = std::min(m_shortestBeat, receiver->property("interval").toLongLong());
    return (event->type() == QEvent::UpdateRequest && receiver == m_window)
           || (event->type() == QEvent::Timer && m_holders.contains(receiver));
}

} // namespace touchstage
