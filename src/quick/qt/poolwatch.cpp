#include "poolwatch.h"

#include "attached.h"
#include "itemtraits.h"

namespace touchstage {

void PoolWatch::attachTo(QQuickItem *row, Tell tell)
{
    const QQuickItem *view = row->parentItem() ? row->parentItem()->parentItem() : nullptr;
    if (!isView(view) || !view->property("reuseItems").toBool()
        || row->findChild<PoolWatch *>(QString(), Qt::FindDirectChildrenOnly)) {
        return;
    }
    const char *name = isA(view, Stock::ListView)   ? "ListView.view"
                       : isA(view, Stock::GridView) ? "GridView.view"
                                                    : "TableView.view";
    const QObject *attached = attachedProperty(row, name, view).object();
    if (!attached)
        return;
    const auto *watch = new PoolWatch(row, tell);
    connect(attached, SIGNAL(pooled()), watch, SLOT(hide()));
    connect(attached, SIGNAL(reused()), watch, SLOT(show()));
}

} // namespace touchstage
