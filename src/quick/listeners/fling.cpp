#include "fling.h"

#include "items/survives.h"

#include <QtQuick/QQuickWindow>

#include <cmath>

namespace touchstage {

namespace {

// In the window's pixels a second.
constexpr qreal slowestFling = 150;
constexpr qreal fastestFling = 8000;
constexpr qreal standstill = 30;
// In milliseconds.
constexpr qreal decayTime = 300;
constexpr qint64 flingInterval = 16;

} // namespace

void Fling::start(QQuickWindow &window, QPointF velocity, qreal speed)
{
    stop();
    if (!(speed >= slowestFling) || !qIsFinite(velocity.x() + velocity.y()))
        return;
    const qreal limited = std::min(speed, fastestFling);
    m_clock = &WindowClock::of(&window);
    m_wayLeft = velocity * (limited / speed) * (decayTime / 1000);
    m_time = m_clock->now();
    m_endTime = m_time + qint64(decayTime * std::log(limited / standstill));
    // The timer keeps it going where no frames come; the frames keep it smooth.
    m_frames = std::make_unique<QObject>();
    QObject::connect(&window, &QQuickWindow::afterAnimating, m_frames.get(), [this] { step(); });
    m_timer.start(*m_clock, flingInterval, [this] { step(); });
}

void Fling::stop()
{
    m_frames.reset();
    m_timer.stop();
}

void Fling::step()
{
    const qint64 now = m_clock ? std::min(m_clock->now(), m_endTime) : m_endTime;
    if (now == m_time)
        return m_timer.start(*m_clock, flingInterval, [this] { step(); });
    const QPointF way =
        m_wayLeft * (1 - std::exp(qreal(std::exchange(m_time, now) - now) / decayTime));
    m_wayLeft -= way;
    bool goesOn = false;
    if (!survives(m_frames.get(), [&] { goesOn = m_move(way); }))
        return;
    if (goesOn && now < m_endTime && m_clock)
        return m_timer.start(*m_clock, flingInterval, [this] { step(); });
    stop();
    m_ended();
}

} // namespace touchstage
