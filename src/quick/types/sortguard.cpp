#include "sortguard.h"

#include "mirror/itemnode.h"
#include "stage/stagehost.h"

namespace touchstage {

// A view can be given another model at any time, so it is asked at each press.
void SortGuard::guardAround(QQuickItem *item)
{
    for (QQuickItem *delegate : StockRow::candidatesAround(item)) {
        const QObject *rows = StockRow(delegate).delegateModel();
        const auto *model =
            rows ? qobject_cast<QAbstractItemModel *>(rows->property("model").value<QObject *>())
                 : nullptr;
        StageHost *host = model ? StageHost::of(item) : nullptr;
        if (!host)
            continue;
        auto *guard = host->findChild<SortGuard *>(QString(), Qt::FindDirectChildrenOnly);
        connect(model, &QAbstractItemModel::layoutAboutToBeChanged,
                guard ? guard : new SortGuard(*host), &SortGuard::noteRows, Qt::UniqueConnection);
    }
}

SortGuard::SortGuard(StageHost &host) : QObject(&host), m_host(host) {}

// It connects to the end of the sort only now, so that every view of the model hears of it first.
void SortGuard::noteRows()
{
    const auto *model = qobject_cast<QAbstractItemModel *>(sender());
    QList<Held> held;
    for (const Receiver *receiver : m_host.routing().holders()) {
        QObject *holder = representedBy(receiver);
        for (QQuickItem *delegate : StockRow::candidatesAround(holder)) {
            if (const RememberedRow row{StockRow(delegate)}; row.model() == model)
                held.append({holder, row});
        }
    }
    if (!held.isEmpty())
        connect(
            model, &QAbstractItemModel::layoutChanged, this, [this, held] { cancelMoved(held); },
            Qt::SingleShotConnection);
}

// A delegate that its view has let go is canceled as it is destroyed.
void SortGuard::cancelMoved(const QList<Held> &held)
{
    QObjectList moved;
    for (const Held &each : held) {
        if (each.holder && !each.row.isLetGo() && !each.row.isStillShown())
            moved.append(each.holder);
    }
    if (!moved.isEmpty())
        m_host.router().cancelTouches(
            [&moved](const Receiver &receiver) { return moved.contains(representedBy(&receiver)); },
            CancelReason::Removed);
}

} // namespace touchstage
