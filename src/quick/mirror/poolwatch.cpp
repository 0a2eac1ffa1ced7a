#include "poolwatch.h"

#include "itemnode.h"
#include "items/attached.h"
#include "mirror.h"

namespace touchstage {

void PoolWatch::attachTo(QQuickItem *row)
{
    const QQuickItem *view = row->parentItem() ? row->parentItem()->parentItem() : nullptr;
    if (!isView(view) || !view->property("reuseItems").toBool()
        || row->findChild<PoolWatch *>(QString(), Qt::FindDirectChildrenOnly)) {
        return;
    }
    const char *name = view->inherits("QQuickListView")   ? "ListView.view"
                       : view->inherits("QQuickGridView") ? "GridView.view"
                                                          : "TableView.view";
    const QObject *attached = attachedProperty(row, name, view).object();
    if (!attached)
        return;
    const auto *watch = new PoolWatch(row);
    connect(attached, SIGNAL(pooled()), watch, SLOT(hide()));
    connect(attached, SIGNAL(reused()), watch, SLOT(show()));
}

void PoolWatch::setPooled(bool pooled)
{
    if (auto *reflection = dynamic_cast<Reflection *>(mirror::nodeOf(m_row)))
        reflection->setPooled(pooled);
}

} // namespace touchstage
