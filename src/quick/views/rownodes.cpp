#include "rownodes.h"

#include "items/survives.h"
#include "openings.h"
#include "rowsearch.h"
#include "stage/stagehost.h"

#include <cmath>

namespace touchstage {

namespace {

// Whether it, or an item inside it, would ask for the focus wherever it is put.
bool keepsFocus(const QQuickItem *item)
{
    if (!item || item->hasFocus() || item->isFocusScope())
        return item && item->hasFocus();
    const QList<QQuickItem *> children = item->childItems();
    return std::any_of(children.begin(), children.end(), keepsFocus);
}

bool hasEarlierRow(const std::shared_ptr<RowNode> &a, const std::shared_ptr<RowNode> &b)
{
    return a->row() < b->row();
}

bool hasRow(const std::shared_ptr<RowNode> &node)
{
    return node->row() >= 0;
}

} // namespace

RowNodes::RowNodes(Actor &view, QQuickItem &holder, ModelRows &rows, DelegatePool &pool)
    : m_view(view), m_holder(holder), m_rows(rows), m_pool(pool)
{
}

RowNodes::~RowNodes()
{
    remove();
    m_gone.insert(m_gone.end(), m_nodes.begin(), m_nodes.end());
    for (const std::shared_ptr<RowNode> &node : List(m_gone)) {
        node->takeDelegate();
        node->remove();
    }
}

// The rows must not be pinned.
RowNodes::List::iterator RowNodes::firstFrom(int row)
{
    return std::partition_point(m_nodes.begin(), m_nodes.end(),
                                [row](const auto &node) { return node->row() < row; });
}

RowNodes::List::iterator RowNodes::placeOf(int row)
{
    const auto isIt = [row](const auto &node) { return node->row() == row; };
    const auto place =
        m_isPinned ? std::find_if(m_nodes.begin(), m_nodes.end(), isIt) : firstFrom(row);
    return place != m_nodes.end() && isIt(*place) ? place : m_nodes.end();
}

std::shared_ptr<RowNode> RowNodes::find(int row)
{
    m_rows.noteProgress();
    const auto place = placeOf(row);
    return row < 0 || place == m_nodes.end() ? nullptr : *place;
}

RowNodes::List RowNodes::ensure(const std::vector<int> &rows)
{
    const RowTree &tree = m_rows.tree();
    List nodes;
    List made;
    for (const int row : rows) {
        if (nodes.emplace_back(find(row)))
            continue;
        const auto node = std::make_shared<RowNode>(m_view, TrackedRow(m_rows, row));
        if (m_isPinned)
            node->trackedRow().pin();
        const PackedRow &packed = *tree.find(row);
        node->place(packed.rect(), tree.order().zOf(packed.key));
        addChild(*node);
        nodes.back() = made.emplace_back(node);
    }
    const auto firstMade = m_nodes.insert(m_nodes.end(), made.begin(), made.end());
    if (!m_isPinned)
        std::inplace_merge(m_nodes.begin(), firstMade, m_nodes.end(), hasEarlierRow);
    return nodes;
}

bool RowNodes::isBox(int row)
{
    const std::shared_ptr<RowNode> node = find(row);
    return !node || !node->shownItem();
}

// A delegate may let a hit through, but a box never does.
void RowNodes::prepareHit(QPointF point)
{
    const int row = topRowAt(m_rows.tree(), point, [this](int each) { return isBox(each); });
    if (row >= 0)
        ensure({row});
}

std::vector<Node *> RowNodes::childrenIn(const QRectF &rect)
{
    if (hitMargin() > 0) {
        const RowTree &tree = m_rows.tree();
        const auto counts = [&](int row) {
            return !tree.find(row)->rect().isEmpty() && isBox(row);
        };
        const qreal reach = std::hypot(rect.width(), rect.height()) / 2;
        if (const int row = nearestRow(tree, rect.center(), reach, counts); row >= 0)
            ensure({row});
    }
    return Node::childrenIn(rect);
}

const RowNode *RowNodes::around(Node *node)
{
    return node && encloses(*node) ? dynamic_cast<const RowNode *>(subjectFor(node)) : nullptr;
}

RowNode *RowNodes::lenderOf(const Node &node) const
{
    const auto lender = std::find_if(m_nodes.begin(), m_nodes.end(), [&node](const auto &row) {
        const Actor *item = row->shownItem();
        return item && item->mirrorNode() && item->node().encloses(node);
    });
    return lender == m_nodes.end() ? nullptr : lender->get();
}

bool RowNodes::needsSweep() const
{
    constexpr std::size_t tolerated = 16;
    return m_nodes.size() + m_gone.size() > m_countAfterSweep + tolerated;
}

// They are deleted last, since that may run handlers.
void RowNodes::sweep()
{
    const auto isNeeded = [](const std::shared_ptr<RowNode> &node) {
        return node->parent() && !node->prune();
    };
    List idle;
    for (List *nodes : {&m_nodes, &m_gone}) {
        const auto firstIdle = std::stable_partition(nodes->begin(), nodes->end(), isNeeded);
        idle.insert(idle.end(), firstIdle, nodes->end());
        nodes->erase(firstIdle, nodes->end());
    }
    // A caller further up may have a copy, and must not look for these in the list by their rows.
    for (const std::shared_ptr<RowNode> &node : idle)
        node->trackedRow().setNumber(-1);
    m_countAfterSweep = m_nodes.size();
}

void RowNodes::renumber(const std::shared_ptr<RowNode> &node, int row)
{
    node->trackedRow().setNumber(row);
    if (row < 0)
        m_gone.push_back(node);
    if (row < 0 || (node->delegate() && node->delegate()->readsIndex()))
        m_renumbered.push_back(node);
}

void RowNodes::renumber(const RowChange &change)
{
    const auto first = firstFrom(change.start());
    const auto end = firstFrom(change.end());
    for (auto node = first; node != end; ++node)
        renumber(*node, change.numberAfter((*node)->row()));
    if (change.kind == RowChange::Kind::Move)
        std::rotate(first, std::is_sorted_until(first, end, hasEarlierRow), end);
    else
        m_nodes.erase(first, std::find_if(first, end, hasRow));
}

void RowNodes::pinRows()
{
    m_isPinned = true;
    for (const std::shared_ptr<RowNode> &node : m_nodes)
        node->trackedRow().pin();
}

void RowNodes::readPinnedRows()
{
    const int count = m_rows.count();
    for (const std::shared_ptr<RowNode> &node : m_nodes) {
        // Its row may have moved beneath another.
        const QModelIndex index = node->trackedRow().index();
        const bool isThere =
            index.model() == m_rows.model() && index.row() < count && !index.parent().isValid();
        renumber(node, isThere ? index.row() : -1);
    }
    std::sort(m_nodes.begin(), m_nodes.end(), hasEarlierRow);
    m_nodes.erase(m_nodes.begin(), firstFrom(0));
    m_isPinned = false;
    if (m_rows.isChanging())
        pinRows();
}

bool RowNodes::followRenumbering()
{
    if (m_isPinned)
        readPinnedRows();
    const QPointer<Actor> view = &m_view;
    for (const std::shared_ptr<RowNode> &node : std::exchange(m_renumbered, {})) {
        if (!hasRow(node)) {
            drop(node);
        } else if (const std::shared_ptr<RowDelegate> delegate = node->delegate()) {
            const Handle<Node> reserved = node.get();
            delegate->readIndex(node->trackedRow());
        }
        if (!view)
            return false;
    }
    return true;
}

bool RowNodes::followData(int first, int last, const QList<int> &roles)
{
    m_rows.noteProgress();
    List changed;
    std::copy_if(m_isPinned ? m_nodes.begin() : firstFrom(first),
                 m_isPinned ? m_nodes.end() : firstFrom(std::max(first, last + 1)),
                 std::back_inserter(changed),
                 [=](const auto &node) { return node->row() >= first && node->row() <= last; });
    return std::all_of(changed.begin(), changed.end(), [&](const std::shared_ptr<RowNode> &node) {
        if (node->row() >= 0 && m_rows.reader().readsAny(roles)) {
            const RowValues values = m_rows.reader().read(node->trackedRow().index());
            if (values.fault != RowValues::Fault::None)
                return drop(node);
            node->place(values.packed.rect(), values.z);
        }
        return feed(node, roles);
    });
}

bool RowNodes::feed(const std::shared_ptr<RowNode> &node, const QList<int> &roles)
{
    const std::shared_ptr<RowDelegate> delegate = node->delegate();
    if (!delegate)
        return true;
    // So that no handler has the delegate given to another row meanwhile.
    const Handle<Node> reserved = node.get();
    const RowReader reader = m_rows.reader();
    return survives(
        &m_view, [&] { delegate->read(node->trackedRow(), reader, roles); },
        [&] {
            if (node->delegate() == delegate)
                delegate->place(node->geometry(), node->z());
        });
}

// A delegate is not reused if something refers to it, or if it would take the focus or an open
// dialog along to another row.
bool RowNodes::drop(const std::shared_ptr<RowNode> &node)
{
    if (!node->parent())
        return true;
    if (hasRow(node)) {
        m_nodes.erase(placeOf(node->row()));
        node->trackedRow().setNumber(-1);
        m_gone.push_back(node);
    }
    const bool isInUse = node->isInUse();
    const std::shared_ptr<RowDelegate> delegate = node->delegate();
    QQuickItem *item = delegate ? delegate->item() : nullptr;
    const Openings::List openings = Openings::in(item);
    if (delegate && !isInUse && openings.isEmpty() && !keepsFocus(item))
        return survives(
            &m_view, [&] { m_pool.keep(node->takeDelegate()); }, [&] { node->remove(); });
    // Hiding it also brings one that was lent out back into its row, where the cancel finds it.
    const Handle<Node> reserved = node.get();
    node->hide();
    return survives(
        &m_view, [&] { delegate ? delegate->readIndex(node->trackedRow()) : void(); },
        [&] { Openings::close(openings); }, [&] { delegate ? m_pool.hide(*delegate) : void(); },
        [&] {
            if (StageHost *host = isInUse ? StageHost::of(&m_view) : nullptr)
                host->routing().cancelTouches(m_view.node(), *node, CancelReason::Removed);
        },
        [&] { node->takeDelegate(); }, [&] { node->remove(); });
}

} // namespace touchstage
