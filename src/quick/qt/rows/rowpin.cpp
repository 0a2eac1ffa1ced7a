#include "rowpin.h"

#include "items/frame.h"
#include "qt/stocktypes.h"
#include "rowwatch.h"

#include <QtCore/QTimer>
#include <QtQml/QQmlContext>

namespace touchstage {

namespace {

constexpr char pinnedMark[] = "_touchstage_pinned";

QList<RowPin *> &livePins()
{
    static auto *pins = new QList<RowPin *>; // items may outlive any static
    return *pins;
}

// A Repeater lets none go, and neither does a view that only shows an ObjectModel's items.
bool mayScrollAway(const QQuickItem &row)
{
    const QQuickItem *view = row.parentItem();
    view = !view || isA(view, Stock::PathView) ? view : view->parentItem();
    return isA(view, Stock::ItemView, Stock::PathView)
           && !isA(view->property("model").value<QObject *>(), Stock::ObjectModel);
}

void persist(const StockRow &row)
{
    if (row.index() < 0 || !mayScrollAway(*row.item())
        || row.attached()->property("inPersistedItems").toBool())
        return;
    row.item()->setProperty(pinnedMark, true);
    row.attached()->setProperty("inPersistedItems", true);
}

void unpin(const StockRow &row)
{
    if (row.index() < 0 || !row.item()->property(pinnedMark).toBool()
        || RowPin::isAnyOn(row.item()))
        return;
    row.item()->setProperty(pinnedMark, {});
    row.attached()->setProperty("inPersistedItems", false);
}

} // namespace

QSet<QQuickItem *> itemsAround(QObjectList objects)
{
    QSet<QQuickItem *> items;
    QSet<const QObject *> seen{nullptr};
    while (!objects.isEmpty()) {
        QObject *object = objects.takeLast();
        if (seen.contains(object))
            continue;
        seen.insert(object);
        objects.append(object->parent());
        for (const QQmlContext *outer = qmlContext(object); outer; outer = outer->parentContext())
            objects.append(outer->contextObject());
        if (auto *item = qobject_cast<QQuickItem *>(object)) {
            items.insert(item);
            objects.append(homeOf(item));
        }
    }
    return items;
}

void RowPin::Releaser::operator()(RowPin *pin) const
{
    pin->disconnect(pin->parent());
    QTimer::singleShot(0, pin, [pin] { pin->deleteLater(); });
}

RowPin::Pointer RowPin::create(QObject &object, QObject *other)
{
    Pointer pin(new RowPin(object));
    livePins().append(pin.get());
    QTimer::singleShot(0, pin.get(), [made = pin.get()] { made->m_hasSettled = true; });
    const QSet<QQuickItem *> items = itemsAround({&object, other});
    for (QQuickItem *item : items) {
        pin->m_items.append(item);
        if (const RowWatch *watch = RowWatch::of(item)) {
            connect(watch, &RowWatch::pooled, pin.get(), &RowPin::rowLost);
            // A delegate's bindings have its new row before it hears that it has been reused, and
            // the view sets its groups anew in between.
            connect(watch, &RowWatch::reused, pin.get(), [made = pin.get(), item] {
                if (made->m_hasSettled || made->m_beganWithoutRow)
                    Q_EMIT made->rowLost();
                else
                    persist(StockRow(item));
            });
            connect(watch, &RowWatch::removed, pin.get(), &RowPin::checkRemoval,
                    Qt::QueuedConnection);
        }
        if (const StockRow row(item); row.delegateModel())
            pin->hold(row);
    }
    return pin;
}

RowPin::~RowPin()
{
    livePins().removeOne(this);
    for (const StockRow &row : std::as_const(m_rows)) {
        if (row.item())
            QTimer::singleShot(0, row.item(), [row] { unpin(row); });
    }
}

const QList<RowPin *> &RowPin::all()
{
    return livePins();
}

bool RowPin::isAnyOn(const QQuickItem *item)
{
    return std::any_of(all().begin(), all().end(),
                       [item](const RowPin *pin) { return pin->holds(item); });
}

bool RowPin::holds(const QQuickItem *item) const
{
    return std::find(m_items.begin(), m_items.end(), item) != m_items.end();
}

// A change of filter may have brought the row back meanwhile.
void RowPin::checkRemoval()
{
    const auto isRemoved = [](const StockRow &row) { return row.index() < 0; };
    if (std::any_of(m_rows.cbegin(), m_rows.cend(), isRemoved))
        Q_EMIT rowLost();
}

void RowPin::hold(const StockRow &row)
{
    if (const RememberedRow before(row); before.model()) {
        connect(before.model(), &QAbstractItemModel::layoutChanged, this, [this, before] {
            if (!before.isStillShown())
                Q_EMIT rowLost();
        });
    }
    m_rows.append(row);
    m_beganWithoutRow |= row.index() < 0;
    if (row.index() < 0)
        return QTimer::singleShot(0, this, &RowPin::checkRemoval);
    persist(row);
}

} // namespace touchstage
