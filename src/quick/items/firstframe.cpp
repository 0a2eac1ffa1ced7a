#include "firstframe.h"

#include <QtQuick/QQuickRenderControl>

namespace touchstage {

namespace {

constexpr qint64 promptFrame = 100;
constexpr qint64 stampTolerance = 200;
// The wait for a frame ends after `patience` ticks. It counts ticks, not time, so a blocked event
// loop uses up only one.
constexpr int tickInterval = 100;
constexpr int patience = 20;

} // namespace

FirstFrame::FirstFrame()
{
    m_ticks.setInterval(tickInterval);
    connect(&m_ticks, &QTimer::timeout, this, &FirstFrame::countTick);
}

void FirstFrame::await(QQuickWindow &window)
{
    stopWaiting(0);
    m_window = &window;
    m_clock = &WindowClock::of(&window);
    m_shownAt.reset();
    m_ticksLeft = patience;
    m_ticks.start();

    // A render thread may still be at an older frame. It holds this thread while it synchronizes.
    const auto followFrame = [this, &window] {
        const bool swaps = !QQuickRenderControl::renderWindowFor(&window);
        m_shown = connect(
            &window, swaps ? &QQuickWindow::frameSwapped : &QQuickWindow::afterRendering, this,
            [this] { stopWaiting(m_clock ? m_clock->runTime() : 0); }, Qt::SingleShotConnection);
    };
    m_synchronizing = connect(&window, &QQuickWindow::beforeSynchronizing, this, followFrame,
                              Qt::ConnectionType(Qt::DirectConnection | Qt::SingleShotConnection));
    window.update();
}

void FirstFrame::stopWaiting(qint64 shownAt)
{
    disconnect(m_synchronizing);
    disconnect(m_shown);
    m_ticks.stop();
    m_shownAt = shownAt;
}

bool FirstFrame::isShowing() const
{
    return m_window && (m_window->isExposed() || QQuickRenderControl::renderWindowFor(m_window));
}

// A window that is exposed later is sure to render a frame then.
void FirstFrame::countTick()
{
    if (!isShowing())
        m_ticks.stop();
    else if (--m_ticksLeft == 0)
        stopWaiting(0);
}

qint64 FirstFrame::delaySince(qint64 runTime) const
{
    if (!m_shownAt)
        return m_clock && isShowing() ? m_clock->runTime() - runTime : 0;
    return *m_shownAt - runTime > promptFrame ? *m_shownAt - runTime : 0;
}

qint64 FirstFrame::delaySince(qint64 runTime, qint64 stampedPause) const
{
    const bool isReal = m_clock && stampedPause <= m_clock->runTime() - runTime + stampTolerance;
    return isReal ? delaySince(runTime) : 0;
}

} // namespace touchstage
