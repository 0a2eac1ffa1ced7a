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

} // namespace

RowNodes::RowNodes(Actor &view, QQuickItem &holder, ModelRows &rows, DelegatePool &pool)
    : m_view(view), m_holder(holder), m_rows(rows), m_pool(pool)
{
}

RowNodes::~RowNodes()
{
    remove();
    for (const std::shared_ptr<RowNode> &node : m_nodes) {
        node->takeDelegate();
        node->remove();
    }
}

std::shared_ptr<RowNode> RowNodes::find(int row)
{
    if (m_rows.isChanging())
        reindex();
    const int place = m_placeOfRow.value(row, -1);
    return place < 0 ? nullptr : m_nodes[place];
}

std::shared_ptr<RowNode> RowNodes::ensure(const PackedRow &packed)
{
    const RowOrder &order = m_rows.tree().order();
    const int row = order.rowOf(packed.key);
    if (std::shared_ptr<RowNode> known = find(row))
        return known;
    auto node = std::make_shared<RowNode>(m_view, m_rows.indexOf(row));
    node->place(packed.rect(), order.zOf(packed.key));
    addChild(*node);
    m_placeOfRow.insert(row, int(m_nodes.size()));
    m_nodes.push_back(node);
    return node;
}

bool RowNodes::isBox(int row)
{
    const std::shared_ptr<RowNode> node = find(row);
    return !node || !node->shownItem();
}

// A delegate may let a hit through, but a box never does.
void RowNodes::prepareHit(QPointF point)
{
    const RowTree &tree = m_rows.tree();
    if (const int row = topRowAt(tree, point, [this](int each) { return isBox(each); }); row >= 0)
        ensure(*tree.find(row));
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
            ensure(*tree.find(row));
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
    return m_nodes.size() > m_countAfterSweep + tolerated;
}

void RowNodes::sweep()
{
    const auto isNeeded = [](const std::shared_ptr<RowNode> &node) {
        return node->parent() && !node->prune();
    };
    const auto firstIdle = std::partition(m_nodes.begin(), m_nodes.end(), isNeeded);
    const List idle(firstIdle, m_nodes.end());
    m_nodes.erase(firstIdle, m_nodes.end());
    m_countAfterSweep = m_nodes.size();
    if (!idle.empty())
        reindex();
}

void RowNodes::reindex()
{
    m_placeOfRow.clear();
    m_placeOfRow.reserve(qsizetype(m_nodes.size()));
    for (std::size_t place = 0; place < m_nodes.size(); ++place) {
        if (const int row = m_nodes[place]->row(); row >= 0)
            m_placeOfRow.insert(row, int(place));
    }
}

bool RowNodes::followRenumbering()
{
    const int count = m_rows.count();
    for (const std::shared_ptr<RowNode> &node : m_nodes) {
        // Its row may have moved beneath another, and its column to another place.
        const QPersistentModelIndex &index = node->modelIndex();
        if (index.model() != m_rows.model() || index.row() >= count || index.parent().isValid())
            node->setModelIndex({});
        else if (index.column() > 0)
            node->setModelIndex(m_rows.indexOf(index.row()));
    }
    reindex();

    const QPointer<Actor> view = &m_view;
    for (const std::shared_ptr<RowNode> &node : List(m_nodes)) {
        if (node->row() < 0) {
            drop(node);
        } else if (const std::shared_ptr<RowDelegate> delegate = node->delegate()) {
            const Handle<Node> reserved = node.get();
            delegate->readIndex(node->modelIndex());
        }
        if (!view)
            return false;
    }
    return true;
}

bool RowNodes::followData(int first, int last, const QList<int> &roles)
{
    List changed;
    if (first == last) {
        if (std::shared_ptr<RowNode> node = find(first))
            changed.push_back(std::move(node));
    } else {
        std::copy_if(m_nodes.begin(), m_nodes.end(), std::back_inserter(changed),
                     [=](const auto &node) { return node->row() >= first && node->row() <= last; });
    }
    return std::all_of(changed.begin(), changed.end(), [&](const std::shared_ptr<RowNode> &node) {
        if (node->row() >= 0 && m_rows.reader().readsAny(roles)) {
            const RowValues values = m_rows.reader().read(node->modelIndex());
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
        &m_view, [&] { delegate->read(node->modelIndex(), reader, roles); },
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
    m_placeOfRow.remove(node->row());
    node->setModelIndex({});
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
        &m_view, [&] { delegate ? delegate->readIndex({}) : void(); },
        [&] { Openings::close(openings); }, [&] { delegate ? m_pool.hide(*delegate) : void(); },
        [&] {
            if (StageHost *host = isInUse ? StageHost::of(&m_view) : nullptr)
                host->routing().cancelTouches(m_view.node(), *node, CancelReason::Removed);
        },
        [&] { node->takeDelegate(); }, [&] { node->remove(); });
}

} // namespace touchstage
