#include <touchstage/draggesture.h>

#include "distance.h"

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
    return m_dragging = exceedsOnEitherAxis(touch.position - touch.start, threshold);
}

void DragGesture::end()
{
    m_finger.reset();
    m_dragging = false;
}

} // namespace touchstage
