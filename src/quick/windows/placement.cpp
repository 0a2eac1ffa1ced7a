#include "placement.h"

#include "items/survives.h"
#include "qt/itemtraits.h"
#include "types/stage.h"

#include <touchstage/scene.h>

#include <QtCore/QScopedValueRollback>
#include <QtQml/qqmlinfo.h>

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

void warnOfLargeInset(Stage &stage)
{
    constexpr char warned[] = "_touchstage_largeInset";
    if (stage.bottomInset() <= stage.height() || stage.property(warned).toBool())
        return;
    stage.setProperty(warned, true);
    qmlWarning(&stage) << "bottomInset is ignored: it is " << stage.bottomInset()
                       << ", and the Stage is only " << stage.height() << " high";
}

} // namespace

void Placement::noteMove(QPointF now, QPointF before)
{
    for (Axis &axis : m_axes) {
        const qreal start = along(axis.orientation, now);
        if (m_moving || start == along(axis.orientation, before))
            continue;
        if (m_animating)
            axis.animated = true;
        else
            axis.start = start;
        // Whether a resize is the cause of a binding's move is known only when the frame is over.
        axis.rebound = isBound(axis);
        if (axis.rebound)
            m_window.polish();
        else
            axis.moved.reset();
    }
}

void Placement::noteDrag()
{
    for (Axis &axis : m_axes) {
        axis.start = axis.moved = along(axis.orientation, m_window.position());
        axis.rebound = false;
    }
}

bool Placement::isBound(const Axis &axis) const
{
    return (axis.orientation == Qt::Horizontal ? m_window.bindableX() : m_window.bindableY())
        .hasBinding();
}

void Placement::moveTo(QPointF position)
{
    const bool wasMoving = std::exchange(m_moving, true);
    if (survives(&m_window, [&] { m_window.setPosition(position); }))
        m_moving = wasMoving;
}

// A plain window

void Placement::noteResizeOfStage()
{
    if (m_centred)
        return;
    m_stageWasResized = true;
    m_window.polish();
    push();
}

void Placement::push()
{
    if (!m_stageWasResized || !m_node.options.keepWithinStage || !m_window.isVisible())
        return;
    // A Flickable can bring it back into sight.
    const Stage *stage = Stage::of(&m_window);
    if (!stage || !stage->isComplete() || isFiltered(&m_window, stage))
        return;
    // A binding may keep a panel beyond the edge on purpose.
    const auto &[x, y] = m_axes;
    if ((isBound(x) || isBound(y)) && !m_wasOnStage && !x.moved && !y.moved)
        return;
    const QPointF place(x.wantedStart(0), y.wantedStart(0));
    moveTo(place + m_node.offsetIntoStage(place - m_window.position()));
}

void Placement::settle()
{
    if (m_centred)
        return;
    for (Axis &axis : m_axes) {
        if (std::exchange(axis.rebound, false) && !m_stageWasResized)
            axis.moved.reset();
    }
    m_stageWasResized = false;
    m_wasOnStage =
        m_node.scene() && !m_node.scene()->size().isEmpty() && m_node.offsetIntoStage().isNull();
}

// A centred window

void Placement::centre()
{
    m_centred = true;
    // So that even `x: 0` is a change, and counts as placing it.
    constexpr qreal almostZero = 1e-9;
    moveTo({almostZero, almostZero});
}

QSizeF Placement::room(qreal heightOfBars) const
{
    const Stage *stage = m_centred ? Stage::of(&m_window) : nullptr;
    if (!stage || stage->size().isEmpty())
        return {qInf(), qInf()};
    // An inset that left no room for the buttons would leave the screen blocked for good.
    const qreal height = stage->height() - stage->bottomInset();
    return {stage->width(), height > heightOfBars ? height : stage->height()};
}

void Placement::limit(QSizeF room, Qt::Orientations sized)
{
    QSizeF size = m_window.size();
    for (Axis &axis : m_axes) {
        axis.limit = sized & axis.orientation ? along(axis.orientation, room) : qInf();
        if (sized & axis.orientation) {
            (axis.orientation == Qt::Horizontal ? size.rwidth() : size.rheight()) =
                std::min(axis.length, axis.limit);
        }
    }
    if (size == m_window.size())
        return;
    // A setter would break a binding, and setSize() does not.
    const QScopedValueRollback clamping(m_clamping, true);
    m_window.setSize(size);
    if (!(sized & Qt::Horizontal))
        m_window.resetWidth();
    if (!(sized & Qt::Vertical))
        m_window.resetHeight();
}

void Placement::position(QSizeF room, const QQuickItem *space)
{
    Stage *stage = Stage::of(&m_window);
    if (!stage || stage->size().isEmpty())
        return;
    warnOfLargeInset(*stage);
    const QRectF area =
        space == stage ? QRectF(QPointF(), room) : stage->mapRectToItem(space, {QPointF(), room});
    QPointF position = m_window.position();
    for (Axis &axis : m_axes) {
        const qreal first = along(axis.orientation, area.topLeft());
        const qreal spare =
            std::max<qreal>(0, along(axis.orientation, area.size() - m_window.size()));
        axis.dueStart = axis.wantedStart(first + std::floor(spare / 2));
        if (m_node.options.keepWithinStage)
            axis.dueStart = std::clamp(axis.dueStart, first, first + spare);
        if (!axis.animated)
            (axis.orientation == Qt::Horizontal ? position.rx() : position.ry()) = axis.dueStart;
    }
    moveTo(position);
}

bool Placement::noteResize(QSizeF now, QSizeF before)
{
    bool resized = false;
    for (Axis &axis : m_axes) {
        const qreal length = along(axis.orientation, now);
        if (m_clamping || length == along(axis.orientation, before))
            continue;
        resized = true;
        axis.length = length;
        if (!(length > axis.limit))
            continue;
        // A binding survives a setter while it is being evaluated.
        const QScopedValueRollback clamping(m_clamping, true);
        if (axis.orientation == Qt::Horizontal)
            m_window.setWidth(axis.limit);
        else
            m_window.setHeight(axis.limit);
    }
    return resized;
}

void Placement::endAnimation()
{
    m_animating = false;
    for (Axis &axis : m_axes) {
        const qreal start = along(axis.orientation, m_window.position());
        if (std::exchange(axis.animated, false) && qAbs(start - axis.dueStart) > 1)
            axis.moved = start;
    }
}

void Placement::reset()
{
    m_animating = false;
    for (Axis &axis : m_axes) {
        axis.animated = false;
        axis.moved.reset();
    }
}

} // namespace touchstage
