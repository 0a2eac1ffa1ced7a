#pragma once

#include "mirror/itemnode.h"
#include "rowdelegate.h"

#include <memory>

namespace touchstage {

/// A row in the scene. It stays the same row whatever its number becomes, and is hit as a box
/// unless it shows a delegate.
class RowNode final : public Node, public Representative
{
public:
    RowNode(Actor &view, TrackedRow row);
    ~RowNode() override;

    TrackedRow &trackedRow() { return m_row; }
    qreal z() const { return m_z; }
    void place(const QRectF &rect, qreal z);

    const std::shared_ptr<RowDelegate> &delegate() const { return m_delegate; }
    /// Null while it has no delegate, or only one that waits hidden until nothing refers to it.
    Actor *shownItem() const { return m_isShown ? m_delegate->item() : nullptr; }
    void show(std::shared_ptr<RowDelegate> delegate);
    void hide() { m_isShown = false; }
    std::shared_ptr<RowDelegate> takeDelegate();
    /// Gives up its delegate for good. What refers to that still finds this row around it.
    void retireDelegate();
    /// Destroys the retired delegates that nothing refers to. Returns whether it has none of any
    /// kind left, and nothing refers to the row itself.
    bool prune();
    bool isInUse() const;

    bool isRow() const override { return true; }
    int row() const override { return m_row.number(); }
    bool isTarget() const override { return !shownItem(); }
    Stacking stacking() const override { return {shownItem() ? shownItem()->z() : m_z, row()}; }
    qreal hitMargin() const override { return m_view.hitMargin(); }
    QObject *object() const override { return &m_view; }
    QObject *represented() const override { return &m_view; }

private:
    // The delegate's parent, which has the view's coordinates.
    class ViewPlane : public Node
    {
    public:
        bool isTarget() const override { return false; }
    };

    Actor &m_view;
    TrackedRow m_row;
    qreal m_z = 0;
    ViewPlane m_plane;
    std::shared_ptr<RowDelegate> m_delegate;
    std::vector<std::shared_ptr<RowDelegate>> m_retired;
    bool m_isShown = false;
};

} // namespace touchstage
