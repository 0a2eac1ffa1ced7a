#include <touchstage/clickrecognizer.h>

#include "fingers.h"
#include "steps.h"

#include <touchstage/scene.h>

#include <QtCore/QLineF>

#include <cmath>
#include <limits>

namespace touchstage {

namespace {

// A key is one more finger, which rests on the middle of the node.
constexpr int keyFinger = std::numeric_limits<int>::max();

bool clicksWhatHasFocus(const Key &key)
{
    const bool isPlain =
        !(key.modifiers & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    return isPlain
           && (key.code == Qt::Key_Space || key.code == Qt::Key_Return
               || key.code == Qt::Key_Enter);
}

// If the button has shrunk a little since the press, returns where the pressed spot is now.
// Otherwise returns `point`.
QPointF followShrinking(QPointF point, const Node &button, const QTransform &atPress)
{
    constexpr qreal leastScale = 0.7;
    const QTransform now = button.stageTransform();
    const qreal scale = std::sqrt(std::abs(now.determinant() / atPress.determinant()));
    if (!(scale >= leastScale && scale < 1))
        return point;
    const QPointF place = now.map(atPress.inverted().map(point));
    const QSizeF size = atPress.mapRect(QRectF({}, button.geometry().size())).size();
    const qreal reach = (1 - scale) * std::hypot(size.width(), size.height());
    return QLineF(point, place).length() <= reach ? place : point;
}

} // namespace

struct ClickRecognizer::Finger
{
    int id;
    Contest *contest; // null for a key
    Handle<Node> target;
    Touch latest;       // in the window
    QTransform atPress; // the node's, to the stage
};

struct ClickRecognizer::State
{
    /// What is needed to make an event later.
    struct Moment
    {
        Touch touch;
        Handle<Node> target;
    };

    void endSeries()
    {
        gesture.cancel();
        subject = nullptr;
    }

    ClickGesture gesture;
    QVarLengthArray<Finger, 2> fingers;
    std::optional<Moment> lastClick; // while it may turn out to be a single one
    Handle<Node> subject;            // the row or the node, while another click on it may follow
    Key key;
    bool isReportedPressed = false;
};

ClickRecognizer::ClickRecognizer() : Recognizer(Kind::Click) {}

ClickRecognizer::~ClickRecognizer() = default;

bool ClickRecognizer::isPressed() const
{
    return m_state && m_state->gesture.isPressed();
}

int ClickRecognizer::tapCount() const
{
    return m_state ? m_state->gesture.tapCount() : 0;
}

ClickRecognizer::Finger *ClickRecognizer::find(int id) const
{
    return m_state ? fingerWith(id, m_state->fingers) : nullptr;
}

void ClickRecognizer::hear(Event &event)
{
    if (event.type == EventType::KeyDown || event.type == EventType::KeyUp)
        return hearKey(event);
    if (event.type == EventType::TouchDown) {
        const Contest *open = event.contest();
        const bool may = open && open->isInnermost(*this) && mayPress(event);
        if (Contest *contest = may ? join(event) : nullptr)
            press(event, contest);
    } else if (!find(event.touch.id)) {
        return;
    } else if (event.type == EventType::TouchDragged) {
        move(event);
    } else if (event.type == EventType::TouchUp) {
        release(event);
    } else if (event.type == EventType::TouchCanceled) {
        cancel(event);
    }
}

void ClickRecognizer::letGo()
{
    if (m_state) {
        m_state->lastClick.reset();
        m_state->subject = nullptr;
    }
    clearDeadline();
    Recognizer::letGo();
}

// Keys

Touch ClickRecognizer::touchOfKey() const
{
    Touch touch;
    touch.id = keyFinger;
    touch.deviceType = QInputDevice::DeviceType::Keyboard;
    if (node())
        touch.position =
            node()->stageTransform().map(QRectF({}, node()->geometry().size()).center());
    touch.start = touch.position;
    return touch;
}

void ClickRecognizer::hearKey(Event &event)
{
    const bool isDown = find(keyFinger);
    const bool isMine = isDown && m_state->key.isSameKeyAs(event.key);
    const bool isForIt = event.type == EventType::KeyDown && clicksWhatHasFocus(event.key)
                         && event.target == node() && node()->parent()
                         && acceptedButtons.testFlag(Qt::LeftButton) && mayPress(event);
    if (!isMine && !isForIt)
        return;
    event.handle();

    Event own(event.type, touchOfKey());
    own.touch.time = event.touch.time;
    own.touch.modifiers = event.key.modifiers;
    own.touch.cancelReason = event.touch.cancelReason;
    own.key = event.key;
    own.target = node();
    if (isForIt && !isDown && !event.key.autoRepeat)
        press(own, nullptr);
    else if (event.type == EventType::KeyUp)
        own.touch.cancelReason == CancelReason::NotCanceled ? release(own) : cancel(own);
}

void ClickRecognizer::cancelKey()
{
    if (!find(keyFinger))
        return;
    Event event(EventType::KeyUp, touchOfKey());
    event.touch.cancelReason = CancelReason::Stolen;
    event.target = node();
    cancel(event);
}

void ClickRecognizer::click()
{
    if (!isWithinReach() || !acceptedButtons.testFlag(Qt::LeftButton) || find(keyFinger))
        return;
    Event event(EventType::KeyUp, touchOfKey());
    event.target = node();
    if (!outlives(this, [&] { press(event, nullptr); }) || !find(keyFinger))
        return;
    isWithinReach() ? release(event) : cancelKey();
}

// Fingers

void ClickRecognizer::press(Event &event, Contest *contest)
{
    if (!m_state)
        m_state = std::make_unique<State>();
    State &state = *m_state;
    const Touch &touch = event.touch;
    if (cancelOnLeave && !state.fingers.isEmpty())
        return;
    const Touch latest = inWindow(touch);
    state.fingers.append({touch.id, contest, event.target, latest,
                          node() ? node()->stageTransform() : QTransform()});
    if (!contest)
        state.key = event.key;
    clearDeadline();

    if (state.fingers.size() > 1) {
        state.gesture.addFinger(latest);
    } else {
        Node *row = event.rowFor(node());
        Node *subject = row ? row : node();
        if (std::exchange(state.subject, subject) != subject || !contest)
            state.gesture.cancel();
        state.gesture.thresholds = thresholdsFor(touch);
        state.gesture.press(latest);
        if (contest && isWanted(Report::LongPressed))
            setDeadline(touch, state.gesture.thresholds.longPressTime);
    }

    const bool endsSingleClick = state.lastClick && !state.gesture.repeats();
    if (reportPressed(event) && endsSingleClick)
        reportSingleClick();
}

// Notes where the finger is now, and returns whether that is over the node, near it or far off.
Recognizer::Over ClickRecognizer::follow(Finger &finger, const Event &event)
{
    if (!finger.contest)
        return Over::Yes;
    finger.latest = inWindow(event.touch);
    const Over over = placeOf(event.touch, event.target);
    Touch resting = event.touch;
    if (over == Over::Yes || !node() || exceedsSlop(resting, resting.position - resting.start))
        return over;
    resting.position = resting.start = followShrinking(resting.start, *node(), finger.atPress);
    const bool hasShrunk = resting.start != event.touch.start;
    return hasShrunk && placeOf(resting, event.target) == Over::Yes ? Over::Yes : over;
}

// The scene that moves under a finger is the same as the finger that moves over the scene.
void ClickRecognizer::followScene()
{
    for (qsizetype i = 0; m_state && i < m_state->fingers.size(); ++i) {
        const Finger &finger = m_state->fingers[i];
        Event event(EventType::TouchDragged, onStage(finger.latest));
        event.touch.delta = event.touch.velocity = {};
        event.target = finger.target;
        if (finger.contest && !outlives(this, [&] { move(event); }))
            return;
    }
}

void ClickRecognizer::move(Event &event)
{
    Finger &finger = *find(event.touch.id);
    const Over over = follow(finger, event);
    m_state->gesture.move(finger.latest, over);
    if (cancelOnLeave && !isPressed()) {
        Event left(EventType::TouchCanceled, event.touch);
        left.touch.cancelReason = CancelReason::Requested;
        left.target = event.target;
        cancel(left);
    } else {
        reportPressed(event);
    }
}

void ClickRecognizer::release(Event &event)
{
    State &state = *m_state;
    const int tapsBefore = tapCount();
    Finger *finger = find(event.touch.id);
    const Over over = follow(*finger, event);
    const bool isClick = state.gesture.release(finger->latest, over);
    Contest *contest = finger->contest;
    state.fingers.erase(finger);
    const bool wasLast = state.fingers.isEmpty();
    if (wasLast) {
        clearDeadline();
        if (!isClick || !contest)
            state.endSeries();
    }

    if (isClick && contest && !outlives(this, [&] { contest->award(*this, GestureKind::Click); }))
        return;
    if (!reportPressed(event))
        return;
    if (isClick)
        reportClick(event, tapsBefore);
    else if (wasLast)
        reportSingleClick();
}

void ClickRecognizer::cancel(Event &event)
{
    State &state = *m_state;
    state.fingers.clear();
    state.endSeries();
    clearDeadline();
    if (reportPressed(event) && outlives(this, [&] { report(Report::Canceled, event); }))
        reportSingleClick();
}

// What comes of them

// Returns false if that has destroyed the recognizer.
bool ClickRecognizer::reportPressed(Event &event)
{
    return std::exchange(m_state->isReportedPressed, isPressed()) == isPressed()
           || outlives(this, [&] { report(Report::PressedChanged, event); });
}

void ClickRecognizer::reportClick(Event &event, int tapsBefore)
{
    State &state = *m_state;
    const int taps = tapCount();
    const bool isKey = event.touch.id == keyFinger;
    state.lastClick.reset();
    if (taps == 1 && isWanted(Report::SingleClicked))
        state.lastClick = {event.touch, event.target};
    // `state.subject` keeps a view from reusing the row's delegate, so the deadline must clear it.
    if (!isKey && (state.lastClick || state.subject != node()))
        setDeadline(event.touch, state.gesture.thresholds.multiTapInterval);
    if (taps != tapsBefore && !outlives(this, [&] { report(Report::TapCountChanged, event); }))
        return;
    if (!outlives(this, [&] { report(Report::Clicked, event); }))
        return;
    if (taps == 2 && isWithinReach())
        report(Report::DoubleClicked, event);
    else if (isKey)
        reportSingleClick();
}

void ClickRecognizer::reportSingleClick()
{
    const std::optional<State::Moment> click = std::exchange(m_state->lastClick, std::nullopt);
    if (!click || !isWithinReach())
        return;
    Event event(EventType::TouchUp, click->touch);
    event.target = click->target;
    report(Report::SingleClicked, event);
}

void ClickRecognizer::deadlinePassed()
{
    State &state = *m_state;
    if (state.fingers.isEmpty()) {
        // Whatever the next touch says of its time, it comes too late for a double click.
        state.endSeries();
        return reportSingleClick();
    }
    if (!outlives(this, [&] { followScene(); }) || state.fingers.isEmpty())
        return;
    Contest *contest = state.fingers.first().contest;
    const qint64 time = state.gesture.longPressTime();
    if (!contest || !contest->isOpenTo(*this) || !state.gesture.advance(time))
        return;
    Event event(EventType::TouchDown, contest->touch());
    event.touch.velocity = {};
    event.touch.time = time;
    event.target = state.fingers.first().target;
    if (outlives(
            this, [&] { contest->award(*this, GestureKind::LongPress); },
            [&] { reportSingleClick(); })
        && find(event.touch.id))
        report(Report::LongPressed, event);
}

} // namespace touchstage
