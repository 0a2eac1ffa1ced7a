#include "boxtree.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace touchstage {

BoxTree::Box BoxTree::Box::around(const QRectF &rect)
{
    // Rounds outwards: the tree may propose too much, but never too little.
    const auto slack = [](qreal value) { return 1e-4 + std::abs(value) * 1e-6; };
    return {float(rect.left() - slack(rect.left())), float(rect.top() - slack(rect.top())),
            float(rect.right() + slack(rect.right())), float(rect.bottom() + slack(rect.bottom()))};
}

BoxTree::Box BoxTree::Box::united(const Box &other) const
{
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

// What has just crept out of its box is likely to go on, so it gets room in that direction.
BoxTree::Box BoxTree::Box::leadingFrom(const Box &before) const
{
    if (!touches(before))
        return *this;
    const float width = right - left;
    const float height = bottom - top;
    const auto room = [](bool escaped, float size) { return escaped ? size : size / 4; };
    return {left - room(left < before.left, width), top - room(top < before.top, height),
            right + room(right > before.right, width),
            bottom + room(bottom > before.bottom, height)};
}

bool BoxTree::Box::operator==(const Box &other) const
{
    return left == other.left && top == other.top && right == other.right && bottom == other.bottom;
}

int BoxTree::insert(const QRectF &rect, Node *node)
{
    return insert(Box::around(rect), node);
}

int BoxTree::insert(const Box &box, Node *node)
{
    const int leaf = allocate();
    m_cells[leaf] = {box, none, 0, {}};
    m_cells[leaf].node = node;
    if (isEmpty())
        return m_root = leaf;

    const int neighbour = neighbourFor(m_cells[leaf].box);
    const int pair = allocate();
    m_cells[pair].height = 0;
    replace(neighbour, pair);
    m_cells[pair].children[0] = neighbour;
    m_cells[pair].children[1] = leaf;
    m_cells[neighbour].parent = m_cells[leaf].parent = pair;
    repairFrom(pair);
    return leaf;
}

std::vector<int> BoxTree::insertAll(const std::vector<std::pair<QRectF, Node *>> &entries)
{
    std::vector<int> leaves(entries.size());
    if (entries.empty())
        return leaves;
    std::vector<Newcomer> newcomers;
    newcomers.reserve(entries.size());
    for (const auto &entry : entries)
        newcomers.push_back({Box::around(entry.first), int(newcomers.size())});

    m_cells.clear();
    m_cells.reserve(2 * entries.size());
    m_free = none;
    m_root = allocate();
    m_cells[m_root].parent = none;
    build(m_root, newcomers.data(), newcomers.data() + newcomers.size(), leaves);
    for (std::size_t entry = 0; entry < entries.size(); ++entry)
        m_cells[leaves[entry]].node = entries[entry].second;
    return leaves;
}

// Halves the boxes across the axis along which their centres spread most.
void BoxTree::build(int cell, Newcomer *begin, Newcomer *end, std::vector<int> &leaves)
{
    if (end - begin == 1) {
        m_cells[cell].box = begin->box;
        m_cells[cell].height = 0;
        leaves[begin->entry] = cell;
        return;
    }
    const auto centreOf = [](const Newcomer &each) {
        const float x = each.box.left + each.box.right;
        const float y = each.box.top + each.box.bottom;
        return Box{x, y, x, y};
    };
    Box spread = centreOf(*begin);
    for (const Newcomer *each = begin; each != end; ++each)
        spread = spread.united(centreOf(*each));
    const auto axis =
        spread.right - spread.left > spread.bottom - spread.top ? &Box::left : &Box::top;
    Newcomer *middle = begin + (end - begin) / 2;
    std::nth_element(begin, middle, end, [&](const Newcomer &a, const Newcomer &b) {
        return centreOf(a).*axis < centreOf(b).*axis;
    });

    for (const int side : {0, 1}) {
        const int child = allocate();
        m_cells[cell].children[side] = child;
        m_cells[child].parent = cell;
    }
    build(m_cells[cell].children[0], begin, middle, leaves);
    build(m_cells[cell].children[1], middle, end, leaves);
    measure(cell);
}

void BoxTree::erase(int leaf)
{
    const int pair = m_cells[leaf].parent;
    recycle(leaf);
    if (pair == none) {
        m_root = none;
        return;
    }
    const int *children = m_cells[pair].children;
    const int sibling = children[children[0] == leaf];
    replace(pair, sibling);
    recycle(pair);
    repairFrom(m_cells[sibling].parent);
}

int BoxTree::move(int leaf, const QRectF &rect)
{
    const Cell before = m_cells[leaf];
    const Box box = Box::around(rect);
    const bool fits = before.box.united(box) == before.box;
    if (fits && before.box.span() <= 3 * box.span())
        return leaf;
    erase(leaf);
    return insert(fits ? box : box.leadingFrom(before.box), before.node);
}

QRectF BoxTree::bounds() const
{
    const Box &box = m_cells[m_root].box;
    return {QPointF(box.left, box.top), QPointF(box.right, box.bottom)};
}

int BoxTree::allocate()
{
    if (m_free != none)
        return std::exchange(m_free, m_cells[m_free].parent);
    m_cells.emplace_back();
    return int(m_cells.size()) - 1;
}

void BoxTree::recycle(int cell)
{
    m_cells[cell].parent = std::exchange(m_free, cell);
}

// Follows whichever child the box would grow the least; of two that hold it, the smaller.
int BoxTree::neighbourFor(const Box &box) const
{
    const auto cost = [&](int cell) {
        const Box &own = m_cells[cell].box;
        const float joined = own.united(box).span();
        return joined - own.span() + joined / 16;
    };
    int cell = m_root;
    while (m_cells[cell].height > 0) {
        const int *children = m_cells[cell].children;
        cell = children[cost(children[1]) < cost(children[0])];
    }
    return cell;
}

void BoxTree::replace(int cell, int replacement)
{
    const int parent = m_cells[cell].parent;
    m_cells[replacement].parent = parent;
    if (parent == none) {
        m_root = replacement;
        return;
    }
    int *children = m_cells[parent].children;
    children[children[1] == cell] = replacement;
}

// Swaps two subtrees that have different parents.
void BoxTree::exchange(int first, int second)
{
    const int parent = m_cells[second].parent;
    int *children = m_cells[parent].children;
    children[children[1] == second] = first;
    replace(first, second);
    m_cells[first].parent = parent;
}

void BoxTree::measure(int cell)
{
    const Cell &first = m_cells[m_cells[cell].children[0]];
    const Cell &second = m_cells[m_cells[cell].children[1]];
    m_cells[cell].box = first.box.united(second.box);
    m_cells[cell].height = 1 + std::max(first.height, second.height);
}

// Of the ways to deal the cell's grandchildren anew that leave it balanced, takes the tightest.
void BoxTree::regroup(int cell)
{
    const auto height = [this](int index) { return m_cells[index].height; };
    const auto level = [](int a, int b) { return std::abs(a - b) <= maximumTilt; };
    const auto span = [this](int a, int b) { return m_cells[a].box.united(m_cells[b].box).span(); };

    const int *children = m_cells[cell].children;
    const bool secondIsTaller = height(children[1]) > height(children[0]);
    const int tall = children[secondIsTaller];
    const int low = children[!secondIsTaller];
    if (height(tall) == 0)
        return;

    const float lowSpan = m_cells[low].box.span();
    float best = level(height(tall), height(low)) ? m_cells[tall].box.span() + lowSpan
                                                  : std::numeric_limits<float>::infinity();
    std::pair<int, int> swap(none, none);
    for (const int side : {0, 1}) {
        const int leaving = m_cells[tall].children[side];
        const int staying = m_cells[tall].children[1 - side];
        const auto consider = [&](int joining, int otherHeight, float otherSpan) {
            const int joinedHeight = 1 + std::max(height(staying), height(joining));
            if (!level(height(staying), height(joining)) || !level(joinedHeight, otherHeight))
                return;
            // One change moves a height by at most one, which is what the parent can make up for.
            if (std::abs(1 + std::max(joinedHeight, otherHeight) - height(cell)) > 1)
                return;
            if (const float total = span(staying, joining) + otherSpan; total < best) {
                best = total;
                swap = {leaving, joining};
            }
        };
        consider(low, height(leaving), lowSpan);
        if (height(low) == 0)
            continue;
        for (const int lowSide : {0, 1}) {
            const int left = m_cells[low].children[1 - lowSide];
            if (level(height(left), height(leaving))) {
                consider(m_cells[low].children[lowSide],
                         1 + std::max(height(left), height(leaving)), span(left, leaving));
            }
        }
    }
    if (swap.first == none)
        return;
    exchange(swap.first, swap.second);
    if (swap.second != low)
        measure(low);
    measure(tall);
}

// A cell looks no deeper than its grandchildren, so two levels that stay as they were end the work.
void BoxTree::repairFrom(int cell)
{
    for (int unchanged = 0; cell != none && unchanged <= 2; cell = m_cells[cell].parent) {
        const Cell before = m_cells[cell];
        regroup(cell);
        measure(cell);
        const bool same = m_cells[cell].box == before.box && m_cells[cell].height == before.height;
        unchanged = same ? unchanged + 1 : 0;
    }
}

} // namespace touchstage
