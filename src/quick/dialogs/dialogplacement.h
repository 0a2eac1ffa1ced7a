#pragma once

#include <QtQuick/QQuickItem>

#include <optional>

namespace touchstage {

/// Centres a dialog on each axis that is not placed, and keeps it within its room. The place and
/// the size that it was given come back when there is room again, and no binding breaks.
class DialogPlacement
{
public:
    /// Whether a place that it was given may lie outside the room.
    enum class Reach { Anywhere, WithinRoom };

    explicit DialogPlacement(QQuickItem *dialog);

    /// `sized` has the axes on which the dialog has a size of its own.
    void limit(QSizeF room, Qt::Orientations sized);
    /// `room` is in the parent's coordinates.
    void position(const QRectF &room, Reach reach);
    /// Returns whether somebody else has changed the size.
    bool noteChange(const QRectF &now, const QRectF &before);
    /// A finger has put it where it is. That wins over a binding until reset().
    void noteDrag();

    /// An animation has the axes that it moves to itself, and does not count as placing the dialog.
    void beginAnimation() { m_animating = true; }
    /// Where it has left the dialog off its place, the dialog stays there until reset().
    void endAnimation();
    void reset();

private:
    struct Axis
    {
        Qt::Orientation orientation;
        std::optional<qreal> start = {}; // as given
        std::optional<qreal> dragged = {};
        qreal length = 0; // as given
        qreal limit = qInf();
        qreal dueStart = 0;
        bool animated = false;
    };

    bool isBound(const Axis &axis) const;
    void setLength(const Axis &axis, qreal length);

    QQuickItem *m_dialog;
    Axis m_axes[2] = {{Qt::Horizontal}, {Qt::Vertical}};
    bool m_moving = false;
    bool m_clamping = false;
    bool m_animating = false;
};

} // namespace touchstage
