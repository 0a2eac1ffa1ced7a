#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Centres a dialog on each axis that is not placed, and keeps a size that it was given within its
/// room. No binding of the user's breaks.
class DialogPlacement
{
public:
    explicit DialogPlacement(QQuickItem *dialog);

    /// `room` is in the parent's coordinates. `sized` has the axes on which it has a size of its
    /// own.
    void fit(const QRectF &room, Qt::Orientations sized);
    /// Returns whether somebody else has changed the size.
    bool noteChange(const QRectF &now, const QRectF &before);
    /// While an animation runs, a move does not count as placing the dialog.
    void setAnimating(bool animating) { m_animating = animating; }

private:
    struct Axis
    {
        Qt::Orientation orientation;
        bool placed = false;
        qreal wanted = 0;
        qreal limit = qInf();
    };

    void limit(Axis &axis, qreal room);
    void setLength(const Axis &axis, qreal length);

    QQuickItem *m_dialog;
    Axis m_axes[2] = {{Qt::Horizontal}, {Qt::Vertical}};
    bool m_moving = false;
    bool m_clamping = false;
    bool m_animating = false;
};

} // namespace touchstage
