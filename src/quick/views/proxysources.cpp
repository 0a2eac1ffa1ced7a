#include "proxysources.h"

#include <QtCore/QAbstractProxyModel>
#include <QtCore/QPointer>

namespace touchstage {

void ProxySources::follow(QAbstractItemModel *model)
{
    m_connections = std::make_unique<QObject>();
    const QObject *context = m_connections.get();
    const QPointer<QAbstractItemModel> outermost = model;
    while (const auto *proxy = qobject_cast<QAbstractProxyModel *>(model)) {
        connect(proxy, &QAbstractProxyModel::sourceModelChanged, context,
                [this, outermost] { follow(outermost); });
        model = proxy->sourceModel();
        if (!model)
            return;
        connect(model, &QAbstractItemModel::rowsInserted, context, [this] { Q_EMIT grown(); });
        connect(model, &QObject::destroyed, context, [this] { Q_EMIT lost(); });
    }
}

} // namespace touchstage
