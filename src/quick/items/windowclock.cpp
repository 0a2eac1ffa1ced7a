#include "windowclock.h"

#include "survives.h"

#include <QtCore/QCoreApplication>
#include <QtGui/QInputEvent>
#include <QtGui/QWindow>

#include <algorithm>

namespace touchstage {

WindowClock::WindowClock(QObject *parent) : QObject(parent)
{
    m_running.start();
    m_origin = m_running.msecsSinceReference();
    m_alarm.setSingleShot(true);
    m_alarm.setTimerType(Qt::PreciseTimer);
    connect(&m_alarm, &QTimer::timeout, this, [this] { advance(0); });
}

WindowClock &WindowClock::of(QWindow *window)
{
    QObject *owner = window ? static_cast<QObject *>(window) : QCoreApplication::instance();
    auto *clock = owner->findChild<WindowClock *>(QString(), Qt::FindDirectChildrenOnly);
    return clock ? *clock : *new WindowClock(owner);
}

qint64 WindowClock::timeOf(const QInputEvent &event) const
{
    return event.timestamp() ? qint64(event.timestamp()) : now();
}

void WindowClock::noteInput(const QInputEvent &event)
{
    if (event.timestamp())
        m_inputLag = now() - qint64(event.timestamp());
}

void WindowClock::advance(qint64 milliseconds)
{
    if (milliseconds > 0 && !survives(this, [&] { Q_EMIT aboutToSkip(); }))
        return;
    const qint64 goal = now() + milliseconds;
    const auto reach = [this](qint64 time) {
        const qint64 skipped = std::max<qint64>(0, time - now());
        m_origin += skipped;
        m_skipped += skipped;
    };
    while (!m_deadlines.empty() && m_deadlines.front().time <= goal) {
        const Deadline due = std::move(m_deadlines.front());
        m_deadlines.erase(m_deadlines.begin());
        reach(due.time);
        schedule(); // the call may spin an event loop
        if (!survives(this, due.call))
            return;
    }
    reach(goal);
    schedule();
}

void WindowClock::setPaused(bool paused)
{
    m_origin = now();
    paused ? m_running.invalidate() : m_running.start();
    schedule();
}

std::vector<WindowClock::Deadline>::iterator WindowClock::find(const ClockTimer *timer)
{
    return std::find_if(m_deadlines.begin(), m_deadlines.end(),
                        [timer](const Deadline &deadline) { return deadline.timer == timer; });
}

void WindowClock::schedule()
{
    if (m_deadlines.empty() || !m_running.isValid())
        return m_alarm.stop();
    m_alarm.start(int(std::max<qint64>(0, m_deadlines.front().time - now())));
}

void ClockTimer::start(WindowClock &clock, qint64 milliseconds, std::function<void()> call)
{
    stop();
    m_clock = &clock;
    const qint64 time = clock.now() + milliseconds;
    const auto later = std::find_if(clock.m_deadlines.begin(), clock.m_deadlines.end(),
                                    [time](const auto &deadline) { return deadline.time > time; });
    clock.m_deadlines.insert(later, {this, time, std::move(call)});
    clock.schedule();
}

void ClockTimer::stop()
{
    WindowClock *clock = std::exchange(m_clock, nullptr);
    if (clock && clock->find(this) != clock->m_deadlines.end())
        clock->m_deadlines.erase(clock->find(this));
}

qint64 ClockTimer::remainingTime() const
{
    if (!m_clock || m_clock->find(this) == m_clock->m_deadlines.end())
        return 0;
    return std::max<qint64>(0, m_clock->find(this)->time - m_clock->now());
}

} // namespace touchstage
