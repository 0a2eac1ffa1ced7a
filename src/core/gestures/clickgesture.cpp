#include <touchstage/clickgesture.h>

#include "distance.h"

#include <QtCore/QLineF>

namespace touchstage {

bool ClickGesture::press(const Touch &touch)
{
    if (m_finger)
        return false;
    // Each device has a clock of its own, and a clock may wrap around.
    m_repeats =
        m_lastClick && touch.button == m_lastClick->button
        && touch.deviceType == m_lastClick->deviceType && touch.time >= m_lastClick->time
        && touch.time - m_lastClick->time < thresholds.multiTapInterval
        && QLineF(touch.position, m_lastClick->position).length() <= thresholds.multiTapDistance;
    m_finger = touch.id;
    m_pressTime = touch.time;
    m_hold = Hold::Resting;
    m_pressed = true;
    return true;
}

void ClickGesture::move(const Touch &touch, Over over)
{
    if (!follows(touch.id))
        return;
    const bool near = !exceedsOnEitherAxis(touch.position - touch.start, thresholds.slop);
    if (!near && m_hold == Hold::Resting)
        m_hold = Hold::Moved;
    // A finger that has barely moved stays on, even past the edge of a small button.
    m_pressed = over == Over::Yes || (near && m_pressed && m_hold != Hold::Moved);
}

bool ClickGesture::release(const Touch &touch, Over over)
{
    if (!follows(touch.id))
        return false;
    move(touch, over);
    const bool clicked = m_pressed && m_hold != Hold::Long;
    cancel();
    if (clicked) {
        m_tapCount = m_repeats ? m_tapCount + 1 : 1;
        m_lastClick = touch;
    }
    return clicked;
}

void ClickGesture::leave()
{
    m_pressed = false;
    if (m_hold == Hold::Resting)
        m_hold = Hold::Moved;
}

void ClickGesture::cancel()
{
    m_finger.reset();
    m_lastClick.reset();
    m_pressed = false;
}

bool ClickGesture::advance(qint64 time)
{
    if (!m_pressed || m_hold != Hold::Resting || time - m_pressTime < thresholds.longPressTime)
        return false;
    m_hold = Hold::Long;
    return true;
}

} // namespace touchstage
