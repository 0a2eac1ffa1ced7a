#include "stockrow.h"

#include "qt/attached.h"

#include <QtQml/QQmlEngine>

namespace touchstage {

namespace {

// Only a delegate may be asked for its attached object, which Qt 6.4 would take from the real one.
bool mayBeDelegate(QQuickItem *item)
{
    return !item->parent() && item->parentItem() && qmlEngine(item)
           && QJSEngine::objectOwnership(item) == QJSEngine::CppOwnership;
}

// It has no DelegateModel, and Qt 6.4 crashes if it is asked for one.
bool isTableCell(QQuickItem *item)
{
    return findAttached(item, Stock::TableView);
}

} // namespace

QVarLengthArray<QQuickItem *, 4> StockRow::candidatesAround(QObject *object)
{
    QVarLengthArray<QQuickItem *, 4> items;
    while (object) {
        auto *item = object->parent() ? nullptr : qobject_cast<QQuickItem *>(object);
        if (item && mayBeDelegate(item))
            items.append(item);
        object = item ? item->parentItem() : object->parent();
    }
    return items;
}

StockRow::StockRow(QQuickItem *item)
    : m_item(item),
      m_attached(mayBeDelegate(item) && !isTableCell(item) ? attach(item, Stock::DelegateModel)
                                                           : nullptr),
      m_delegateModel(m_attached ? m_attached->property("model").value<QObject *>() : nullptr)
{
}

int StockRow::index() const
{
    if (!attached())
        return -1;
    const QString group = m_delegateModel->property("filterOnGroup").toString();
    if (!m_attached->property("groups").toStringList().contains(group))
        return -1;
    const int index = m_attached->property(qUtf8Printable(group + QLatin1String("Index"))).toInt();
    return index < m_delegateModel->property("count").toInt() ? index : -1;
}

QModelIndex StockRow::modelIndex() const
{
    QVariant found;
    if (const int row = index(); row >= 0)
        QMetaObject::invokeMethod(m_delegateModel, "modelIndex", Q_RETURN_ARG(QVariant, found),
                                  Q_ARG(int, row));
    return found.toModelIndex();
}

QQuickItem *delegateAt(QObject *repeater, int index)
{
    QQuickItem *delegate = nullptr;
    QMetaObject::invokeMethod(repeater, "itemAt", Q_RETURN_ARG(QQuickItem *, delegate),
                              Q_ARG(int, index));
    return delegate;
}

} // namespace touchstage
