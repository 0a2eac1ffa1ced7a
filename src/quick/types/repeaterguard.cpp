#include "repeaterguard.h"

#include "mirror/itemnode.h"
#include "qt/rows/rowpin.h"
#include "qt/stocktypes.h"
#include "stage/stagehost.h"

namespace touchstage {

namespace {

QList<QPointer<QObject>> &markedBusy()
{
    static auto *objects = new QList<QPointer<QObject>>; // items may outlive any static
    return *objects;
}

// The objects whose handlers would run if their delegate were destroyed now.
QObjectList busyObjects(StageHost &host)
{
    QObjectList objects(markedBusy().cbegin(), markedBusy().cend());
    for (const Receiver *receiver : host.routing().holders()) {
        if (QObject *holder = representedBy(receiver))
            objects.append(holder);
    }
    for (const RowPin *pin : RowPin::all()) {
        if (pin->hasSettled())
            objects.append(pin->parent());
    }
    return objects;
}

} // namespace

// A delegate's Repeater is one of its siblings, and so is any Repeater that has made that one. The
// search is made once for each DelegateModel, since a Repeater can have thousands of delegates.
void RepeaterGuard::guardAround(QObject *object)
{
    constexpr char examined[] = "_touchstage_repeatersGuarded";
    for (QQuickItem *delegate : StockRow::candidatesAround(object)) {
        QObject *model = StockRow(delegate).delegateModel();
        if (!model || model->property(examined).toBool())
            continue;
        model->setProperty(examined, true);
        const QList<QQuickItem *> siblings = delegate->parentItem()->childItems();
        for (QQuickItem *sibling : siblings) {
            if (isA(sibling, Stock::Repeater)
                && !sibling->findChild<RepeaterGuard *>(QString(), Qt::FindDirectChildrenOnly))
                new RepeaterGuard(*sibling);
        }
    }
}

void RepeaterGuard::setBusy(QObject *object, bool isBusy)
{
    markedBusy().removeIf([object](const QObject *other) { return !other || other == object; });
    if (isBusy)
        markedBusy().append(object);
}

RepeaterGuard::RepeaterGuard(QQuickItem &repeater) : QObject(&repeater), m_repeater(repeater)
{
    // clang-format off
    connect(&repeater, SIGNAL(itemRemoved(int,QQuickItem*)), SLOT(noteRemoval(int,QQuickItem*)));
    // clang-format on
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
    const auto guard = [&](auto begins, auto ends, Update update) {
        connect(model, begins, m_modelWatch.get(), [this, model, ends, update] {
            if (begin(update))
                connect(model, ends, this, &RepeaterGuard::finish, Qt::SingleShotConnection);
        });
    };
    guard(&Model::rowsAboutToBeRemoved, &Model::rowsRemoved, Update::MayRemove);
    guard(&Model::modelAboutToBeReset, &Model::modelReset, Update::MayRemove);
    guard(&Model::layoutAboutToBeChanged, &Model::layoutChanged, Update::MayRemove);
    // A new delegate would also bring on the cancels that are due.
    guard(&Model::rowsAboutToBeInserted, &Model::rowsInserted, Update::Inserts);
}

// itemRemoved comes early enough to lease the delegate only when the Repeater gets another model or
// delegate.
void RepeaterGuard::noteRemoval(int, QQuickItem *item)
{
    if (item && m_repeater.parentItem() && m_repeater.window())
        begin(Update::MayRemove, item);
}

// `leaving` is the delegate that may go, or null for any. Returns whether the update is guarded.
bool RepeaterGuard::begin(Update update, QQuickItem *leaving)
{
    StageHost *host = StageHost::of(&m_repeater);
    const QObjectList busy = host ? busyObjects(*host) : QObjectList();
    if (busy.isEmpty() || (leaving && StockRow(leaving).index() < 0))
        return false;
    for (QObject *object : update == Update::MayRemove ? busy : QObjectList()) {
        for (QQuickItem *item : StockRow::candidatesAround(object)) {
            if (!leaving || item == leaving)
                lease(item);
        }
    }
    if (!m_pause) {
        m_pause = std::make_unique<Scene::CancelPause>(host->router().scene());
        // In case that no signal tells of the update's end.
        QMetaObject::invokeMethod(this, &RepeaterGuard::finish, Qt::QueuedConnection);
    }
    return true;
}

void RepeaterGuard::lease(QQuickItem *item)
{
    const auto isIts = [item](const auto &lease) { return lease->item() == item; };
    if (std::any_of(m_leases.begin(), m_leases.end(), isIts))
        return;
    const StockRow row(item);
    if (delegateAt(&m_repeater, row.index()) == item)
        m_leases.push_back(std::make_unique<DelegateLease>(row));
}

// The cancels come as the pause ends, and then the delegates go.
void RepeaterGuard::finish()
{
    const DelegateLease::List leases = std::exchange(m_leases, {});
    const std::unique_ptr<Scene::CancelPause> pause = std::move(m_pause);
    DelegateLease::prepareHandlers(leases);
}

} // namespace touchstage
