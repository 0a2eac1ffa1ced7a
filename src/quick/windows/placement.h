#pragma once

#include <touchstage/window.h>

#include <QtQuick/QQuickItem>

#include <optional>

namespace touchstage {

/// Keeps a window on its Stage. The place and the size that the program or a finger has given it
/// come back when there is room again, and no binding breaks.
///
/// A plain window is only pushed along by a Stage that shrinks. One that is centred, as a dialog
/// is, is kept within the room above the keyboard all the time, and is made small enough for that.
class Placement
{
public:
    Placement(QQuickItem &window, const Window &node) : m_window(window), m_node(node) {}

    void noteMove(QPointF now, QPointF before);
    /// A finger has put it where it is. That wins over a binding that fires because the Stage is
    /// resized and, for a centred window, over any binding until reset().
    void noteDrag();

    // For a plain window

    void noteResizeOfStage();
    /// Does nothing unless the Stage has been resized since the last settle().
    void push();
    /// Call once a frame's bindings and layouts have run, and after push().
    void settle();

    // For a centred window

    /// From now on it is centred on each axis on which it has not been given a place.
    void centre();
    bool isCentred() const { return m_centred; }
    /// The largest size that it may have, which is infinite for a plain window.
    QSizeF room(qreal heightOfBars) const;
    /// `sized` has the axes on which it has a size of its own.
    void limit(QSizeF room, Qt::Orientations sized);
    /// `space` is the item in whose coordinates its position counts.
    void position(QSizeF room, const QQuickItem *space);
    /// Returns whether somebody else has changed the size.
    bool noteResize(QSizeF now, QSizeF before);
    /// While an animation moves an axis, that axis is left alone.
    void beginAnimation() { m_animating = true; }
    /// If the animation ends away from the computed position, that counts as a drag to there.
    void endAnimation();
    void reset();

private:
    struct Axis
    {
        Qt::Orientation orientation;
        std::optional<qreal> start = {}; // as given
        std::optional<qreal> moved = {}; // by a finger or an animation
        qreal length = 0;                // as given
        qreal limit = qInf();
        qreal dueStart = 0;
        bool animated = false;
        bool rebound = false; // a binding has moved it in this frame

        qreal wantedStart(qreal otherwise) const
        {
            return moved.value_or(start.value_or(otherwise));
        }
    };

    bool isBound(const Axis &axis) const;
    void moveTo(QPointF position);

    QQuickItem &m_window;
    const Window &m_node;
    Axis m_axes[2] = {{Qt::Horizontal}, {Qt::Vertical}};
    bool m_centred = false;
    bool m_moving = false;
    bool m_clamping = false;
    bool m_animating = false;
    bool m_stageWasResized = false;
    bool m_wasOnStage = false;
};

} // namespace touchstage
