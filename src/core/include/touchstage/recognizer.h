#pragma once

#include <touchstage/contest.h>
#include <touchstage/receiver.h>

#include <optional>

namespace touchstage {

/// Distances are in the window's pixels; see Scene::setWindowMapping(). Times are in milliseconds.
struct GestureThresholds
{
    qreal slop = 10;             ///< A finger this near its start has not moved.
    qreal multiTapDistance = 40; ///< From one click to the next press.
    qint64 multiTapInterval = 400;
    qint64 longPressTime = 800;
};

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
    /// Where a finger is, as seen from the node.
    enum class Place {
        Over,
        Near, ///< Within the slop of it.
        Away,
    };

    explicit Recognizer(Kind kind) : m_kind(kind) {}

    virtual GestureThresholds thresholdsFor(const Touch & /*touch*/) const { return {}; }
    /// For a program that keeps a timer for each recognizer, and calls expire() from it.
    virtual void deadlineChanged(std::optional<qint64> /*delay*/) {}
    virtual void deadlinePassed() {}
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
    /// `target` is what the finger came down on.
    Place placeOf(const Touch &touch, Node *target) const;

private:
    bool isOver(QPointF point, Node *target) const;

    Kind m_kind;
    bool m_hasDeadline = false;
};

} // namespace touchstage
