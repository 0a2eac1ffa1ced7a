#include "poolwatch.h"

#include "attached.h"
#include "itemtraits.h"

namespace touchstage {

const QObject *poolSignallerOf(QQuickItem *row)
{
    const QQuickItem *view = row->parentItem() ? row->parentItem()->parentItem() : nullptr;
    if (!isA(view, Stock::Flickable) || !view->property("reuseItems").toBool())
        return nullptr;
    const char *name = isA(view, Stock::ListView)   ? "ListView.view"
                       : isA(view, Stock::GridView) ? "GridView.view"
                                                    : "TableView.view";
    return attachedProperty(row, name, view).object();
}

void PoolWatch::attachTo(QQuickItem *row, Tell tell)
{
    const bool isInView = row->parentItem() && isView(row->parentItem()->parentItem());
    const QObject *attached = isInView ? poolSignallerOf(row) : nullptr;
    if (!attached || row->findChild<PoolWatch *>(QString(), Qt::FindDirectChildrenOnly))
        return;
    const auto *watch = new PoolWatch(row, tell);
    connect(attached, SIGNAL(pooled()), watch, SLOT(hide()));
    connect(attached, SIGNAL(reused()), watch, SLOT(show()));
}

} // namespace touchstage
