#include "draglistener.h"

#include "clicklistener.h"
#include "stage.h"

#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

namespace touchstage {

void DragListener::setTarget(QQuickItem *target)
{
    if (std::exchange(m_target, target) != target)
        Q_EMIT targetChanged();
}

qreal DragListener::dragThreshold() const
{
    return m_threshold >= 0 ? m_threshold : QGuiApplication::styleHints()->startDragDistance();
}

void DragListener::setDragThreshold(qreal threshold)
{
    if (std::exchange(m_threshold, threshold) != threshold)
        Q_EMIT dragThresholdChanged();
}

void DragListener::hear(Event &event)
{
    if (event.type == EventType::TouchDown && accepts(event.touch)
        && m_gesture.press(event.touch)) {
        m_carriedTo = event.touch.position;
        m_grip.reset();
        event.handle();
    } else if (event.type == EventType::TouchDragged && m_gesture.follows(event.touch.id)) {
        move(event);
    } else if ((event.type == EventType::TouchUp || event.type == EventType::TouchCanceled)
               && m_gesture.follows(event.touch.id)) {
        end(event);
    }
}

void DragListener::move(Event &event)
{
    // Any handler may end the drag.
    const auto goesOn = [this, alive = QPointer(this)] { return alive && isDragging(); };
    const ReplyScope reply(event);
    m_gesture.threshold = dragThreshold();
    if (m_gesture.move(event.touch)) {
        Q_EMIT draggingChanged();
        if (goesOn())
            cancelClicks(event.touch.id);
        if (goesOn())
            Q_EMIT dragStarted(valueOf(event, reply));
    }
    if (goesOn())
        moveTarget(event.touch);
    if (goesOn())
        Q_EMIT dragged(valueOf(event, reply));
}

void DragListener::end(Event &event)
{
    const QPointer<DragListener> alive = this;
    const bool wasDragging = isDragging();
    const ReplyScope reply(event);
    if (wasDragging && event.type == EventType::TouchUp)
        moveTarget(event.touch);
    if (alive && wasDragging && event.type == EventType::TouchUp)
        Q_EMIT dragStopped(valueOf(event, reply));
    if (!alive)
        return;
    m_gesture.end();
    if (wasDragging)
        Q_EMIT draggingChanged();
    if (alive && event.type == EventType::TouchCanceled)
        Q_EMIT canceled(valueOf(event, reply));
}

void DragListener::moveTarget(const Touch &touch)
{
    const QPointF from = std::exchange(m_carriedTo, touch.position);
    const Stage *stage = Stage::of(this);
    if (!m_target || !stage || from == touch.position)
        return;
    QQuickItem *frame = m_target->parentItem();
    if (!m_grip || m_grip->target != m_target || m_grip->frame != frame)
        m_grip = {m_target, frame, stage->mapToItem(frame, from) - m_target->position()};
    m_target->setPosition(stage->mapToItem(frame, touch.position) - m_grip->offset);
}

// What is dragged stays under the finger, so its release would count as a click.
void DragListener::cancelClicks(int pointId)
{
    const auto clicks = [pointId](const Receiver &receiver) {
        const auto *ear = dynamic_cast<const Representative *>(&receiver);
        const auto *listener = ear ? qobject_cast<ClickListener *>(ear->represented()) : nullptr;
        return listener && listener->follows(pointId);
    };
    if (Stage *stage = Stage::of(this))
        stage->router().cancelTouches(clicks, CancelReason::Stolen);
}

} // namespace touchstage
