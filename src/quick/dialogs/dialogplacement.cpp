#include "dialogplacement.h"

#include <QtCore/QScopedValueRollback>

#include <cmath>

namespace touchstage {

namespace {

qreal along(Qt::Orientation orientation, QSizeF size)
{
    return orientation == Qt::Horizontal ? size.width() : size.height();
}

qreal along(Qt::Orientation orientation, QPointF point)
{
    return orientation == Qt::Horizontal ? point.x() : point.y();
}

} // namespace

DialogPlacement::DialogPlacement(QQuickItem *dialog) : m_dialog(dialog)
{
    // So that even `x: 0` is a change, and counts as placing it.
    constexpr qreal almostZero = 1e-9;
    dialog->setPosition({almostZero, almostZero});
}

void DialogPlacement::position(const QRectF &room, Reach reach)
{
    QPointF position = m_dialog->position();
    for (Axis &axis : m_axes) {
        const qreal first = along(axis.orientation, room.topLeft());
        const qreal spare =
            std::max<qreal>(0, along(axis.orientation, room.size() - m_dialog->size()));
        axis.dueStart = axis.dragged.value_or(axis.start.value_or(first + std::floor(spare / 2)));
        if (reach == Reach::WithinRoom)
            axis.dueStart = std::clamp(axis.dueStart, first, first + spare);
        if (!axis.animated)
            (axis.orientation == Qt::Horizontal ? position.rx() : position.ry()) = axis.dueStart;
    }
    const QScopedValueRollback moving(m_moving, true);
    m_dialog->setPosition(position);
}

// A setter would break a binding, and setSize() does not.
void DialogPlacement::limit(QSizeF room, Qt::Orientations sized)
{
    QSizeF size = m_dialog->size();
    for (Axis &axis : m_axes) {
        axis.limit = sized & axis.orientation ? along(axis.orientation, room) : qInf();
        if (sized & axis.orientation) {
            (axis.orientation == Qt::Horizontal ? size.rwidth() : size.rheight()) =
                std::min(axis.length, axis.limit);
        }
    }
    if (size == m_dialog->size())
        return;
    const QScopedValueRollback clamping(m_clamping, true);
    m_dialog->setSize(size);
    if (!(sized & Qt::Horizontal))
        m_dialog->resetWidth();
    if (!(sized & Qt::Vertical))
        m_dialog->resetHeight();
}

// For a change that is under way: a binding survives a setter while it is being evaluated.
void DialogPlacement::setLength(const Axis &axis, qreal length)
{
    const QScopedValueRollback clamping(m_clamping, true);
    if (axis.orientation == Qt::Horizontal)
        m_dialog->setWidth(length);
    else
        m_dialog->setHeight(length);
}

bool DialogPlacement::noteChange(const QRectF &now, const QRectF &before)
{
    bool resized = false;
    for (Axis &axis : m_axes) {
        const qreal start = along(axis.orientation, now.topLeft());
        if (!m_moving && start != along(axis.orientation, before.topLeft())) {
            if (m_animating)
                axis.animated = true;
            else
                axis.start = start;
            if (!isBound(axis))
                axis.dragged.reset();
        }
        const qreal length = along(axis.orientation, now.size());
        if (m_clamping || length == along(axis.orientation, before.size()))
            continue;
        resized = true;
        axis.length = length;
        if (length > axis.limit)
            setLength(axis, axis.limit);
    }
    return resized;
}

bool DialogPlacement::isBound(const Axis &axis) const
{
    return (axis.orientation == Qt::Horizontal ? m_dialog->bindableX() : m_dialog->bindableY())
        .hasBinding();
}

void DialogPlacement::noteDrag()
{
    for (Axis &axis : m_axes)
        axis.start = axis.dragged = along(axis.orientation, m_dialog->position());
}

void DialogPlacement::endAnimation()
{
    m_animating = false;
    for (Axis &axis : m_axes)
        axis.animated &= qAbs(along(axis.orientation, m_dialog->position()) - axis.dueStart) > 1;
}

void DialogPlacement::reset()
{
    m_animating = false;
    for (Axis &axis : m_axes) {
        axis.animated = false;
        axis.dragged.reset();
    }
}

} // namespace touchstage
