#include <touchstage/recognizer.h>

#include "fingers.h"
#include "routing/holds.h"

namespace touchstage {

namespace {

QTransform windowTransformOf(const Node *node)
{
    return node && node->scene() ? node->scene()->windowTransform() : QTransform();
}

Touch mapped(Touch touch, const QTransform &transform)
{
    touch.velocity = transform.map(touch.velocity) - transform.map(QPointF());
    touch.position = transform.map(touch.position);
    touch.start = transform.map(touch.start);
    return touch;
}

} // namespace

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
    return mapped(touch, windowTransformOf(node()));
}

Touch Recognizer::onStage(const Touch &touch) const
{
    return mapped(touch, windowTransformOf(node()).inverted());
}

bool Recognizer::exceedsSlop(const Touch &touch, QPointF way) const
{
    Touch moved = touch;
    moved.start = touch.position - way;
    moved = inWindow(moved);
    way = moved.position - moved.start;
    return exceedsOnEitherAxis(way, thresholdsFor(touch).slop);
}

bool Recognizer::isOver(QPointF point, Node *target) const
{
    Node &own = *node();
    if (own.scene()->isClippedAway(own, point) || !isInSight(point))
        return false;
    if (!own.parent() || own.subjectFor(target)->isWithinMargin(point)
        || (target && target->isWithinMargin(point)))
        return true;
    const Node *hit = own.hit(own.mapFromStage(point), HitMode::Visible);
    return hit && own.subjectFor(target)->encloses(*hit);
}

Recognizer::Over Recognizer::placeOf(const Touch &touch, Node *target) const
{
    if (!node() || !node()->scene())
        return Over::FarOff;
    if (isOver(touch.position, target))
        return Over::Yes;

    // A modal is hit outside itself too, and a row through one that takes no touches.
    Node *subject = node()->subjectFor(target);
    const bool isHitThroughOthers = subject != node() && isInSight(touch.position)
                                    && !node()->scene()->isClippedAway(*subject, touch.position)
                                    && subject->contains(subject->mapFromStage(touch.position));
    if (isHitThroughOthers || (target && target == node()->scene()->topModal())
        || (!exceedsSlop(touch, touch.position - touch.start) && isOver(touch.start, target)))
        return Over::No;

    const QTransform toWindow = windowTransformOf(node());
    const QTransform toStage = toWindow.inverted();
    const qreal slop = thresholdsFor(touch).slop;
    for (const qreal dx : {-slop, qreal(0), slop}) {
        for (const qreal dy : {-slop, qreal(0), slop}) {
            if (isOver(toStage.map(toWindow.map(touch.position) + QPointF(dx, dy)), target))
                return Over::No;
        }
    }
    return Over::FarOff;
}

} // namespace touchstage
