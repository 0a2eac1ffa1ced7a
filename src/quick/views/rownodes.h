#pragma once

#include "delegatepool.h"
#include "modelrows.h"
#include "rownode.h"

namespace touchstage {

/// The few rows that have a node: those with a delegate, and those that were hit. It keeps these
/// and their delegates equal to the model, change by change, and visits only those that a change
/// concerns.
class RowNodes : public Node
{
public:
    using List = std::vector<std::shared_ptr<RowNode>>;

    RowNodes(Actor &view, QQuickItem &holder, ModelRows &rows, DelegatePool &pool);
    ~RowNodes() override;

    /// In the order of their rows, unless the model is in the middle of a change.
    const List &all() const { return m_nodes; }
    /// Null if the row has none.
    std::shared_ptr<RowNode> find(int row);
    /// The rows must have a place, and be in ascending order.
    List ensure(const std::vector<int> &rows);
    /// Whether the row shows no delegate.
    bool isBox(int row);
    /// Makes the node that a hit at the point may need.
    void prepareHit(QPointF point);
    /// The one that the node is, or is inside. Null if there is none.
    const RowNode *around(Node *node);
    /// The row whose delegate the node is, or is inside, wherever the program has put that. Null if
    /// there is none.
    RowNode *lenderOf(const Node &node) const;
    /// Deletes those that have no delegate, and that nothing refers to.
    void sweep();
    bool needsSweep() const;

    /// Both prepare for followRenumbering().
    void renumber(const RowChange &change);
    void pinRows();

    // These run the program's handlers, and return whether the view survived.

    bool followRenumbering();
    bool followData(int first, int last, const QList<int> &roles);
    /// Gives the node's delegate its row's place and those roles. None stands for all.
    bool feed(const std::shared_ptr<RowNode> &node, const QList<int> &roles);

    QObject *object() const override { return &m_holder; }
    bool isTarget() const override { return false; }
    Stacking stacking() const override { return {0, -1}; }
    std::optional<QRectF> hitBounds() const override { return {}; }
    qreal hitMargin() const override { return m_view.hitMargin(); }
    std::vector<Node *> childrenIn(const QRectF &rect) override;

private:
    List::iterator firstFrom(int row);
    List::iterator placeOf(int row);
    void renumber(const std::shared_ptr<RowNode> &node, int row);
    void readPinnedRows();
    bool drop(const std::shared_ptr<RowNode> &node);

    Actor &m_view;
    QQuickItem &m_holder;
    ModelRows &m_rows;
    DelegatePool &m_pool;
    List m_nodes;
    List m_gone;             // those whose rows have gone, until the next sweep
    List m_renumbered;       // those that followRenumbering() has to drop, or to tell their index
    bool m_isPinned = false; // m_nodes may be in any order meanwhile
    std::size_t m_countAfterSweep = 0;
};

} // namespace touchstage
