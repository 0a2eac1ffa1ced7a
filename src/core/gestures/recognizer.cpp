#include <touchstage/recognizer.h>

#include "distance.h"
#include "routing/holds.h"

namespace touchstage {

Contest *Recognizer::join(Event &event)
{
    Contest *contest = event.contest();
    // The root's listeners hear presses under a modal too.
    const bool isBlocked = contest && !node()->parent() && node()->scene()->topModal();
    if (!contest || isBlocked || !acceptedButtons.testFlag(event.touch.button)
        || !contest->admit(*this))
        return nullptr;
    event.handle();
    return contest;
}

void Recognizer::setDeadline(const Touch &from, qint64 delay)
{
    if (!m_holds)
        return;
    if (std::exchange(m_hasDeadline, true))
        m_holds->deadlines.remove(*this);
    m_holds->deadlines.add(*this, from.id, from.time + delay);
    deadlineChanged(delay);
}

void Recognizer::clearDeadline()
{
    if (!std::exchange(m_hasDeadline, false))
        return;
    if (m_holds)
        m_holds->deadlines.remove(*this);
    deadlineChanged({});
}

void Recognizer::expire()
{
    if (!m_hasDeadline)
        return;
    clearDeadline();
    deadlinePassed();
}

bool Recognizer::isWithinReach() const
{
    return isEnabled() && node() && node()->isLive() && !node()->scene()->isBlocked(*node());
}

Touch Recognizer::inWindow(Touch touch) const
{
    const Scene *scene = node() ? node()->scene() : nullptr;
    const QTransform toWindow = scene ? scene->windowTransform() : QTransform();
    touch.velocity = toWindow.map(touch.velocity) - toWindow.map(QPointF());
    touch.position = toWindow.map(touch.position);
    touch.start = toWindow.map(touch.start);
    return touch;
}

bool Recognizer::exceedsSlop(const Touch &touch, QPointF way) const
{
    Touch moved = touch;
    moved.start = touch.position - way;
    moved = inWindow(moved);
    way = moved.position - moved.start;
    return exceedsOnEitherAxis(way, thresholdsFor(touch).slop);
}

} // namespace touchstage
