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
        axis.dueStart = axis.start.value_or(first + std::floor(spare / 2));
        if (reach == Reach::WithinRoom)
            axis.dueStart = std::clamp(axis.dueStart, first, first + spare);
        if (!axis.animated)
            (axis.orientation == Qt::Horizontal ? position.rx() : position.ry()) = axis.dueStart;
    }
    const QScopedValueRollback moving(m_moving, true);
    m_dialog->setPosition(position);
}

void DialogPlacement::limit(QSizeF room, Qt::Orientations sized)
{
    for (Axis &axis : m_axes) {
        if (sized & axis.orientation)
            limit(axis, along(axis.orientation, room));
        else
            axis.limit = qInf();
    }
}

void DialogPlacement::limit(Axis &axis, qreal room)
{
    axis.limit = room;
    const qreal due = std::min(axis.length, room);
    if (due == along(axis.orientation, m_dialog->size()))
        return;
    // A setter breaks a binding, except while that binding is being evaluated.
    QBindable<qreal> property =
        axis.orientation == Qt::Horizontal ? m_dialog->bindableWidth() : m_dialog->bindableHeight();
    if (property.hasBinding())
        property.setBinding(property.takeBinding());
    else
        setLength(axis, due);
}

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

void DialogPlacement::endAnimation()
{
    m_animating = false;
    for (Axis &axis : m_axes)
        axis.animated &= qAbs(along(axis.orientation, m_dialog->position()) - axis.dueStart) > 1;
}

void DialogPlacement::reset()
{
    m_animating = false;
    for (Axis &axis : m_axes)
        axis.animated = false;
}

} // namespace touchstage
