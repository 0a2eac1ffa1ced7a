#include <touchstage/pinchrecognizer.h>

#include "fingers.h"
#include "steps.h"

#include <touchstage/node.h>

#include <algorithm>
#include <cmath>

namespace touchstage {

namespace {

// Two fingers at one place have no direction, and no distance to divide by.
bool hasSpan(const PinchStep &step)
{
    constexpr qreal shortest = 1e-6;
    return step.before.length() > shortest && step.after.length() > shortest;
}

bool isDraggable(const Node &node)
{
    for (const Listener *listener = node.firstListener(); listener; listener = listener->next()) {
        const auto *recognizer = dynamic_cast<const Recognizer *>(listener);
        if (recognizer && recognizer->kind() == Recognizer::Kind::Drag && recognizer->isEnabled()
            && recognizer->acceptedButtons.testFlag(Qt::LeftButton))
            return true;
    }
    return false;
}

} // namespace

PinchStep PinchStep::mapped(const QTransform &transform) const
{
    return {transform.map(before), transform.map(after)};
}

qreal PinchStep::scale() const
{
    return hasSpan(*this) ? after.length() / before.length() : 1;
}

qreal PinchStep::rotation() const
{
    return hasSpan(*this) ? std::remainder(before.angle() - after.angle(), 360) : 0;
}

void PinchRecognizer::hear(Event &event)
{
    if (event.type == EventType::Pinched || event.type == EventType::PinchEnded)
        hearTrackpad(event);
    else if (event.type == EventType::TouchDown)
        land(event);
    else if (event.type == EventType::TouchDragged && fingerWith(event.touch.id, m_fingers))
        move(event);
    else if (event.type == EventType::TouchUp || event.type == EventType::TouchCanceled)
        lift(event);
}

// Which fingers count

void PinchRecognizer::land(Event &event)
{
    const bool isFinger = event.touch.deviceType == QInputDevice::DeviceType::TouchScreen;
    Contest *contest = m_source != Source::Trackpad && (isFinger || m_pans) ? join(event) : nullptr;
    if (!contest)
        return;
    Finger finger{event.touch.id, contest, event.touch.position, nullptr, isFinger, false};
    for (const Node *inner = event.target; inner && inner != node(); inner = inner->parent()) {
        finger.mayPair &= !inner->preventsStealing();
        if (!finger.draggable && isDraggable(*inner))
            finger.draggable = inner;
    }
    m_fingers.push_back(finger);
    pairFingers();
    if (isActive())
        winPairedFingers();
}

bool PinchRecognizer::canPair(const Finger &first, const Finger &second) const
{
    const auto drags = [this](const Finger &finger) {
        return finger.draggable && !finger.contest->isWonBy(*this);
    };
    return &first != &second && first.mayPair && second.mayPair
           && !(drags(first) && drags(second) && first.draggable != second.draggable);
}

void PinchRecognizer::pairFingers()
{
    for (Finger &finger : m_fingers) {
        const bool paired =
            std::any_of(m_fingers.begin(), m_fingers.end(),
                        [&](const Finger &other) { return canPair(finger, other); });
        if (std::exchange(finger.paired, paired) != paired && !isActive())
            finger.position = finger.contest->touch().position;
        paired ? finger.contest->reserve(*this) : finger.contest->unreserve(*this);
    }
}

// Returns false if that has destroyed the recognizer.
bool PinchRecognizer::winPairedFingers()
{
    const auto isDue = [this](const Finger &finger) {
        return finger.paired && finger.contest->isOpenTo(*this) && !finger.contest->isWonBy(*this);
    };
    for (;;) {
        const auto next = std::find_if(m_fingers.begin(), m_fingers.end(), isDue);
        if (next == m_fingers.end())
            return true;
        if (!outlives(this, [&] { next->contest->award(*this, GestureKind::Pinch); }))
            return false;
    }
}

// Follows the first two fingers that it has won, or else a lone one that pans.
std::optional<PinchStep> PinchRecognizer::nextStep() const
{
    QVarLengthArray<const Finger *, 2> pair;
    const Finger *lone = nullptr;
    for (const Finger &finger : m_fingers) {
        if (!finger.contest->isWonBy(*this))
            continue;
        if (finger.paired)
            pair.append(&finger);
        if (!lone && m_pans)
            lone = &finger;
    }
    if (pair.size() < 2 && !lone)
        return {};
    const Finger &first = pair.size() < 2 ? *lone : *pair[0];
    const Finger &second = pair.size() < 2 ? *lone : *pair[1];
    return PinchStep{{first.position, second.position},
                     {first.contest->touch().position, second.contest->touch().position}};
}

// What they do

// Returns whether it has started, and is still going on.
bool PinchRecognizer::start(Event &event)
{
    const auto wayOf = [](const Finger &finger) {
        return finger.contest->touch().position - finger.position;
    };
    const Finger &finger = *fingerWith(event.touch.id, m_fingers);
    if (!finger.contest->isOpenTo(*this))
        return false;
    const bool hasMoved = exceedsSlop(event.touch, wayOf(finger));
    const auto pinchesWith = [&](const Finger &other) {
        return canPair(finger, other) && other.contest->isOpenTo(*this)
               && (hasMoved || exceedsSlop(event.touch, wayOf(finger) - wayOf(other)));
    };
    if (std::any_of(m_fingers.begin(), m_fingers.end(), pinchesWith)) {
        if (!winPairedFingers())
            return false;
    } else if (!m_pans || !hasMoved || !mayStart(event)
               || !outlives(this, [&] { finger.contest->award(*this, GestureKind::Drag); })) {
        return false;
    }

    const std::optional<PinchStep> first = nextStep();
    if (!first || isActive())
        return false;
    m_source = Source::Fingers;
    m_pairEnded.reset();
    m_step = {first->before, first->before};
    pairFingers();
    return outlives(this, [&] { report(Report::Started, event); }) && isActive()
           && winPairedFingers() && isActive();
}

// It takes every finger's move at the first that it hears of. One at a time, two fingers that move
// side by side would zoom in and out, and a limit would cut off one half of that.
void PinchRecognizer::move(Event &event)
{
    if (m_source == Source::Trackpad || (!isActive() && !start(event)))
        return;
    const std::optional<PinchStep> step = nextStep();
    for (Finger &finger : m_fingers)
        finger.position = finger.contest->touch().position;
    if (!step || (step->before.p1() == step->after.p1() && step->before.p2() == step->after.p2()))
        return;
    m_step = *step;
    report(Report::Moved, event);
}

void PinchRecognizer::lift(Event &event)
{
    const bool isReleased = event.type == EventType::TouchUp;
    if (isReleased && m_source == Source::Fingers && fingerWith(event.touch.id, m_fingers)
        && !outlives(this, [&] { move(event); }))
        return;
    const Finger *found = fingerWith(event.touch.id, m_fingers);
    if (!found)
        return;
    const Finger finger = *found;
    const bool wasWon = finger.contest->isWonBy(*this);
    finger.contest->unreserve(*this);
    m_fingers.erase(m_fingers.begin() + (found - m_fingers.data()));
    pairFingers();
    if (finger.paired && wasWon)
        m_pairEnded = event.touch.time;

    const bool hasPair = std::any_of(m_fingers.begin(), m_fingers.end(),
                                     [](const Finger &each) { return each.paired; });
    if (m_source == Source::Fingers ? nextStep().has_value()
                                    : isActive() || isReleased || !finger.paired || hasPair)
        return;
    m_source = Source::None;
    for (Finger &each : m_fingers)
        each.position = each.contest->touch().position;
    // Two fingers never lift at quite the same moment, and the later one is no fling.
    constexpr quint64 liftingTime = 150;
    Event ending(event.type, event.touch);
    ending.target = event.target;
    if (m_pairEnded && quint64(event.touch.time - *m_pairEnded) < liftingTime)
        ending.touch.velocity = {};
    report(isReleased ? Report::Stopped : Report::Canceled, ending);
}

void PinchRecognizer::hearTrackpad(Event &event)
{
    if (event.type == EventType::PinchEnded) {
        if (m_source != Source::Trackpad)
            return;
        m_source = Source::None;
        const bool isCanceled = event.touch.cancelReason != CancelReason::NotCanceled;
        return report(isCanceled ? Report::Canceled : Report::Stopped, event);
    }

    constexpr QPointF arm(100, 0);
    const QPointF pointer = event.touch.position;
    const QLineF before(pointer - arm, pointer + arm);
    if (!isActive()) {
        Contest *contest = event.isHandled() ? nullptr : join(event);
        if (!contest)
            return;
        m_source = Source::Trackpad;
        m_step = {before, before};
        if (!outlives(
                this, [&] { contest->award(*this, GestureKind::Pinch); },
                [&] { report(Report::Started, event); }))
            return;
    }
    if (m_source != Source::Trackpad || !isWithinReach())
        return;
    const QPointF middle = pointer + event.pinch.shift;
    const QPointF turned = QTransform().rotate(event.pinch.rotation).map(arm * event.pinch.scale);
    m_step = {before, {middle - turned, middle + turned}};
    report(Report::Moved, event);
}

} // namespace touchstage
