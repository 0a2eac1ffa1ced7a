#include "poolwatch.h"

#include "items/survives.h"
#include "qt/attached.h"
#include "qt/itemtraits.h"
#include "stockrow.h"

namespace touchstage {

PoolWatch *PoolWatch::of(QQuickItem *row)
{
    const QQuickItem *view = row->parentItem() ? row->parentItem()->parentItem() : nullptr;
    if (!isA(view, Stock::Flickable) || !view->property("reuseItems").toBool())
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
    // In Qt 6.4, a GridView sends neither.
    if (const QObject *rows =
            isA(view, Stock::GridView) ? StockRow(row).delegateModel() : nullptr) {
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

void PoolWatch::report(bool pooled)
{
    if (!m_tell || survives(this, [&] { m_tell(static_cast<QQuickItem *>(parent()), pooled); }))
        Q_EMIT changed();
}

} // namespace touchstage
