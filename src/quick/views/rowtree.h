#pragma once

#include "roworder.h"

#include <array>

namespace touchstage {

/// The rows of a model, packed in a tree by where they are. It is built in bulk and changed in
/// place: a branch is built anew only when it has doubled, or has shrunk to a quarter.
///
/// A branch divides its rows by whichever of their four edges varies most, so that a huge row does
/// not share a leaf with the small ones around its centre.
class RowTree
{
public:
    struct Branch
    {
        Edges bounds;
        qreal divide = 0;  ///< Rows whose `edge` is less than this belong to the first child.
        float largest = 0; ///< No row in it is wider or higher.
        float leastWidth = 0;
        float leastHeight = 0;
        int count = 0;
        int top = RowOrder::noSlot; ///< The slot of its topmost row.
        int first = 0;              ///< The first of its two children, or of a leaf's slots.
        int parent = -1;
        quint32 builtCount : 24; ///< Enough for 16 million rows.
        quint32 edge : 2;
        quint32 capacity : 6; ///< Of a leaf, and 0 for any other.

        bool isLeaf() const { return capacity != 0; }
    };

    /// What a walk does with a branch.
    enum class Visit { Skip, AnyOrder, TopFirst };

    /// `rows` have their keys from `order`. A row that is left out has no place.
    explicit RowTree(RowOrder order = RowOrder(), std::vector<PackedRow> rows = {});

    const RowOrder &order() const { return m_order; }
    const Branch &root() const { return m_branches.front(); }
    QRectF bounds() const { return root().count > 0 ? root().bounds.rect() : QRectF(); }
    const Branch *childrenOf(const Branch &branch) const { return &m_branches[branch.first]; }
    const PackedRow &atSlot(int slot) const { return m_rows[slot]; }
    /// Null if the row has no place.
    const PackedRow *find(int row) const;

    /// A new row has no place.
    void insert(int row) { m_order.insert(row, m_rows.data()); }
    void remove(int row);
    /// The key of `packed` is not read.
    void place(int row, PackedRow packed, qreal z);
    void unplace(int row);

    /// Asks `enter` about each branch that it comes to, and calls `leaf` for the leaves it enters.
    template<typename Enter, typename Leaf>
    void walk(const Branch &branch, const Enter &enter, const Leaf &leaf) const
    {
        const Visit visit = branch.count > 0 ? enter(branch) : Visit::Skip;
        if (visit == Visit::Skip)
            return;
        if (branch.isLeaf())
            return leaf(branch);
        const Branch *children = childrenOf(branch);
        const bool backwards = visit == Visit::TopFirst && children[1].top == branch.top;
        walk(children[backwards], enter, leaf);
        walk(children[!backwards], enter, leaf);
    }

private:
    static constexpr int leafSize = 32;
    static constexpr int slotsPerBlock = 4; // a leaf has whole blocks

    bool isSlotAbove(int first, int second) const;
    int leafFor(const PackedRow &row) const;
    bool suits(int leaf, const PackedRow &row) const;
    void add(const PackedRow &row);
    void put(int slot, const PackedRow &row);
    void measure(int branch);
    void repairFrom(int leaf);

    void rebuild(int branch, const PackedRow *newcomer = nullptr);
    void dismantle(int branch, std::vector<PackedRow> &rows);
    void build(int branch, PackedRow *begin, PackedRow *end, int depth);
    void fillLeaf(int branch, const PackedRow *begin, const PackedRow *end);
    int allocatePair();

    RowOrder m_order;
    std::vector<Branch> m_branches; // the root, and then pairs of siblings
    std::vector<PackedRow> m_rows;  // by slot
    std::vector<int> m_leafOfBlock;
    std::vector<int> m_freePairs;
    std::array<std::vector<int>, leafSize / slotsPerBlock + 1> m_freeSlots; // by their blocks
};

} // namespace touchstage
