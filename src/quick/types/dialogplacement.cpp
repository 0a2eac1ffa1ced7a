#include "dialogplacement.h"

#include <QtCore/QScopedValueRollback>

#include <cmath>

namespace touchstage {

namespace {

qreal lengthOf(const QRectF &rect, Qt::Orientation orientation)
{
    return orientation == Qt::Horizontal ? rect.width() : rect.height();
}

qreal startOf(const QRectF &rect, Qt::Orientation orientation)
{
    return orientation == Qt::Horizontal ? rect.x() : rect.y();
}

} // namespace

DialogPlacement::DialogPlacement(QQuickItem *dialog) : m_dialog(dialog)
{
    // So that even `x: 0` is a change, and counts as placing it.
    constexpr qreal almostZero = 1e-9;
    const QScopedValueRollback moving(m_moving, true);
    dialog->setX(almostZero);
    dialog->setY(almostZero);
}

void DialogPlacement::fit(const QRectF &room, Qt::Orientations sized)
{
    for (Axis &axis : m_axes) {
        const bool horizontal = axis.orientation == Qt::Horizontal;
        const qreal length = lengthOf(room, axis.orientation);
        if (sized & axis.orientation)
            limit(axis, length);
        if (axis.placed || m_animating
            || (horizontal ? m_dialog->bindableX() : m_dialog->bindableY()).hasBinding())
            continue;
        const QScopedValueRollback moving(m_moving, true);
        const qreal spare = length - (horizontal ? m_dialog->width() : m_dialog->height());
        const qreal start = startOf(room, axis.orientation) + std::floor(spare / 2);
        horizontal ? m_dialog->setX(start) : m_dialog->setY(start);
    }
}

void DialogPlacement::limit(Axis &axis, qreal room)
{
    const bool horizontal = axis.orientation == Qt::Horizontal;
    axis.limit = room;
    const qreal due = std::min(axis.wanted, room);
    if (due == (horizontal ? m_dialog->width() : m_dialog->height()))
        return;
    // A setter breaks a binding, except while that binding is being evaluated.
    QBindable<qreal> property = horizontal ? m_dialog->bindableWidth() : m_dialog->bindableHeight();
    if (property.hasBinding())
        property.setBinding(property.takeBinding());
    else
        setLength(axis, due);
}

void DialogPlacement::setLength(const Axis &axis, qreal length)
{
    const QScopedValueRollback clamping(m_clamping, true);
    axis.orientation == Qt::Horizontal ? m_dialog->setWidth(length) : m_dialog->setHeight(length);
}

bool DialogPlacement::noteChange(const QRectF &now, const QRectF &before)
{
    bool resized = false;
    for (Axis &axis : m_axes) {
        if (!m_moving && !m_animating)
            axis.placed |= startOf(now, axis.orientation) != startOf(before, axis.orientation);
        const qreal length = lengthOf(now, axis.orientation);
        if (m_clamping || length == lengthOf(before, axis.orientation))
            continue;
        resized = true;
        axis.wanted = length;
        if (length > axis.limit)
            setLength(axis, axis.limit);
    }
    return resized;
}

} // namespace touchstage
