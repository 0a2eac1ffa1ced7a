#include "rowsearch.h"

#include <cmath>

namespace touchstage {

namespace {

using Branch = RowTree::Branch;
using Visit = RowTree::Visit;

template<typename Enter, typename Look>
void walkSlots(const RowTree &tree, const Enter &enter, const Look &look)
{
    tree.walk(tree.root(), enter, [&look](const Branch &leaf) {
        for (int slot = leaf.first; slot < leaf.first + leaf.count; ++slot)
            look(slot);
    });
}

qreal squaredDistance(const Edges &box, QPointF point)
{
    const qreal x = std::max({box.left - point.x(), point.x() - box.right, qreal(0)});
    const qreal y = std::max({box.top - point.y(), point.y() - box.bottom, qreal(0)});
    return x * x + y * y;
}

// The row with the least distance, if that is at most `least`, or -1. At a tie, the topmost.
template<typename Distance>
int bestRow(const RowTree &tree, qreal least, const Distance &distanceTo, const RowFilter &counts)
{
    OrderKey best = RowOrder::noRow;
    const auto isBetter = [&](const Edges &box, int slot) {
        const qreal distance = distanceTo(box);
        return distance < least
               || (distance == least && tree.order().isAbove(tree.atSlot(slot).key, best));
    };
    walkSlots(
        tree,
        [&](const Branch &branch) {
            return isBetter(branch.bounds, branch.top) ? Visit::TopFirst : Visit::Skip;
        },
        [&](int slot) {
            const PackedRow &row = tree.atSlot(slot);
            if (isBetter(row.edges(), slot) && (!counts || counts(tree.order().rowOf(row.key)))) {
                least = distanceTo(row.edges());
                best = row.key;
            }
        });
    return tree.order().rowOf(best);
}

} // namespace

int topRowAt(const RowTree &tree, QPointF point, const RowFilter &counts)
{
    const auto distanceTo = [point](const Edges &box) { return box.contains(point) ? 0 : 1; };
    return bestRow(tree, 0, distanceTo, counts);
}

QList<int> rowsIn(const RowTree &tree, const Edges &area)
{
    QList<int> rows;
    walkSlots(
        tree,
        [&](const Branch &branch) {
            return branch.bounds.overlaps(area) ? Visit::AnyOrder : Visit::Skip;
        },
        [&](int slot) {
            if (const PackedRow &row = tree.atSlot(slot); row.edges().overlaps(area))
                rows.append(tree.order().rowOf(row.key));
        });
    std::sort(rows.begin(), rows.end());
    return rows;
}

int nearestRow(const RowTree &tree, QPointF point, qreal reach, const RowFilter &counts)
{
    const auto distanceTo = [point](const Edges &box) { return squaredDistance(box, point); };
    return bestRow(tree, reach * reach, distanceTo, counts);
}

std::vector<int> topSlots(const RowTree &tree, const LargeRows &wanted, int most)
{
    std::vector<int> found; // a heap, with the lowest row in front
    const auto isAbove = [&tree](int first, int second) {
        return tree.order().isAbove(tree.atSlot(first).key, tree.atSlot(second).key);
    };
    const auto isWanted = [&](const Edges &box, qreal width, qreal height, int slot) {
        return (width >= wanted.leastSize.width() || height >= wanted.leastSize.height())
               && box.overlaps(wanted.area)
               && (int(found.size()) < most || (most > 0 && isAbove(slot, found.front())))
               && (!wanted.isInArea || wanted.isInArea(box));
    };
    walkSlots(
        tree,
        [&](const Branch &branch) {
            return isWanted(branch.bounds, branch.largest, branch.largest, branch.top)
                       ? Visit::TopFirst
                       : Visit::Skip;
        },
        [&](int slot) {
            const PackedRow &row = tree.atSlot(slot);
            if (!isWanted(row.edges(), row.width, row.height, slot))
                return;
            found.push_back(slot);
            std::push_heap(found.begin(), found.end(), isAbove);
            if (int(found.size()) > most) {
                std::pop_heap(found.begin(), found.end(), isAbove);
                found.pop_back();
            }
        });
    std::sort_heap(found.begin(), found.end(), isAbove);
    return found;
}

} // namespace touchstage
