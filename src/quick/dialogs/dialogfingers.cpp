#include "dialogfingers.h"

#include "stage/stagehost.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

void DialogFingers::watch(Stage *stage)
{
    stopLooking();
    m_stage = stage;
    m_older = stage ? stage->router().touches() : Touches();
}

bool DialogFingers::areDown()
{
    if (!m_stage)
        return false;
    const auto isOnDialog = [this](QPointF point) {
        return m_dialog->contains(m_dialog->mapFromItem(m_stage, point));
    };
    const auto counts = [&](const Touch &touch) {
        const auto isSame = [&](const Touch &other) {
            return other.id == touch.id && other.start == touch.start;
        };
        // One that drags the dialog along is no longer where it began.
        return std::none_of(m_older.begin(), m_older.end(), isSame)
               && (isOnDialog(touch.start) || isOnDialog(touch.position));
    };
    const Touches touches = m_stage->router().touches();
    const bool down = std::any_of(touches.begin(), touches.end(), counts);
    if (down) {
        m_retry.start(WindowClock::of(m_stage->window()), 50, [this] { look(); });
        if (!m_connection)
            m_connection =
                connect(&m_stage->host(), &StageHost::fingersChanged, this, &DialogFingers::look);
    }
    return down;
}

void DialogFingers::look()
{
    if (areDown())
        return;
    stopLooking();
    Q_EMIT lifted();
}

void DialogFingers::stopLooking()
{
    m_retry.stop();
    disconnect(m_connection);
}

} // namespace touchstage
