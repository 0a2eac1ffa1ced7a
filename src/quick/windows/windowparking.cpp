#include "windowparking.h"

#include "items/survives.h"

#include <touchstage/scene.h>

namespace touchstage {

void WindowParking::noteMove(QPointF now, QPointF before)
{
    if (m_pushing)
        return;
    if (now.x() != before.x())
        noteMove(m_x, now.x(), m_window->bindableX().hasBinding());
    if (now.y() != before.y())
        noteMove(m_y, now.y(), m_window->bindableY().hasBinding());
}

// Whether a resize is the cause of a binding's move is known only when the frame is over.
void WindowParking::noteMove(Axis &axis, qreal place, bool isBound)
{
    axis.given = place;
    axis.rebound = isBound;
    if (isBound)
        m_window->polish();
    else
        axis.dragged.reset();
}

void WindowParking::noteDrag()
{
    m_x = {m_window->x(), m_window->x()};
    m_y = {m_window->y(), m_window->y()};
}

void WindowParking::push()
{
    // A binding may keep a panel beyond the edge on purpose.
    const bool isBound = m_window->bindableX().hasBinding() || m_window->bindableY().hasBinding();
    if (isBound && !m_wasOnStage && !m_x.dragged && !m_y.dragged)
        return;
    const QPointF place(m_x.dragged.value_or(m_x.given), m_y.dragged.value_or(m_y.given));
    const QPointF offset = m_node.offsetIntoStage(place - m_window->position());
    const bool wasPushing = std::exchange(m_pushing, true);
    if (survives(m_window, [&] { m_window->setPosition(place + offset); }))
        m_pushing = wasPushing;
}

void WindowParking::settle()
{
    for (Axis *axis : {&m_x, &m_y}) {
        if (std::exchange(axis->rebound, false) && !m_stageWasResized)
            axis->dragged.reset();
    }
    m_stageWasResized = false;
    m_wasOnStage =
        m_node.scene() && !m_node.scene()->size().isEmpty() && m_node.offsetIntoStage().isNull();
}

} // namespace touchstage
