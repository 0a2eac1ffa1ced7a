#pragma once

#include <QtCore/QAbstractListModel>
#include <QtCore/QPointF>
#include <QtQml/qqmlregistration.h>

/// A million rows, laid out like the seeds of a sunflower. It stores only those that were moved.
class CrowdModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT

public:
    int rowCount(const QModelIndex &parent) const override;
    QHash<int, QByteArray> roleNames() const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    enum Role { X = Qt::UserRole, Y, Width, Height, Z, Color };

    QPointF placeOf(int row) const;

    QHash<int, QPointF> m_moved;
};
