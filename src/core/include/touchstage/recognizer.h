#pragma once

#include <touchstage/clickgesture.h>
#include <touchstage/contest.h>
#include <touchstage/receiver.h>

#include <optional>

namespace touchstage {

/// A listener that competes for fingers; see Contest.
///
/// It has no clock. A deadline passes with a later event of its finger, or with Router::advance().
class TOUCHSTAGE_CORE_EXPORT Recognizer : public Listener
{
public:
    enum class Kind : quint8 { Click, Drag, Pinch };

    /// A finger counts as the left button.
    Qt::MouseButtons acceptedButtons = Qt::LeftButton;

    Kind kind() const { return m_kind; }
    /// Has its deadline pass now, if it has one.
    void expire();

protected:
    using Over = ClickGesture::Over;

    explicit Recognizer(Kind kind) : m_kind(kind) {}

    virtual GestureThresholds thresholdsFor(const Touch & /*touch*/) const { return {}; }
    /// For a program that keeps a timer for each recognizer, and calls expire() from it.
    virtual void deadlineChanged(std::optional<qint64> /*delay*/) {}
    virtual void deadlinePassed() {}
    /// Asked at each move of a lone finger that would start a drag or a pan, until it says yes.
    virtual bool mayStart(const Event & /*event*/) const { return true; }
    /// False where something outside the scene clips the node away.
    virtual bool isInSight(QPointF /*stagePoint*/) const { return true; }

    /// Holds the press of a TouchDown. Null if it may not compete for that finger.
    Contest *join(Event &event);
    /// Replaces the deadline. It must have joined a contest before.
    void setDeadline(const Touch &from, qint64 delay);
    void clearDeadline();
    /// Whether input could come to it: it is enabled, and neither hidden nor beneath a modal.
    bool isWithinReach() const;
    /// The touch, with its position, start and velocity in the window's coordinates.
    Touch inWindow(Touch touch) const;
    /// Whether a finger has gone farther than the slop, by this way on the stage.
    bool exceedsSlop(const Touch &touch, QPointF way) const;
    /// The opposite of inWindow(), for a finger that rests there while the stage may be moving.
    Touch onStage(const Touch &touch) const;
    /// Over::No is within the slop of the node. `target` is what the finger came down on.
    Over placeOf(const Touch &touch, Node *target) const;

private:
    bool isOver(QPointF point, Node *target) const;

    Kind m_kind;
    bool m_hasDeadline = false;
};

} // namespace touchstage
