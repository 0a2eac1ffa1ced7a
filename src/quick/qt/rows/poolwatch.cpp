#include "poolwatch.h"

#include "items/survives.h"
#include "qt/attached.h"
#include "qt/itemtraits.h"
#include "stockrow.h"

namespace touchstage {

PoolWatch *PoolWatch::of(QQuickItem *row)
{
    const QQuickItem *view = row->parentItem() ? row->parentItem()->parentItem() : nullptr;
    if (!isA(view, Stock::ItemView, Stock::TableView))
        return nullptr;
    if (auto *known = row->findChild<PoolWatch *>(QString(), Qt::FindDirectChildrenOnly))
        return known;
    const char *name = isA(view, Stock::ListView)   ? "ListView.view"
                       : isA(view, Stock::GridView) ? "GridView.view"
                                                    : "TableView.view";
    const QObject *attached = attachedProperty(row, name, view).object();
    if (!attached)
        return nullptr;
    auto *watch = new PoolWatch(row);
    connect(attached, SIGNAL(pooled()), watch, SLOT(hide()));
    connect(attached, SIGNAL(reused()), watch, SLOT(show()));
    const StockRow stock(row);
    if (stock.attached())
        connect(stock.attached(), SIGNAL(groupsChanged()), watch, SLOT(followGroups()));
    // In Qt 6.4, a GridView sends neither `pooled` nor `reused`.
    if (const QObject *rows = isA(view, Stock::GridView) ? stock.delegateModel() : nullptr) {
        // clang-format off
        connect(rows, SIGNAL(itemPooled(int,QObject*)), watch, SLOT(hideIfOwn(int,QObject*)));
        connect(rows, SIGNAL(itemReused(int,QObject*)), watch, SLOT(showIfOwn(int,QObject*)));
        // clang-format on
    }
    return watch;
}

void PoolWatch::attachTo(QQuickItem *row, Tell tell)
{
    const bool isInView = row->parentItem() && isView(row->parentItem()->parentItem());
    if (PoolWatch *watch = isInView ? of(row) : nullptr)
        watch->m_tell = tell;
}

void PoolWatch::followGroups()
{
    auto *row = static_cast<QQuickItem *>(parent());
    const bool isRemoved = StockRow(row).index() < 0;
    if (std::exchange(m_isRemoved, isRemoved) != isRemoved && m_tell)
        m_tell(row, isRemoved ? State::Removed : State::InUse);
}

void PoolWatch::report(State state)
{
    m_isRemoved = false;
    if (!m_tell || survives(this, [&] { m_tell(static_cast<QQuickItem *>(parent()), state); }))
        Q_EMIT changed();
}

} // namespace touchstage
