#pragma once

#include <touchstage/draggesture.h>
#include <touchstage/recognizer.h>

#include <QtGui/QTransform>

namespace touchstage {

/// Tells drags and swipes. It drags with one finger.
class TOUCHSTAGE_CORE_EXPORT DragRecognizer : public Recognizer
{
public:
    enum class Report {
        DraggingChanged,
        Started,
        Dragged,
        Stopped,
        Swiped,   ///< Follows Stopped after a fast release.
        Canceled, ///< Also comes for a finger that it loses before a drag has started.
    };

    DragRecognizer() : Recognizer(Kind::Drag) {}

    /// It leaves a finger that goes the other way to those around it.
    Qt::Orientations axis = Qt::Horizontal | Qt::Vertical;
    /// The drag starts with a long press, and not with a move.
    bool holdToDrag = false;
    /// How far a finger must go. Unless it is 0 or more, that is the slop.
    qreal threshold = -1;

    bool isDragging() const { return m_dragging; }
    /// The edge that a release at this velocity is a swipe towards, if it is one.
    std::optional<Qt::Edge> swipeOf(const Touch &touch) const;

    void hear(Event &event) override;
    void followScene() override;

protected:
    virtual void report(Report report, Event &event) = 0;
    /// From the coordinates in which `axis` and swipes are meant, to the stage's.
    virtual QTransform axesToStage() const;
    void deadlinePassed() override;

private:
    struct Finger
    {
        int id;
        Contest *contest;
        Handle<Node> target;
        DragGesture gesture;
        std::optional<Touch> resting = {}; ///< In the window, while it may become a long press.
    };

    void press(Event &event);
    void move(Finger &finger, Event &event);
    bool start(Contest &contest, Event &event);
    void end(const Finger &finger, Event &event);
    QPointF splitByAxes(QPointF way) const;

    // More than one only while each of the earlier ones is on something draggable inside its node.
    std::vector<Finger> m_fingers;
    bool m_dragging = false;
};

} // namespace touchstage
