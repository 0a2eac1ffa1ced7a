#include "draglistener.h"

#include "items/survives.h"
#include "types/stage.h"

#include <QtQml/qqmlinfo.h>

namespace touchstage {

void DragListener::Adapter::hear(Event &event)
{
    m_owner.prepareFor(event);
    const bool ends = event.type == EventType::TouchUp || event.type == EventType::TouchCanceled;
    if (survives(&m_owner, [&] { DragRecognizer::hear(event); }) && ends && !isDragging())
        m_owner.fingerEnded();
}

// A target moves along its parent's axes, however it is turned itself.
QTransform DragListener::Adapter::axesToStage() const
{
    const QQuickItem *frame = m_owner.m_target ? m_owner.m_target->parentItem() : nullptr;
    Stage *stage = frame ? Stage::of(&m_owner) : nullptr;
    return stage ? frame->itemTransform(stage, nullptr) : DragRecognizer::axesToStage();
}

qreal DragListener::dragThreshold() const
{
    return m_adapter.threshold >= 0 ? m_adapter.threshold : platformThresholds({}).slop;
}

void DragListener::setDragThreshold(qreal threshold)
{
    if (qIsNaN(threshold)) {
        qmlWarning(this) << "dragThreshold is NaN, so the platform's applies";
        threshold = -1;
    }
    if (std::exchange(m_adapter.threshold, threshold) != threshold)
        Q_EMIT dragThresholdChanged();
}

void DragListener::setAxis(Qt::Orientations axis)
{
    if (!axis || axis & ~(Qt::Horizontal | Qt::Vertical))
        qmlWarning(this) << "axis must be Qt.Horizontal, Qt.Vertical or both";
    else if (std::exchange(m_adapter.axis, axis) != axis)
        Q_EMIT axisChanged();
}

void DragListener::setHoldsToDrag(bool holds)
{
    if (std::exchange(m_adapter.holdToDrag, holds) != holds)
        Q_EMIT holdToDragChanged();
}

void DragListener::report(Report report, Event &event)
{
    switch (report) {
    case Report::DraggingChanged:
        m_carriedTo = event.touch.start;
        m_grip.reset();
        return Q_EMIT draggingChanged();
    case Report::Started:
        return tell(&DragListener::dragStarted, event);
    case Report::Dragged:
    case Report::Stopped:
        if (moveTarget(event.touch))
            tell(report == Report::Dragged ? &DragListener::dragged : &DragListener::dragStopped,
                 event);
        return;
    case Report::Swiped: {
        const std::optional<Qt::Edge> edge = m_adapter.swipeOf(event.touch);
        return Q_EMIT swiped(edge == Qt::LeftEdge    ? Left
                             : edge == Qt::RightEdge ? Right
                             : edge == Qt::TopEdge   ? Up
                                                     : Down);
    }
    case Report::Canceled:
        return tell(&GestureListener::canceled, event);
    }
}

bool DragListener::moveTarget(const Touch &touch)
{
    const QPointF from = std::exchange(m_carriedTo, touch.position);
    const Stage *stage = m_target ? Stage::of(this) : nullptr;
    if (!stage)
        return isDragging();
    QQuickItem *frame = m_target->parentItem();
    if (!m_grip || m_grip->target != m_target || m_grip->frame != frame)
        m_grip = {m_target, frame, stage->mapToItem(frame, from) - m_target->position()};
    const QPointF finger = stage->mapToItem(frame, touch.position);
    // A handler's clamp or snap lasts until the finger, or what is under it, has moved.
    if (std::exchange(m_grip->finger, finger) == finger || !qIsFinite(finger.x() + finger.y()))
        return isDragging();
    const QPointF position(axis() & Qt::Horizontal ? finger.x() - m_grip->offset.x()
                                                   : m_target->x(),
                           axis() & Qt::Vertical ? finger.y() - m_grip->offset.y() : m_target->y());
    return survives(this, [&] { m_target->setPosition(position); }) && isDragging();
}

} // namespace touchstage
