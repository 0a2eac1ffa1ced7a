#pragma once

#include "boxtree.h"

#include <touchstage/node.h>

#include <algorithm>
#include <iterator>

namespace touchstage {

/// A node's children, indexed by where their subtrees can be hit, in that node's coordinates.
/// Changes only mark a child stale; the next query refits it.
class ChildIndex
{
public:
    using Candidates = QVarLengthArray<Node *, 32>;

    /// In no particular order.
    const std::vector<Node *> &nodes() const { return m_nodes; }
    void add(Node &child);
    void remove(Node &child);
    /// Returns false if it was stale already.
    bool markStale(Node &child);
    /// The children that may have something in the rectangle, in no particular order.
    template<typename List>
    void appendIn(const QRectF &rect, List &found)
    {
        if (m_freshCount < int(m_nodes.size()))
            refit();
        m_tree.appendIn(rect, found);
        std::copy(m_loose.begin(), m_loose.end(), std::back_inserter(found));
    }
    /// The result of `probe` for the topmost of the children at the point that gives one.
    template<typename Probe>
    Node *topmostAt(QPointF point, Probe probe);

    qint64 aboveAll() { return ++m_top; }
    qint64 beneathAll() { return --m_bottom; }

private:
    static std::optional<QRectF> extentOf(Node &node);
    void refit();
    void file(Node &child, const std::optional<QRectF> &extent);
    void unfile(Node &child);
    void swapSlots(int first, int second);

    std::vector<Node *> m_nodes; // the stale ones last
    int m_freshCount = 0;
    BoxTree m_tree;
    std::vector<Node *> m_loose; // those with no bounds
    qint64 m_top = 0;
    qint64 m_bottom = 0;
};

template<typename Probe>
Node *ChildIndex::topmostAt(QPointF point, Probe probe)
{
    // An only child that merely groups others has an index of its own to ask.
    if (Node *only = m_nodes.size() == 1 ? m_nodes.front() : nullptr; only && !only->isTarget())
        return only->isVisible() ? probe(*only) : nullptr;
    Candidates candidates;
    appendIn({point, QSizeF(0, 0)}, candidates);
    const Node *top = nullptr;
    Node *result = nullptr;
    for (Node *candidate : candidates) {
        Node *found = candidate->isVisible() ? probe(*candidate) : nullptr;
        if (found && (!top || top->stacking() < candidate->stacking())) {
            top = candidate;
            result = found;
        }
    }
    return result;
}

/// Whether a descendant is in a child that is painted beneath the node.
bool isInUnderlay(const Node &node, const Node &descendant);
/// Whether the node's clip keeps the point from its children.
bool isClippedAt(const Node &node, QPointF point);

} // namespace touchstage
