#include "childindex.h"

#include "depth.h"

#include <cmath>

namespace touchstage {

namespace {

bool fitsTheTree(const QRectF &rect)
{
    constexpr qreal limit = 1e30;
    return std::abs(rect.left()) < limit && std::abs(rect.right()) < limit
           && std::abs(rect.top()) < limit && std::abs(rect.bottom()) < limit;
}

} // namespace

void ChildIndex::add(Node &child)
{
    child.m_slot = int(m_nodes.size());
    m_nodes.push_back(&child);
}

void ChildIndex::remove(Node &child)
{
    unfile(child);
    markStale(child);
    swapSlots(child.m_slot, int(m_nodes.size()) - 1);
    m_nodes.pop_back();
    child.m_slot = -1;
}

bool ChildIndex::markStale(Node &child)
{
    if (child.m_slot >= m_freshCount)
        return false;
    swapSlots(child.m_slot, --m_freshCount);
    return true;
}

// Where the node and its descendants are, in its parent's coordinates. That includes what it clips
// off, which an explanation names.
std::optional<QRectF> ChildIndex::extentOf(Node &node)
{
    std::optional<QRectF> extent = node.hitBounds();
    if (!extent)
        return {};
    if (node.hasChildren()) {
        const Depth depth;
        if (depth.isExceeded())
            return {};
        ChildIndex &children = *node.m_children;
        children.refit();
        if (!children.m_loose.empty() && !node.clips())
            return {};
        if (!children.m_loose.empty())
            *extent |= QRectF(QPointF(), node.geometry().size());
        if (!children.m_tree.isEmpty())
            *extent |= children.m_tree.bounds();
    }
    if (!fitsTheTree(*extent))
        return {};
    const QRectF mapped = node.transform().mapRect(*extent);
    return fitsTheTree(mapped) ? std::optional(mapped) : std::nullopt;
}

void ChildIndex::refit()
{
    constexpr int fewestInBulk = 16;
    const bool isBulk = m_tree.isEmpty() && int(m_nodes.size()) - m_freshCount >= fewestInBulk;
    std::vector<std::pair<QRectF, Node *>> newcomers;
    while (m_freshCount < int(m_nodes.size())) {
        Node &child = *m_nodes[m_freshCount++];
        const std::optional<QRectF> extent = extentOf(child);
        if (isBulk && extent && !extent->isNull()) {
            unfile(child);
            newcomers.emplace_back(*extent, &child);
        } else {
            file(child, extent);
        }
    }
    const std::vector<int> leaves = m_tree.insertAll(newcomers);
    for (std::size_t i = 0; i < leaves.size(); ++i)
        newcomers[i].second->m_leaf = leaves[i];
}

void ChildIndex::file(Node &child, const std::optional<QRectF> &extent)
{
    if (extent && !extent->isNull() && child.m_leaf >= 0) {
        child.m_leaf = m_tree.move(child.m_leaf, *extent);
        return;
    }
    unfile(child);
    if (!extent) {
        child.m_looseSlot = int(m_loose.size());
        m_loose.push_back(&child);
    } else if (!extent->isNull()) {
        child.m_leaf = m_tree.insert(*extent, &child);
    }
}

void ChildIndex::unfile(Node &child)
{
    if (child.m_leaf >= 0)
        m_tree.erase(std::exchange(child.m_leaf, -1));
    if (child.m_looseSlot >= 0) {
        m_loose.back()->m_looseSlot = child.m_looseSlot;
        m_loose[child.m_looseSlot] = m_loose.back();
        m_loose.pop_back();
        child.m_looseSlot = -1;
    }
}

void ChildIndex::swapSlots(int first, int second)
{
    std::swap(m_nodes[first], m_nodes[second]);
    m_nodes[first]->m_slot = first;
    m_nodes[second]->m_slot = second;
}

bool isInUnderlay(const Node &node, const Node &descendant)
{
    const Node *child = &descendant;
    while (child && child->parent() != &node)
        child = child->parent();
    return child && child->stacking().z < 0;
}

bool isClippedAt(const Node &node, QPointF point)
{
    return node.clips() && !node.Node::contains(point);
}

} // namespace touchstage
