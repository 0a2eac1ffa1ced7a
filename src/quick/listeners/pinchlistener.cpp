#include "pinchlistener.h"

#include "items/survives.h"
#include "types/stage.h"

namespace touchstage {

void PinchListener::Adapter::hear(Event &event)
{
    m_owner.prepareFor(event);
    PinchRecognizer::hear(event);
}

void PinchListener::Adapter::report(Report report, Event &event)
{
    if (report == Report::Started)
        m_owner.start(event);
    else if (report == Report::Moved)
        m_owner.follow(event);
    else
        m_owner.end(report, event);
}

// Returns whether the pinch is still going on.
bool PinchListener::update(qreal scale, qreal rotation)
{
    const Node *node = m_adapter.node();
    const QPointF centroid = node ? node->mapFromStage(m_adapter.step().after.center()) : QPointF();
    const bool isScaled = std::exchange(m_scale, scale) != scale;
    const bool isTurned = std::exchange(m_rotation, rotation) != rotation;
    const bool isMoved = std::exchange(m_centroid, centroid) != centroid;
    return (!isScaled || survives(this, [&] { Q_EMIT scaleChanged(); }))
           && (!isTurned || survives(this, [&] { Q_EMIT rotationChanged(); }))
           && (!isMoved || survives(this, [&] { Q_EMIT centroidChanged(); }))
           && m_adapter.isActive();
}

void PinchListener::start(Event &event)
{
    if (!update(1, 0))
        return;
    m_pinching = true;
    if (survives(this, [&] { Q_EMIT pinchingChanged(); }) && m_pinching)
        tell(&PinchListener::pinchStarted, event);
}

void PinchListener::follow(Event &event)
{
    const PinchStep step = m_adapter.step();
    if (!survives(this, [&] { moveTarget(step); }) || !m_adapter.isActive())
        return;
    if (update(m_scale * step.scale(), m_rotation + step.rotation()))
        tell(&PinchListener::pinched, event);
}

void PinchListener::end(PinchRecognizer::Report report, Event &event)
{
    const bool isStopped = report == PinchRecognizer::Report::Stopped;
    if (isStopped && m_pinching
        && !survives(this, [&] { tell(&PinchListener::pinchStopped, event); }))
        return;
    if (m_pinching && !m_adapter.isActive()) {
        m_pinching = false;
        if (!survives(this, [&] { Q_EMIT pinchingChanged(); }))
            return;
    }
    if (!isStopped)
        tell(&GestureListener::canceled, event);
}

// Step by step, so that a handler that clamps the target's scale leaves nothing to unwind.
void PinchListener::moveTarget(const PinchStep &stageStep)
{
    QQuickItem *target = m_target;
    const Stage *stage = target ? Stage::of(this) : nullptr;
    if (!stage)
        return;
    const QPointer<QQuickItem> frame = target->parentItem();
    const PinchStep step = stageStep.mapped(stage->itemTransform(frame, nullptr));
    const QPointF held = target->mapFromItem(frame, step.before.center());
    if (!qIsFinite(held.x() + held.y() + step.scale() + step.rotation()))
        return;
    survives(
        target, [&] { target->setScale(target->scale() * step.scale()); },
        [&] { target->setRotation(target->rotation() + step.rotation()); },
        [&] {
            target->setPosition(target->position() + step.after.center()
                                - target->mapToItem(frame, held));
        });
}

} // namespace touchstage
