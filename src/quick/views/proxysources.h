#pragma once

#include <QtCore/QAbstractItemModel>

#include <memory>

namespace touchstage {

/// Tells what a proxy model does not pass on about the models behind it.
class ProxySources : public QObject
{
    Q_OBJECT

public:
    /// Any model will do, and so will null.
    void follow(QAbstractItemModel *model);

Q_SIGNALS:
    /// One has more rows, which a filter may hide.
    void grown();
    /// One has been destroyed, and its rows with it.
    void lost();

private:
    std::unique_ptr<QObject> m_connections;
};

} // namespace touchstage
