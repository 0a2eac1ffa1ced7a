#include <touchstage/clickgesture.h>

#include "fingers.h"

#include <QtCore/QLineF>

namespace touchstage {

bool ClickGesture::follows(int id) const
{
    return fingerWith(id, m_fingers);
}

bool ClickGesture::press(const Touch &touch)
{
    if (!m_fingers.isEmpty())
        return false;
    // Each device has a clock of its own, and a clock may wrap around.
    m_repeats =
        m_lastClick && touch.button == m_lastClick->button
        && touch.deviceType == m_lastClick->deviceType && touch.time >= m_lastClick->time
        && touch.time - m_lastClick->time < thresholds.multiTapInterval
        && QLineF(touch.position, m_lastClick->position).length() <= thresholds.multiTapDistance;
    m_fingers.append({touch.id, touch.position, touch.position});
    m_pressTime = touch.time;
    m_hold = Hold::Resting;
    m_count = Count::One;
    m_pressed = true;
    return true;
}

void ClickGesture::addFinger(const Touch &touch)
{
    if (press(touch) || follows(touch.id))
        return;
    m_fingers.append({touch.id, touch.position, touch.position});
    for (Finger &finger : m_fingers)
        finger.anchor = finger.position;
    m_count = std::max(m_count, Count::Several);
    m_pressed = true;
}

void ClickGesture::move(const Touch &touch, Over over)
{
    Finger *finger = fingerWith(touch.id, m_fingers);
    if (!finger)
        return;
    finger->position = touch.position;
    const bool isAlone = m_count == Count::One;
    const bool hasStrayed = exceedsOnEitherAxis(touch.position - finger->anchor, thresholds.slop);
    if (!isAlone && hasStrayed)
        m_count = Count::SeveralThatStrayed;
    finger->isOver =
        over == Over::Yes || (over == Over::No && !isAlone && finger->isOver && !hasStrayed);

    const bool near = !exceedsOnEitherAxis(touch.position - touch.start, thresholds.slop);
    if (!near && m_hold == Hold::Resting)
        m_hold = Hold::Moved;
    updatePressed(over != Over::FarOff && near && m_pressed && m_hold != Hold::Moved);
}

// A press that has been off the thing makes no long press.
void ClickGesture::updatePressed(bool mayStayOn)
{
    const auto isOver = [](const Finger &finger) { return finger.isOver; };
    m_pressed = mayStayOn || std::any_of(m_fingers.begin(), m_fingers.end(), isOver);
    if (!m_pressed && m_hold == Hold::Resting)
        m_hold = Hold::Moved;
}

bool ClickGesture::release(const Touch &touch, Over over)
{
    const Finger *finger = fingerWith(touch.id, m_fingers);
    if (!finger)
        return false;
    move(touch, over);
    bool hasStrayed = m_count != Count::One && !finger->isOver;
    m_fingers.erase(finger);
    if (!m_fingers.isEmpty()) {
        updatePressed(false);
        if (hasStrayed || !m_pressed)
            m_count = Count::SeveralThatStrayed;
        return false;
    }

    hasStrayed |= m_count == Count::SeveralThatStrayed;
    const bool clicked = m_pressed && !hasStrayed && m_hold != Hold::Long;
    cancel();
    if (clicked) {
        m_tapCount = m_repeats ? m_tapCount + 1 : 1;
        m_lastClick = touch;
    }
    return clicked;
}

void ClickGesture::cancel()
{
    m_fingers.clear();
    m_lastClick.reset();
    m_pressed = false;
}

bool ClickGesture::advance(qint64 time)
{
    if (!m_pressed || m_hold != Hold::Resting || time < longPressTime())
        return false;
    m_hold = Hold::Long;
    return true;
}

} // namespace touchstage
