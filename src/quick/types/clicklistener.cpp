#include "clicklistener.h"

#include <touchstage/scene.h>

#include <QtCore/QMetaMethod>
#include <QtGui/QGuiApplication>
#include <QtGui/QStyleHints>

namespace touchstage {

namespace {

// The clips around a modal take nothing from it.
bool isClippedAway(const Node &node, QPointF stagePoint)
{
    const Node *modal = node.scene() ? node.scene()->topModal() : nullptr;
    for (const Node *inner = &node; inner != modal && inner->parent(); inner = inner->parent()) {
        const Node *outer = inner->parent();
        if (outer->parent() && outer->clips()
            && !outer->Node::contains(outer->mapFromStage(stagePoint)))
            return true;
    }
    return false;
}

} // namespace

ClickListener::ClickListener()
{
    connect(this, &InputReceiver::enabledChanged, this, [this] { setHovered(false); });
}

void ClickListener::hear(Event &event)
{
    const Node *node = receiver().node();
    switch (event.type) {
    case EventType::TouchDown:
        return press(event);
    case EventType::TouchDragged:
    case EventType::TouchUp:
    case EventType::TouchCanceled:
        return follow(event);
    case EventType::Entered:
    case EventType::MouseMoved:
        return setHovered(true);
    case EventType::Exited:
        return setHovered(m_hovered && node && event.related && node->encloses(*event.related));
    default:
        return;
    }
}

void ClickListener::press(Event &event)
{
    const QStyleHints *hints = QGuiApplication::styleHints();
    const bool isFinger = event.touch.deviceType == QInputDevice::DeviceType::TouchScreen;
    const int distance =
        isFinger ? hints->touchDoubleTapDistance() : hints->mouseDoubleClickDistance();
    m_gesture.thresholds = {qreal(hints->startDragDistance()), qreal(distance),
                            hints->mouseDoubleClickInterval(), hints->mousePressAndHoldInterval()};
    if (!accepts(event.touch) || !m_gesture.press(event.touch))
        return;
    m_touch = event.touch;
    m_target = event.target;
    // With nobody to hear of a long press, a slow click is still a click.
    if (isSignalConnected(QMetaMethod::fromSignal(&ClickListener::longPressed)))
        m_longPressTimer.start(hints->mousePressAndHoldInterval(), Qt::PreciseTimer, this);
    event.handle();
    Q_EMIT pressedChanged();
}

void ClickListener::follow(Event &event)
{
    if (!follows(event.touch.id))
        return;
    const bool wasPressed = isPressed();
    const int tapsBefore = tapCount();
    bool isClick = false;
    m_touch = event.touch;
    if (event.type == EventType::TouchDragged)
        m_gesture.move(event.touch, over(event.touch));
    else if (event.type == EventType::TouchUp)
        isClick = m_gesture.release(event.touch, over(event.touch));
    else
        m_gesture.cancel();
    if (event.type != EventType::TouchDragged)
        m_longPressTimer.stop();

    const QPointer<ClickListener> alive = this;
    const ReplyScope reply(event);
    const EventValue value = valueOf(event, reply);
    if (wasPressed != isPressed())
        Q_EMIT pressedChanged();
    if (alive && tapsBefore != tapCount())
        Q_EMIT tapCountChanged();
    if (alive && isClick)
        Q_EMIT clicked(value);
    if (alive && event.type == EventType::TouchCanceled)
        Q_EMIT canceled(value);
}

void ClickListener::timerEvent(QTimerEvent *)
{
    m_longPressTimer.stop();
    if (!m_gesture.advance(m_touch.time + m_gesture.thresholds.longPressTime))
        return;
    Event event(EventType::TouchDown, m_touch);
    event.target = m_target;
    const ReplyScope reply(event);
    Q_EMIT longPressed(valueOf(event, reply));
}

ClickGesture::Over ClickListener::over(const Touch &touch) const
{
    Node *node = receiver().node();
    const bool isOver =
        node && (!node->parent() || node->hit(node->mapFromStage(touch.position), HitMode::Visible))
        && !isClippedAway(*node, touch.position);
    return isOver ? ClickGesture::Over::Yes : ClickGesture::Over::No;
}

void ClickListener::setHovered(bool hovered)
{
    if (std::exchange(m_hovered, hovered) != hovered)
        Q_EMIT hoveredChanged();
}

} // namespace touchstage
