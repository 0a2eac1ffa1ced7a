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
    while (!m_deadlines.empty() && m_deadlines.begin()->first <= goal) {
        const auto due = m_deadlines.extract(m_deadlines.begin());
        due.mapped().timer->m_clock = nullptr;
        reach(due.key());
        schedule(); // the call may spin an event loop
        if (!survives(this, due.mapped().call))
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

void WindowClock::schedule()
{
    if (m_deadlines.empty() || !m_running.isValid())
        return m_alarm.stop();
    m_alarm.start(int(std::max<qint64>(0, m_deadlines.begin()->first - now())));
}

void ClockTimer::start(WindowClock &clock, qint64 milliseconds, std::function<void()> call)
{
    stop();
    m_clock = &clock;
    m_deadline = clock.m_deadlines.insert({clock.now() + milliseconds, {this, std::move(call)}});
    clock.schedule();
}

void ClockTimer::stop()
{
    if (WindowClock *clock = std::exchange(m_clock, nullptr))
        clock->m_deadlines.erase(m_deadline);
}

qint64 ClockTimer::remainingTime() const
{
    return m_clock ? std::max<qint64>(0, m_deadline->first - m_clock->now()) : 0;
}

} // namespace touchstage
