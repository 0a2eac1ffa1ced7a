#include <touchstage/dragrecognizer.h>

#include "fingers.h"
#include "steps.h"

#include <touchstage/scene.h>

#include <QtCore/QLineF>

#include <algorithm>
#include <cmath>

namespace touchstage {

QTransform DragRecognizer::axesToStage() const
{
    return node() ? node()->stageTransform() : QTransform();
}

// A way on the stage, as its parts along the two axes, each measured in the window's pixels.
QPointF DragRecognizer::splitByAxes(QPointF way) const
{
    const Scene *scene = node() ? node()->scene() : nullptr;
    const QTransform toStage = axesToStage();
    const QTransform toWindow = scene ? toStage * scene->windowTransform() : toStage;
    const QLineF local = toStage.inverted().map(QLineF({}, way));
    return {local.dx() * std::hypot(toWindow.m11(), toWindow.m12()),
            local.dy() * std::hypot(toWindow.m21(), toWindow.m22())};
}

std::optional<Qt::Edge> DragRecognizer::swipeOf(const Touch &touch) const
{
    return DragGesture::swipeOf(splitByAxes(touch.velocity), axis);
}

void DragRecognizer::hear(Event &event)
{
    if (event.type == EventType::TouchDown)
        return press(event);
    Finger *finger = fingerWith(event.touch.id, m_fingers);
    if (finger && event.type == EventType::TouchDragged)
        move(*finger, event);
    else if (finger && (event.type == EventType::TouchUp || event.type == EventType::TouchCanceled))
        end(*finger, event);
}

void DragRecognizer::press(Event &event)
{
    const auto isMine = [this](const Finger &finger) {
        return holdToDrag || finger.contest->isInnermost(*this);
    };
    const bool isBusy = m_dragging || std::any_of(m_fingers.begin(), m_fingers.end(), isMine);
    Contest *contest = isBusy ? nullptr : join(event);
    if (!contest)
        return;
    m_fingers.push_back({event.touch.id, contest, event.target, {}});
    m_fingers.back().gesture.press(event.touch);
    if (holdToDrag) {
        m_fingers.back().resting = inWindow(event.touch);
        setDeadline(event.touch, thresholdsFor(event.touch).longPressTime);
    }
}

void DragRecognizer::followScene()
{
    for (Finger &finger : m_fingers) {
        if (!m_dragging && finger.resting
            && placeOf(onStage(*finger.resting), finger.target) == Over::FarOff)
            finger.resting.reset();
    }
}

void DragRecognizer::move(Finger &finger, Event &event)
{
    const Touch &touch = event.touch;
    if (m_dragging)
        return report(Report::Dragged, event);
    if (holdToDrag) {
        if (exceedsSlop(touch, touch.position - touch.start))
            clearDeadline();
        return;
    }

    Touch measured = inWindow(touch);
    if (axis != (Qt::Horizontal | Qt::Vertical))
        measured.position = measured.start + splitByAxes(touch.position - touch.start);
    finger.gesture.axis = axis;
    finger.gesture.threshold = threshold >= 0 ? threshold : thresholdsFor(touch).slop;
    finger.gesture.move(measured);
    if (finger.gesture.isDragging() && finger.contest->isOpenTo(*this) && mayStart(event)
        && start(*finger.contest, event))
        report(Report::Dragged, event);
}

void DragRecognizer::deadlinePassed()
{
    followScene();
    if (m_dragging || m_fingers.empty() || !m_fingers.back().resting
        || !m_fingers.back().contest->isOpenTo(*this))
        return;
    const Finger &finger = m_fingers.back();
    Event event(EventType::TouchDragged, finger.contest->touch());
    event.touch.velocity = {};
    event.target = finger.target;
    start(*finger.contest, event);
}

// Returns whether the drag is still going on.
bool DragRecognizer::start(Contest &contest, Event &event)
{
    const int id = event.touch.id;
    m_fingers = {*fingerWith(id, m_fingers)};
    const auto goesOnAfter = [&](auto step) {
        return outlives(this, step) && fingerWith(id, m_fingers);
    };
    const GestureKind gesture = holdToDrag ? GestureKind::LongPress : GestureKind::Drag;
    if (!goesOnAfter([&] { contest.award(*this, gesture); }) || std::exchange(m_dragging, true))
        return false;
    return goesOnAfter([&] { report(Report::DraggingChanged, event); })
           && goesOnAfter([&] { report(Report::Started, event); });
}

void DragRecognizer::end(const Finger &finger, Event &event)
{
    m_fingers.erase(m_fingers.begin() + (&finger - m_fingers.data()));
    if (!m_fingers.empty())
        return;
    clearDeadline();
    const bool isReleased = event.type == EventType::TouchUp;
    const bool wasDragging = m_dragging;
    if (wasDragging && isReleased && !outlives(this, [&] { report(Report::Stopped, event); }))
        return;
    m_dragging = false;
    if (wasDragging && !outlives(this, [&] { report(Report::DraggingChanged, event); }))
        return;
    if (!isReleased)
        report(Report::Canceled, event);
    else if (wasDragging && swipeOf(event.touch) && isWithinReach())
        report(Report::Swiped, event);
}

} // namespace touchstage
