#include <touchstage/draggesture.h>

#include "fingers.h"

namespace touchstage {

std::optional<Qt::Edge> DragGesture::swipeOf(QPointF velocity, Qt::Orientations axis)
{
    constexpr qreal slowestSwipe = 400;
    const bool isSideways = qAbs(velocity.x()) >= qAbs(velocity.y());
    const qreal speed = isSideways ? velocity.x() : velocity.y();
    if (!(qAbs(speed) >= slowestSwipe)
        || !axis.testFlag(isSideways ? Qt::Horizontal : Qt::Vertical))
        return {};
    if (isSideways)
        return speed < 0 ? Qt::LeftEdge : Qt::RightEdge;
    return speed < 0 ? Qt::TopEdge : Qt::BottomEdge;
}

bool DragGesture::press(const Touch &touch)
{
    if (m_finger)
        return false;
    m_finger = touch.id;
    return true;
}

bool DragGesture::move(const Touch &touch)
{
    if (!follows(touch.id) || m_dragging)
        return false;
    const QPointF way = touch.position - touch.start;
    const bool isAlong = (axis.testFlag(Qt::Horizontal) && qAbs(way.x()) >= qAbs(way.y()))
                         || (axis.testFlag(Qt::Vertical) && qAbs(way.y()) >= qAbs(way.x()));
    return m_dragging = isAlong && exceedsOnEitherAxis(way, threshold);
}

void DragGesture::end()
{
    m_finger.reset();
    m_dragging = false;
}

} // namespace touchstage
