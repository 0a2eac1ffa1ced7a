#pragma once

#include <QtCore/QRectF>
#include <QtCore/QVarLengthArray>

#include <vector>

namespace touchstage {

class Node;

/// Boxes in a height-balanced tree of bounding boxes. A change costs O(log n).
class BoxTree
{
public:
    /// Returns the leaf, which stays valid until it is erased.
    int insert(const QRectF &rect, Node *node);
    void erase(int leaf);
    /// Fills an empty tree, and returns the leaves in the same order. Boxes that are close together
    /// come to be so in memory too, which spares a query most of its cache misses.
    std::vector<int> insertAll(const std::vector<std::pair<QRectF, Node *>> &entries);
    /// Returns the leaf that takes its place.
    int move(int leaf, const QRectF &rect);
    bool isEmpty() const { return m_root == none; }
    QRectF bounds() const;

    /// Appends the leaves whose boxes touch the rectangle, which may be a mere point.
    template<typename List>
    void appendIn(const QRectF &rect, List &found) const
    {
        const Box area{float(rect.left()), float(rect.top()), float(rect.right()),
                       float(rect.bottom())};
        if (isEmpty() || !m_cells[m_root].box.touches(area))
            return;
        int pending[maximumHeight];
        int count = 0;
        for (const Cell *cell = &m_cells[m_root];;) {
            if (cell->height == 0) {
                found.push_back(cell->node);
            } else {
                const Cell *first = &m_cells[cell->children[0]];
                if (m_cells[cell->children[1]].box.touches(area))
                    pending[count++] = cell->children[1];
                if (first->box.touches(area)) {
                    cell = first;
                    continue;
                }
            }
            if (count == 0)
                return;
            cell = &m_cells[pending[--count]];
        }
    }

private:
    static constexpr int none = -1;
    // How far the heights of two siblings may differ. Stricter balance forces boxes to overlap.
    static constexpr int maximumTilt = 4;
    static constexpr int maximumHeight = 80; // at that tilt, 2^31 leaves need 77

    struct Box
    {
        float left, top, right, bottom;

        static Box around(const QRectF &rect);
        Box united(const Box &other) const;
        Box leadingFrom(const Box &before) const;
        bool operator==(const Box &other) const;
        float span() const { return (right - left) + (bottom - top); }
        bool touches(const Box &other) const
        {
            return other.right >= left && other.left <= right && other.bottom >= top
                   && other.top <= bottom;
        }
    };

    struct alignas(32) Cell
    {
        Box box;
        int parent; // of a free cell: the next free one
        int height;
        union {
            int children[2];
            Node *node;
        };
    };

    struct Newcomer
    {
        Box box;
        int entry;
    };

    int insert(const Box &box, Node *node);
    void build(int cell, Newcomer *begin, Newcomer *end, std::vector<int> &leaves);
    int allocate();
    void recycle(int cell);
    int neighbourFor(const Box &box) const;
    void replace(int cell, int replacement);
    void exchange(int first, int second);
    void measure(int cell);
    void regroup(int cell);
    void repairFrom(int cell);

    std::vector<Cell> m_cells;
    int m_root = none;
    int m_free = none;
};

} // namespace touchstage
