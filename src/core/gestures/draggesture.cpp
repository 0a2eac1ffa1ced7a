#include <touchstage/draggesture.h>

namespace touchstage {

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
    const QPointF travel = touch.position - touch.start;
    return m_dragging = std::max(qAbs(travel.x()), qAbs(travel.y())) > threshold;
}

void DragGesture::end()
{
    m_finger.reset();
    m_dragging = false;
}

} // namespace touchstage
