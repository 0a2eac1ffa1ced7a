#pragma once

#include <QtCore/QAbstractItemModel>
#include <QtCore/QPointer>
#include <QtQuick/QQuickItem>

namespace touchstage {

/// A delegate of a Repeater, a ListView, a GridView or a PathView, as their DelegateModel knows it.
class StockRow
{
public:
    /// The items that may be delegates, of those that own the object. The innermost comes first.
    static QVarLengthArray<QQuickItem *, 4> candidatesAround(QObject *object);
    explicit StockRow(QQuickItem *item);

    QQuickItem *item() const { return m_item; }
    /// Null if the item is no such delegate.
    QObject *delegateModel() const { return m_item ? m_delegateModel : nullptr; }
    /// Its `DelegateModel` attached object. Qt crashes at a use of its group properties
    /// unless index() is 0 or more.
    QObject *attached() const { return delegateModel() ? m_attached : nullptr; }
    /// In its view. It is -1 once the row is gone.
    int index() const;
    /// Invalid unless its model is a QAbstractItemModel.
    QModelIndex modelIndex() const;

private:
    QPointer<QQuickItem> m_item;
    QPointer<QObject> m_attached;
    QPointer<QObject> m_delegateModel;
};

/// A delegate, and the row of a QAbstractItemModel that it showed when this was made. After a sort,
/// a stock view leaves its delegates in place and gives them other rows' data.
class RememberedRow
{
public:
    explicit RememberedRow(const StockRow &row) : m_row(row), m_index(row.modelIndex()) {}

    /// Null if the delegate has another kind of model.
    const QAbstractItemModel *model() const { return m_index.model(); }
    bool isLetGo() const { return m_row.index() < 0; }
    bool isStillShown() const { return m_index == m_row.modelIndex(); }

private:
    StockRow m_row;
    QPersistentModelIndex m_index;
};

/// Null if the Repeater has no delegate there.
QQuickItem *delegateAt(QObject *repeater, int index);

} // namespace touchstage
