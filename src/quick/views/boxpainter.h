#pragma once

#include "rowcanvas.h"
#include "rowtree.h"

namespace touchstage {

/// Pixels laid over a part of the view.
struct PixelGrid
{
    QPointF origin; ///< The view's point at the top left.
    qreal scaleX = 1;
    qreal scaleY = 1;
    QSize size;

    /// Those whose centres are in the box, and at least the one under its own centre.
    QRect pixelsOf(const Edges &box) const;
    /// All that the boxes inside the bounds can have, if they have at least that size.
    QRect pixelsWithin(const Edges &bounds, QSizeF leastSize) const;
    QRectF rectOf(const QRect &pixels) const;
};

/// Draws each row as a box, apart from those in the slots `leftOut`.
///
/// The work follows the pixels and not the rows: it skips a branch that higher rows hide, and draws
/// one that crowds into two pixels by two as its topmost row.
void paintBoxes(const RowTree &tree, const PixelGrid &grid, std::vector<int> leftOut,
                RowCanvas &canvas);

} // namespace touchstage
