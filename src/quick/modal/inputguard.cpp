#include "inputguard.h"

#include "mirror/mirror.h"

namespace touchstage {

InputGuard::InputGuard(StageHost &host)
    : m_host(host), m_line(new Frame(host.routeEnd(), host.stage()))
{
    m_line->setHome(host.routeEnd());
    m_line->setVisible(false);
    HostedRouting routing = host.routing();
    routing.setGuardLine(&mirror::pin(m_line));
    // A busy event loop may bring the press before the timer.
    connect(&host, &StageHost::aboutToRoute, this, &InputGuard::update);
}

void InputGuard::placeLine(qreal z, QQuickItem *windowRoot)
{
    m_line->setZ(z);
    // A window that is being destroyed is going through its root's children.
    if (windowRoot || !m_line->window() || m_line->window()->contentItem())
        m_line->setParentItem(windowRoot ? windowRoot : m_host.routeEnd());
}

void InputGuard::start(int milliseconds)
{
    if (milliseconds > 0 && milliseconds >= m_period.remainingTime()) {
        m_period.start(WindowClock::of(m_host.stage()->window()), milliseconds);
        m_period.extendToFrameOf(m_host.stage()->window());
    }
    update();
}

void InputGuard::stop()
{
    m_period.stop();
    update();
}

void InputGuard::setModalIsLeaving(bool leaving)
{
    m_leaving = leaving;
    update();
}

void InputGuard::update()
{
    HostedRouting routing = m_host.routing();
    routing.setGuarded(m_leaving || isTimeRunning());
}

} // namespace touchstage
