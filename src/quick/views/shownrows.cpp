#include "shownrows.h"

#include "input/windowinput.h"
#include "items/survives.h"
#include "mirror/mirror.h"
#include "stage/stagehost.h"

namespace touchstage {

namespace {

// It has the active focus too, whenever its scope has.
QQuickItem *focusOfScopeAround(const QQuickItem &item)
{
    const QQuickItem *scope = &item;
    while (!scope->isFocusScope() && scope->parentItem())
        scope = scope->parentItem();
    return scope->scopedFocusItem();
}

// The positions of a longest run of ascending numbers, which need not be adjacent.
std::vector<bool> longestAscent(const std::vector<int> &numbers)
{
    std::vector<int> ends; // of the best run of each length
    std::vector<int> previous(numbers.size());
    for (int at = 0; at < int(numbers.size()); ++at) {
        const auto end = std::partition_point(
            ends.begin(), ends.end(), [&](int other) { return numbers[other] < numbers[at]; });
        previous[at] = end == ends.begin() ? -1 : *(end - 1);
        end == ends.end() ? ends.push_back(at) : void(*end = at);
    }
    std::vector<bool> isInRun(numbers.size());
    for (int at = ends.empty() ? -1 : ends.back(); at >= 0; at = previous[at])
        isInRun[at] = true;
    return isInRun;
}

} // namespace

ShownRows::ShownRows(Actor &view, DelegateHolder &holder, ModelRows &rows, RowNodes &nodes,
                     DelegatePool &pool, Openings &openings)
    : m_view(view),
      m_holder(holder),
      m_rows(rows),
      m_nodes(nodes),
      m_pool(pool),
      m_openings(openings),
      m_factory(view)
{
}

void ShownRows::setComponent(QQmlComponent *component)
{
    m_factory.setComponent(component);
    m_isOutdated = true;
}

bool ShownRows::update(const LargeRows &wanted, int most)
{
    if (!discardOutdated())
        return false;
    const RowNodes::List nodes = nodesOf(wanted, m_factory.canCreate() ? most : 0);
    Delegates spare;
    if (!release(nodes, spare))
        return false;
    for (const std::shared_ptr<RowNode> &node : nodes) {
        if (!node->shownItem() && node->row() >= 0 && !m_isOutdated && !show(node, spare))
            return false;
    }
    for (const std::shared_ptr<RowDelegate> &delegate : spare) {
        if (!survives(&m_view, [&] { m_pool.keep(delegate); }))
            return false;
    }
    restack();
    return true;
}

bool ShownRows::discardOutdated()
{
    const bool hasNewRoles = std::exchange(m_hasNewRoles, false);
    m_isOutdated |= hasNewRoles && !m_factory.adaptTo(m_rows.reader());
    const bool isNewlyOutdated = std::exchange(m_isOutdated, false);
    if (isNewlyOutdated)
        m_pool.clear();
    const bool mayHaveAny = std::exchange(m_keepsOutdated, false) || isNewlyOutdated;
    const RowNodes::List nodes = mayHaveAny ? m_nodes.all() : RowNodes::List();
    for (const std::shared_ptr<RowNode> &node : nodes) {
        const std::shared_ptr<RowDelegate> delegate = node->delegate();
        if (!delegate || !(delegate->isOutdated |= isNewlyOutdated))
            continue;
        if (m_openings.watch(node->shownItem())) {
            m_keepsOutdated = true;
            continue;
        }
        node->retireDelegate();
        if (!survives(&m_view, [&] { m_pool.hide(*delegate); }))
            return false;
    }
    return !hasNewRoles || m_nodes.followData(0, m_rows.count() - 1, {});
}

// In the order of their rows.
RowNodes::List ShownRows::nodesOf(const LargeRows &wanted, int most)
{
    const RowTree &tree = m_rows.tree();
    std::vector<int> rows;
    for (const int slot : topSlots(tree, wanted, most))
        rows.push_back(tree.order().rowOf(tree.atSlot(slot).key));
    std::sort(rows.begin(), rows.end());
    return m_nodes.ensure(rows);
}

const RowNode *ShownRows::rowAround(QQuickItem *item)
{
    while (item && item->parentItem() != &m_holder)
        item = item->parentItem();
    return item ? m_nodes.around(mirror::nodeOf(item)) : nullptr;
}

void ShownRows::noteFocus()
{
    if (QQuickItem *focus = focusOfScopeAround(m_holder); encloses(&m_holder, focus))
        m_focus = focus;
}

QSet<const RowNode *> ShownRows::heldRows()
{
    if (const Scene *scene = m_view.node().scene(); !scene || !scene->isBlocked(m_view.node()))
        m_focus = focusOfScopeAround(m_holder);
    QSet<const RowNode *> held{rowAround(m_focus)};
    StageHost *host = StageHost::of(&m_view);
    if (!host)
        return held;
    for (Node *target : host->routing().targetsHeldIn(m_view.node()))
        held.insert(m_nodes.around(target));
    if (WindowInput *input = WindowInput::find(m_view.window())) {
        for (const Touch &touch : host->router().touches())
            held.insert(rowAround(itemOf(input->presses().stockHolderOf(touch.id))));
    }
    return held;
}

// The spare delegates are still showing, with the one that is painted first at the back.
bool ShownRows::release(const RowNodes::List &wanted, Delegates &spare)
{
    QSet<const RowNode *> isWanted;
    isWanted.reserve(qsizetype(wanted.size()));
    for (const std::shared_ptr<RowNode> &node : wanted)
        isWanted.insert(node.get());
    RowNodes::List leaving;
    std::copy_if(
        m_nodes.all().rbegin(), m_nodes.all().rend(), std::back_inserter(leaving),
        [&](const auto &node) { return node->delegate() && !isWanted.contains(node.get()); });

    const QSet<const RowNode *> held = heldRows();
    Openings::Sieve sieve(m_openings);
    m_keepsAny = false;
    for (const std::shared_ptr<RowNode> &node : leaving) {
        const Actor *item = node->shownItem();
        const bool isHeld = item && (held.contains(node.get()) || item->parentItem() != &m_holder);
        const std::shared_ptr<RowDelegate> delegate = node->delegate();
        m_keepsAny |= isHeld;
        if (isHeld || !delegate
            || (sieve.mayHaveAny(*delegate) && m_openings.watch(delegate->item())))
            continue;
        if (!node->isInUse()) {
            m_pool.forgetFocusIn(*delegate);
            spare.push_back(node->takeDelegate());
            continue;
        }
        node->hide();
        if (!survives(&m_view, [&] { m_pool.hide(*delegate); }))
            return false;
        // Its handlers may have opened something.
        sieve = Openings::Sieve(m_openings);
    }
    return true;
}

bool ShownRows::show(const std::shared_ptr<RowNode> &node, Delegates &spare)
{
    std::shared_ptr<RowDelegate> delegate = node->delegate();
    while (!(delegate && delegate->item()) && !spare.empty()) {
        delegate = std::move(spare.back());
        spare.pop_back();
    }
    if (!delegate || !delegate->item())
        delegate = m_pool.take();
    const auto create = [&] {
        const RowReader reader = m_rows.reader();
        delegate =
            m_factory.create(node->trackedRow().index(), reader, node->geometry(), &m_holder);
    };
    const bool isNew = !delegate;
    if (isNew && m_factory.canCreate() && !survives(&m_view, create))
        return false;
    if (!delegate || !delegate->item())
        return true;
    if (node->row() < 0) {
        spare.push_back(delegate);
        return true;
    }

    if (isNew)
        m_holder.examine(delegate->item());
    delegate->forgetPlace();
    return survives(
        &m_view, [&] { node->show(delegate); }, [&] { m_nodes.feed(node, {}); },
        [&] {
            if (Actor *item = node->shownItem())
                item->setParentItem(&m_holder);
        });
}

// Each move is dear, so the items that are in order already stay where they are.
void ShownRows::restack()
{
    const QList<QQuickItem *> children = m_holder.childItems();
    QHash<const QQuickItem *, int> placeOf;
    placeOf.reserve(children.size());
    for (int place = 0; place < children.size(); ++place)
        placeOf.insert(children[place], place);
    std::vector<int> places; // in the order of the rows
    for (const std::shared_ptr<RowNode> &node : m_nodes.all()) {
        if (const int place = placeOf.value(node->shownItem(), -1); place >= 0)
            places.push_back(place);
    }
    if (std::is_sorted(places.begin(), places.end()))
        return;

    const std::vector<bool> stays = longestAscent(places);
    for (std::size_t at = 0; at < places.size(); ++at) {
        QQuickItem *item = children[places[at]];
        if (!stays[at] && at > 0)
            item->stackAfter(children[places[at - 1]]);
        else if (!stays[at] && item != children.first())
            item->stackBefore(children.first());
    }
}

} // namespace touchstage
