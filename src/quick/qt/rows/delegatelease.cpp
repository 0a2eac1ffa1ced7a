#include "delegatelease.h"

#include "items/looks.h"
#include "qt/stocktypes.h"

#include <QtQml/QQmlContext>
#include <QtQml/QQmlEngine>
#include <QtQuick/QQuickWindow>

namespace touchstage {

// A DelegateModel counts the views that use a delegate. The holder is one more, which is told of
// this delegate alone and hears of no change.
DelegateLease::DelegateLease(const StockRow &row)
    : m_row(row),
      m_index(row.index()),
      m_model(row.delegateModel()->property("model")),
      m_holder(createFromSource(QStringLiteral("import QtQuick\nInstantiator { active: false }"),
                                row.item()))
{
    QQuickItem *item = row.item();
    if (!m_holder)
        return;
    m_holder->setProperty("model", QVariant::fromValue(row.delegateModel()));
    row.delegateModel()->disconnect(m_holder.get());
    // On a Qt without this slot nothing is held, and the delegate goes when its view lets go.
    if (!QMetaObject::invokeMethod(m_holder.get(), "_q_createdItem", Q_ARG(int, m_index),
                                   Q_ARG(QObject *, item))) {
        m_holder.reset();
        return;
    }
    item->setParent(nullptr);
    // A DelegateModel that is destroyed deletes its delegates, and must outlive the holder.
    connect(item, &QObject::destroyed, this, [this] { m_holder.reset(); });
    connect(item, &QQuickItem::windowChanged, this, &DelegateLease::noteLeaving);
}

DelegateLease::~DelegateLease()
{
    prepareHandlers();
    const std::unique_ptr<QObject> holder = std::move(m_holder);
    if (!holder)
        return;
    // A Repeater that has made its delegates anew from the same rows has left out this one.
    const bool mayBeLeftOut = m_row.index() >= 0 && !m_row.item()->parentItem();
    dynamic_cast<QQmlParserStatus &>(*holder).componentComplete(); // which lets go of all
    QObject *model = m_row.delegateModel();
    if (mayBeLeftOut && model && !qmlContext(m_row.item())) {
        const QVariant delegate = model->property("delegate");
        model->setProperty("delegate", QVariant::fromValue<QQmlComponent *>(nullptr));
        model->setProperty("delegate", delegate);
    }
}

DelegateLease::List DelegateLease::around(QObject *object)
{
    List leases;
    for (QQuickItem *item : StockRow::candidatesAround(object)) {
        if (const StockRow row(item); row.index() >= 0)
            leases.push_back(std::make_unique<DelegateLease>(row));
    }
    return leases;
}

// Blocks the delegate's signals as it leaves the view, so that its bindings do not run with a null
// parent. Plain Qt has destroyed them by then.
void DelegateLease::noteLeaving()
{
    QQuickItem *item = m_row.item();
    if (item->window() || (item->parentItem() && !item->parentItem()->window()))
        return;
    if (m_row.index() >= 0)
        keepContextIndex();
    m_isSilenced |= !item->blockSignals(true);
}

// When a whole model is replaced, Qt ends the delegates before their `index` turns to -1.
void DelegateLease::keepContextIndex()
{
    const QQmlContext *own = qmlContext(m_row.item());
    for (QQmlContext *outer = own ? own->parentContext() : nullptr; outer;
         outer = outer->parentContext()) {
        if (isA(outer->contextObject(), Stock::DelegateModelItem))
            return outer->setContextProperty(QStringLiteral("index"), m_index);
    }
}

void DelegateLease::prepareHandlers(const List &leases)
{
    for (const std::unique_ptr<DelegateLease> &lease : leases)
        lease->prepareHandlers();
}

void DelegateLease::prepareHandlers()
{
    QQuickItem *item = m_row.item();
    if (m_row.delegateModel() && m_row.index() < 0
        && m_row.delegateModel()->property("model") != m_model) {
        m_model = m_row.delegateModel()->property("model");
        if (item->property("index") == -1)
            item->setProperty("index", m_index);
        else if (item->parentItem())
            keepContextIndex();
    }
    if (std::exchange(m_isSilenced, false) && m_row.item())
        item->blockSignals(false);
}

} // namespace touchstage
