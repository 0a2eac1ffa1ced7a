#include "rowwatch.h"

#include "items/survives.h"
#include "qt/attached.h"
#include "qt/itemtraits.h"
#include "stockrow.h"

namespace touchstage {

RowWatch *RowWatch::of(QQuickItem *row)
{
    if (auto *known = row->findChild<RowWatch *>(QString(), Qt::FindDirectChildrenOnly))
        return known;
    const QQuickItem *view = row->parentItem() ? row->parentItem()->parentItem() : nullptr;
    const QObject *inView = nullptr;
    for (const Stock::Type type : {Stock::ListView, Stock::GridView, Stock::TableView})
        inView = isA(view, type) ? attach(row, type) : inView;
    const StockRow stock(row);
    const QObject *rows = stock.delegateModel();
    if (!inView && !rows)
        return nullptr;
    auto *watch = new RowWatch(row);
    if (inView) {
        connect(inView, SIGNAL(pooled()), watch, SLOT(hide()));
        connect(inView, SIGNAL(reused()), watch, SLOT(show()));
    }
    if (rows) {
        connect(stock.attached(), SIGNAL(groupsChanged()), watch, SLOT(followGroups()));
        connect(rows, SIGNAL(filterGroupChanged()), watch, SLOT(followGroups()));
    }
    // In Qt 6.4, a GridView sends neither `pooled` nor `reused`.
    if (rows && isA(view, Stock::GridView)) {
        // clang-format off
        connect(rows, SIGNAL(itemPooled(int,QObject*)), watch, SLOT(hideIfOwn(int,QObject*)));
        connect(rows, SIGNAL(itemReused(int,QObject*)), watch, SLOT(showIfOwn(int,QObject*)));
        // clang-format on
    }
    return watch;
}

// A Repeater destroys a removed row's delegate at once, and may have too many to watch.
void RowWatch::attachTo(QQuickItem *row, Tell tell)
{
    const QQuickItem *parent = row->parentItem();
    const bool isInView =
        parent
        && (isView(parent->parentItem())
            || (parent->filtersChildMouseEvents() && isA(parent, Stock::PathView)));
    if (RowWatch *watch = isInView ? of(row) : nullptr)
        watch->m_tell = tell;
}

void RowWatch::followGroups()
{
    const bool isRemoved = StockRow(static_cast<QQuickItem *>(parent())).index() < 0;
    if (m_state != State::Pooled && isRemoved != (m_state == State::Removed))
        report(isRemoved ? State::Removed : State::InUse);
}

void RowWatch::report(State state)
{
    const State before = std::exchange(m_state, state);
    if (m_tell && !survives(this, [&] { m_tell(static_cast<QQuickItem *>(parent()), state); }))
        return;
    if (state == State::Removed)
        Q_EMIT removed();
    else if (state == State::Pooled)
        Q_EMIT pooled();
    else if (before == State::Pooled)
        Q_EMIT reused();
}

} // namespace touchstage
