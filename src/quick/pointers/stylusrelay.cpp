#include "stylusrelay.h"

#include "items/survives.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

void StylusRelay::await(const QTabletEvent &tablet, const Changes &changes)
{
    sendInsteadOfQt();
    const QEvent::Type type = tablet.type() == QEvent::TabletPress     ? QEvent::MouseButtonPress
                              : tablet.type() == QEvent::TabletRelease ? QEvent::MouseButtonRelease
                                                                       : QEvent::MouseMove;
    m_awaited = {type,
                 tablet.pointingDevice(),
                 tablet.scenePosition(),
                 tablet.globalPosition(),
                 type == QEvent::MouseMove ? Qt::NoButton : tablet.button(),
                 tablet.buttons(),
                 tablet.modifiers(),
                 tablet.timestamp(),
                 changes};

    // Some platforms make no mouse event, and no public API tells which.
    const auto check = [this] {
        m_checkIsDue = false;
        sendInsteadOfQt();
    };
    if (!std::exchange(m_checkIsDue, true))
        QMetaObject::invokeMethod(this, check, Qt::QueuedConnection);
}

bool StylusRelay::isAhead(const QPointerEvent &event) const
{
    return m_awaited && m_awaited->type != QEvent::MouseMove && event.type() == QEvent::MouseMove
           && event.timestamp() == m_awaited->timestamp;
}

std::optional<StylusRelay::Changes> StylusRelay::take(const QPointerEvent &event)
{
    if (m_awaited && event.type() == m_awaited->type && event.pointingDevice() == m_awaited->device)
        return std::exchange(m_awaited, std::nullopt)->changes;
    sendInsteadOfQt();
    return {};
}

// Making the event moves the device's own point, so it is not made unless it is sent.
void StylusRelay::sendInsteadOfQt()
{
    if (!m_awaited || !m_awaited->device)
        return m_awaited.reset();
    const quint64 timestamp = m_awaited->timestamp;
    QMouseEvent mouse(m_awaited->type, m_awaited->position, m_awaited->position,
                      m_awaited->globalPosition, m_awaited->button, m_awaited->buttons,
                      m_awaited->modifiers, m_awaited->device);
    mouse.setTimestamp(timestamp);
    // An event filter may keep it from us.
    if (survives(this, [&] { QCoreApplication::sendEvent(&m_window, &mouse); }) && m_awaited
        && m_awaited->timestamp == timestamp)
        m_awaited.reset();
}

} // namespace touchstage
