#pragma once

#include "rowtree.h"

#include <QtCore/QList>

#include <functional>

// Questions that a RowTree answers without looking at most of its rows.
namespace touchstage {

/// Which rows count, by their numbers. An empty one lets all count.
using RowFilter = std::function<bool(int)>;

/// The topmost row that contains the point, or -1.
int topRowAt(const RowTree &tree, QPointF point, const RowFilter &counts = {});
/// The rows that overlap the area, in ascending order.
QList<int> rowsIn(const RowTree &tree, const Edges &area);
/// The row that is nearest to the point and at most `reach` from it, or -1. At a tie, the topmost.
int nearestRow(const RowTree &tree, QPointF point, qreal reach, const RowFilter &counts);

/// The rows that overlap an area and have at least a width, or at least a height.
struct LargeRows
{
    Edges area;
    QSizeF leastSize;
    /// A closer look at rows, and at boxes around rows, for an area that is no upright rectangle.
    std::function<bool(const Edges &)> isInArea;
};
/// The slots of the topmost `most` of them, from the top down.
std::vector<int> topSlots(const RowTree &tree, const LargeRows &wanted, int most);

} // namespace touchstage
