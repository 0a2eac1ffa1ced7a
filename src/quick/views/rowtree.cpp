#include "rowtree.h"

#include <cmath>

namespace touchstage {

namespace {

// Reads one of a row's edges: left, top, right or bottom.
class EdgeReader
{
public:
    explicit EdgeReader(int edge)
        : m_position(edge % 2 ? &PackedRow::y : &PackedRow::x),
          m_size(edge % 2 ? &PackedRow::height : &PackedRow::width),
          m_share(edge < 2 ? 0 : 1)
    {
    }
    qreal operator()(const PackedRow &row) const { return row.*m_position + row.*m_size * m_share; }

private:
    qreal PackedRow::*m_position;
    qreal PackedRow::*m_size;
    qreal m_share;
};

struct Division
{
    int edge;
    qreal at;
};

Division middleOfWidestEdge(const PackedRow *begin, const PackedRow *end)
{
    constexpr qreal endless = std::numeric_limits<qreal>::infinity();
    qreal least[] = {endless, endless, endless, endless};
    qreal most[] = {-endless, -endless, -endless, -endless};
    for (const PackedRow *row = begin; row != end; ++row) {
        const qreal edges[] = {row->x, row->y, row->x + row->width, row->y + row->height};
        for (int edge = 0; edge < 4; ++edge) {
            least[edge] = std::min(edges[edge], least[edge]);
            most[edge] = std::max(edges[edge], most[edge]);
        }
    }
    int widest = 0;
    for (int edge = 1; edge < 4; ++edge)
        widest = most[edge] - least[edge] > most[widest] - least[widest] ? edge : widest;
    return {widest, least[widest] / 2 + most[widest] / 2};
}

// std::partition, without the jump that rows in random order mispredict half of the time.
PackedRow *divideRows(PackedRow *begin, PackedRow *end, Division division)
{
    const EdgeReader edgeOf(division.edge);
    PackedRow *middle = begin;
    for (PackedRow *row = begin; row != end; ++row) {
        const bool isLess = edgeOf(*row) < division.at;
        std::swap(*row, *middle);
        middle += isLess;
    }
    return middle;
}

constexpr qreal largestFloat = 1e38;
constexpr qreal floatError = 1e-6;

float floatAtLeast(qreal size)
{
    return size < largestFloat ? float(size * (1 + floatError)) + std::numeric_limits<float>::min()
                               : std::numeric_limits<float>::infinity();
}

} // namespace

RowTree::RowTree(RowOrder order, std::vector<PackedRow> rows) : m_order(std::move(order))
{
    // Memory that is reserved costs nothing until it is used, and spares the first changes a copy.
    m_rows.reserve(rows.size() * 2);
    m_branches.reserve(rows.size() / 4);
    m_branches.emplace_back();
    build(0, rows.data(), rows.data() + rows.size(), 0);
}

const PackedRow *RowTree::find(int row) const
{
    const int slot = m_order.slotOf(m_order.keyOf(row));
    return slot == RowOrder::noSlot ? nullptr : &m_rows[slot];
}

void RowTree::remove(int row)
{
    unplace(row);
    m_order.remove(row, m_rows.data());
}

void RowTree::place(int row, PackedRow packed, qreal z)
{
    packed.key = m_order.keyOf(row);
    const int slot = m_order.slotOf(packed.key);
    const int leaf = slot == RowOrder::noSlot ? -1 : m_leafOfBlock[slot / slotsPerBlock];
    const bool staysInLeaf = leaf >= 0 && suits(leaf, packed);
    if (!staysInLeaf)
        unplace(row);
    m_order.setZ(packed.key, z);
    if (!staysInLeaf)
        return add(packed);
    m_rows[slot] = packed;
    repairFrom(leaf);
}

void RowTree::unplace(int row)
{
    const OrderKey key = m_order.keyOf(row);
    const int slot = m_order.slotOf(key);
    if (slot == RowOrder::noSlot)
        return;
    const int leaf = m_leafOfBlock[slot / slotsPerBlock];
    put(slot, m_rows[m_branches[leaf].first + --m_branches[leaf].count]);
    m_order.setSlot(key, RowOrder::noSlot);
    repairFrom(leaf);
}

bool RowTree::isSlotAbove(int first, int second) const
{
    return first != RowOrder::noSlot
           && (second == RowOrder::noSlot
               || m_order.isAbove(m_rows[first].key, m_rows[second].key));
}

int RowTree::leafFor(const PackedRow &row) const
{
    int index = 0;
    while (!m_branches[index].isLeaf()) {
        const Branch &branch = m_branches[index];
        const Branch *children = childrenOf(branch);
        const qreal edge = EdgeReader(branch.edge)(row);
        const bool second =
            edge == branch.divide ? children[1].count < children[0].count : edge > branch.divide;
        index = branch.first + second;
    }
    return index;
}

// A row may stray from its leaf by its own size, so that one which jitters costs no move.
bool RowTree::suits(int leaf, const PackedRow &row) const
{
    const qreal slack = std::max(row.width, row.height);
    if (slack > 2 * qreal(m_branches[leaf].largest))
        return false;
    for (int index = leaf; index > 0; index = m_branches[index].parent) {
        const Branch &outer = m_branches[m_branches[index].parent];
        const qreal past = EdgeReader(outer.edge)(row) - outer.divide;
        if ((index == outer.first ? past : -past) > slack)
            return false;
    }
    return true;
}

void RowTree::add(const PackedRow &row)
{
    const int index = leafFor(row);
    if (Branch &leaf = m_branches[index]; leaf.count < int(leaf.capacity))
        put(leaf.first + leaf.count++, row);
    else
        rebuild(index, &row);
    repairFrom(index);
}

void RowTree::put(int slot, const PackedRow &row)
{
    m_rows[slot] = row;
    m_order.setSlot(row.key, slot);
}

void RowTree::measure(int index)
{
    Branch &branch = m_branches[index];
    if (!branch.isLeaf()) {
        const Branch &first = m_branches[branch.first];
        const Branch &second = m_branches[branch.first + 1];
        branch.bounds = first.bounds;
        branch.bounds.unite(second.bounds);
        branch.largest = std::max(first.largest, second.largest);
        branch.leastWidth = std::min(first.leastWidth, second.leastWidth);
        branch.leastHeight = std::min(first.leastHeight, second.leastHeight);
        branch.count = first.count + second.count;
        branch.top = isSlotAbove(first.top, second.top) ? first.top : second.top;
        return;
    }
    Edges bounds;
    qreal largest = 0;
    QSizeF least(largestFloat, largestFloat);
    int top = RowOrder::noSlot;
    for (int slot = branch.first; slot < branch.first + branch.count; ++slot) {
        bounds.unite(m_rows[slot].edges());
        largest = std::max({largest, m_rows[slot].width, m_rows[slot].height});
        least = least.boundedTo(m_rows[slot].rect().size());
        top = isSlotAbove(slot, top) ? slot : top;
    }
    branch.bounds = bounds;
    branch.largest = floatAtLeast(largest);
    branch.leastWidth = float(least.width() * (1 - floatError));
    branch.leastHeight = float(least.height() * (1 - floatError));
    branch.top = top;
}

void RowTree::repairFrom(int leaf)
{
    int outgrown = -1;
    for (int index = leaf; index >= 0; index = m_branches[index].parent) {
        measure(index);
        const Branch &branch = m_branches[index];
        const int built = branch.builtCount;
        if (!branch.isLeaf() && (branch.count > 2 * built + leafSize || branch.count < built / 4))
            outgrown = index;
    }
    if (outgrown < 0)
        return;
    rebuild(outgrown);
    for (int index = outgrown; index >= 0; index = m_branches[index].parent)
        measure(index);
}

void RowTree::rebuild(int index, const PackedRow *newcomer)
{
    std::vector<PackedRow> rows;
    rows.reserve(std::size_t(m_branches[index].count) + 1);
    dismantle(index, rows);
    if (newcomer)
        rows.push_back(*newcomer);
    if (index == 0) {
        *this = RowTree(std::move(m_order), std::move(rows));
        return;
    }
    int depth = 0;
    for (int outer = index; outer > 0; outer = m_branches[outer].parent)
        ++depth;
    build(index, rows.data(), rows.data() + rows.size(), depth);
}

void RowTree::dismantle(int index, std::vector<PackedRow> &rows)
{
    const Branch &branch = m_branches[index];
    if (branch.isLeaf()) {
        const auto first = m_rows.begin() + branch.first;
        rows.insert(rows.end(), first, first + branch.count);
        m_freeSlots[branch.capacity / slotsPerBlock].push_back(branch.first);
        return;
    }
    dismantle(branch.first, rows);
    dismantle(branch.first + 1, rows);
    m_freePairs.push_back(branch.first);
}

// Halving the space parts clusters and sizes at once. Halving the rows bounds the depth.
void RowTree::build(int index, PackedRow *begin, PackedRow *end, int depth)
{
    constexpr int deepestHalvingOfSpace = 36;
    if (end - begin <= leafSize)
        return fillLeaf(index, begin, end);

    Division division = middleOfWidestEdge(begin, end);
    PackedRow *middle = depth < deepestHalvingOfSpace ? divideRows(begin, end, division) : begin;
    if (middle == begin || middle == end) {
        const EdgeReader edgeOf(division.edge);
        middle = begin + (end - begin) / 2;
        std::nth_element(begin, middle, end, [&edgeOf](const PackedRow &a, const PackedRow &b) {
            return edgeOf(a) < edgeOf(b);
        });
        division.at = edgeOf(*middle);
    }

    const int pair = allocatePair();
    m_branches[pair].parent = m_branches[pair + 1].parent = index;
    build(pair, begin, middle, depth + 1);
    build(pair + 1, middle, end, depth + 1);

    Branch &branch = m_branches[index];
    branch.first = pair;
    branch.capacity = 0;
    branch.edge = division.edge;
    branch.divide = division.at;
    branch.builtCount = end - begin;
    measure(index);
}

void RowTree::fillLeaf(int index, const PackedRow *begin, const PackedRow *end)
{
    Branch &leaf = m_branches[index];
    leaf.count = int(end - begin);
    const int blocks = std::max(1, (leaf.count + slotsPerBlock - 1) / slotsPerBlock);
    leaf.capacity = blocks * slotsPerBlock;
    if (std::vector<int> &free = m_freeSlots[blocks]; free.empty()) {
        leaf.first = int(m_rows.size());
        m_rows.resize(m_rows.size() + leaf.capacity);
        m_leafOfBlock.resize(m_rows.size() / slotsPerBlock);
    } else {
        leaf.first = free.back();
        free.pop_back();
    }
    std::fill_n(m_leafOfBlock.begin() + leaf.first / slotsPerBlock, blocks, index);
    for (int i = 0; i < leaf.count; ++i)
        put(leaf.first + i, begin[i]);
    measure(index);
}

int RowTree::allocatePair()
{
    if (m_freePairs.empty()) {
        m_branches.resize(m_branches.size() + 2);
        return int(m_branches.size()) - 2;
    }
    const int pair = m_freePairs.back();
    m_freePairs.pop_back();
    return pair;
}

} // namespace touchstage
