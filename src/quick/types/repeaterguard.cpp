#include "repeaterguard.h"

#include "mirror/itemnode.h"
#include "qt/rowpin.h"
#include "qt/stocktypes.h"
#include "stage/stagehost.h"

namespace touchstage {

namespace {

// What hears of its delegate's end: the holders of presses and keys, and open dialogs.
QObjectList busyObjects(StageHost &host)
{
    QObjectList objects;
    for (const Receiver *receiver : host.routing().holders()) {
        if (const auto *holder = dynamic_cast<const Representative *>(receiver))
            objects.append(holder->represented());
    }
    for (const RowPin *pin : RowPin::all()) {
        if (pin->hasSettled())
            objects.append(pin->parent());
    }
    return objects;
}

} // namespace

void RepeaterGuard::guardAround(QObject *object)
{
    constexpr char examined[] = "_touchstage_repeatersGuarded";
    for (const QQuickItem *delegate : StockRow::candidatesAround(object)) {
        QQuickItem *parent = delegate->parentItem();
        if (parent->property(examined).toBool())
            continue;
        parent->setProperty(examined, true);
        const QList<QQuickItem *> siblings = parent->childItems();
        for (QQuickItem *sibling : siblings) {
            if (sibling->parent() && isA(sibling, Stock::Repeater))
                new RepeaterGuard(*sibling);
        }
    }
}

RepeaterGuard::RepeaterGuard(QQuickItem &repeater) : QObject(&repeater), m_repeater(repeater)
{
    connect(&repeater, SIGNAL(itemRemoved(int, QQuickItem *)),
            SLOT(noteRemoval(int, QQuickItem *)));
    connect(&repeater, SIGNAL(modelChanged()), SLOT(followModel()));
    for (const char *end :
         {SIGNAL(modelChanged()), SIGNAL(delegateChanged()), SIGNAL(parentChanged(QQuickItem *))})
        connect(&repeater, end, SLOT(finish()));
    followModel();
}

// It connects to the end of a change only then, so that every view of the model hears of it first.
void RepeaterGuard::followModel()
{
    auto *object = m_repeater.property("model").value<QObject *>();
    if (isA(object, Stock::DelegateModel))
        object = object->property("model").value<QObject *>();
    using Model = QAbstractItemModel;
    const auto *model = qobject_cast<Model *>(object);
    m_modelWatch = model ? std::make_unique<QObject>() : nullptr;
    if (!model)
        return;
    const auto guard = [&](auto begins, auto ends) {
        connect(model, begins, m_modelWatch.get(), [this, model, ends] {
            if (leaseBusy())
                connect(model, ends, this, &RepeaterGuard::finish, Qt::SingleShotConnection);
        });
    };
    guard(&Model::rowsAboutToBeRemoved, &Model::rowsRemoved);
    guard(&Model::modelAboutToBeReset, &Model::modelReset);
    guard(&Model::layoutAboutToBeChanged, &Model::layoutChanged);
}

// This is in time only when the Repeater is given another model or delegate.
void RepeaterGuard::noteRemoval(int, QQuickItem *item)
{
    if (item && m_repeater.parentItem() && m_repeater.window())
        leaseBusy(item);
}

// Returns whether there was any.
bool RepeaterGuard::leaseBusy(const QQuickItem *only)
{
    StageHost *host = StageHost::of(&m_repeater);
    QSet<QQuickItem *> busy;
    for (QObject *object : host ? busyObjects(*host) : QObjectList()) {
        for (QQuickItem *item : StockRow::candidatesAround(object)) {
            if (!only || item == only)
                busy.insert(item);
        }
    }
    const std::size_t before = m_leases.size();
    for (QQuickItem *item : std::as_const(busy)) {
        const StockRow row(item);
        QQuickItem *own = nullptr;
        QMetaObject::invokeMethod(&m_repeater, "itemAt", Q_RETURN_ARG(QQuickItem *, own),
                                  Q_ARG(int, row.index()));
        if (own == item)
            m_leases.push_back(std::make_unique<DelegateLease>(row));
    }
    if (m_leases.size() == before)
        return false;
    if (!m_pause)
        m_pause = std::make_unique<Scene::CancelPause>(host->router().scene());
    // In case that no signal tells of the update's end.
    QMetaObject::invokeMethod(this, &RepeaterGuard::finish, Qt::QueuedConnection);
    return true;
}

// The cancels come as the pause ends, and then the delegates go.
void RepeaterGuard::finish()
{
    const DelegateLease::List leases = std::exchange(m_leases, {});
    const std::unique_ptr<Scene::CancelPause> pause = std::move(m_pause);
    DelegateLease::prepareHandlers(leases);
}

} // namespace touchstage
