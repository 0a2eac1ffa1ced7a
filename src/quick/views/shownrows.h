#pragma once

#include "delegatefactory.h"
#include "delegateholder.h"
#include "openings.h"
#include "rownodes.h"

namespace touchstage {

/// Decides which rows have a delegate, and hands the delegates from row to row.
class ShownRows
{
public:
    ShownRows(Actor &view, DelegateHolder &holder, ModelRows &rows, RowNodes &nodes,
              DelegatePool &pool, Openings &openings);

    QQmlComponent *component() const { return m_factory.component(); }
    /// Both apply at the next update().
    void setComponent(QQmlComponent *component);
    void noteNewRoles() { m_hasNewRoles = true; }

    /// Remembers where the focus is, for the time that a modal has it.
    void noteFocus();

    /// Shows the topmost `most` of those rows, and the rows that hold a press, the focus or an
    /// open dialog. It runs the program's handlers, and returns whether the view survived.
    bool update(const LargeRows &wanted, int most);
    /// Whether a row has a delegate only because of a press, the focus or the like.
    bool keepsAny() const { return m_keepsAny; }

private:
    using Delegates = std::vector<std::shared_ptr<RowDelegate>>;

    bool discardOutdated();
    RowNodes::List nodesOf(const LargeRows &wanted, int most);
    QSet<const RowNode *> heldRows();
    const RowNode *rowAround(QQuickItem *item);
    bool release(const RowNodes::List &wanted, Delegates &spare);
    bool show(const std::shared_ptr<RowNode> &node, Delegates &spare);
    void restack();

    Actor &m_view;
    DelegateHolder &m_holder;
    ModelRows &m_rows;
    RowNodes &m_nodes;
    DelegatePool &m_pool;
    Openings &m_openings;
    DelegateFactory m_factory;
    QPointer<QQuickItem> m_focus;
    bool m_isOutdated = false;
    bool m_keepsOutdated = false; // an outdated delegate waits for its dialog to close
    bool m_hasNewRoles = false;
    bool m_keepsAny = false;
};

} // namespace touchstage
