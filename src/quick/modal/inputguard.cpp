#include "inputguard.h"

#include "mirror/mirror.h"

namespace touchstage {

InputGuard::InputGuard(StageHost &host)
    : m_host(host), m_line(new Frame(host.modalRoot(), host.stage()))
{
    m_line->setVisible(false);
    host.routing().setGuardLine(&mirror::pin(m_line));
    // A busy event loop may bring the press before the timer.
    connect(&host, &StageHost::aboutToRoute, this, &InputGuard::update);
}

void InputGuard::start(int milliseconds)
{
    if (milliseconds > m_timer.remainingTime())
        m_timer.start(WindowClock::of(m_host.stage()->window()), milliseconds,
                      [this] { update(); });
    update();
}

void InputGuard::stop()
{
    m_timer.stop();
    update();
}

void InputGuard::setModalIsLeaving(bool leaving)
{
    m_leaving = leaving;
    update();
}

void InputGuard::update()
{
    m_host.routing().setGuarded(isOn());
}

} // namespace touchstage
