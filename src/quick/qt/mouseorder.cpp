#include "mouseorder.h"

#include <utility>

namespace touchstage {

void MouseOrder::deliver(QPointerEvent &event, const std::function<void()> &send)
{
    const QEvent::Type type = event.type();
    if (type == QEvent::MouseButtonPress && event.timestamp() == m_overtaken.timestamp
        && m_overtaken.buttons.testFlag(static_cast<QMouseEvent &>(event).button())) {
        m_overtaken = {};
        return;
    }
    if (type == QEvent::MouseButtonRelease)
        m_releasedButtons |= static_cast<QMouseEvent &>(event).button();
    if (type != QEvent::MouseMove)
        return send();

    // Qt repeats its move if the nested events have left the pointer elsewhere.
    const bool isRepeat = event.timestamp() == m_overtaken.timestamp;
    const Qt::MouseButtons before =
        std::exchange(m_releasedButtons, isRepeat ? m_overtaken.buttons : Qt::MouseButtons());
    send();
    m_overtaken = {event.timestamp(), m_releasedButtons};
    m_releasedButtons |= before;
}

} // namespace touchstage
