#include "stage.h"

#include "delivery/bridge.h"
#include "delivery/modalhost.h"
#include "delivery/stockitems.h"
#include "delivery/stocksearch.h"
#include "delivery/windowhook.h"
#include "explain/routereport.h"
#include "items/itemtree.h"
#include "items/lifeline.h"
#include "items/looks.h"
#include "mirror/mirror.h"
#include "misuse.h"
#include "touchlayer.h"

#include <touchstage/stagerouter.h>

#include <QtCore/QLoggingCategory>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

Q_LOGGING_CATEGORY(routing, "touchstage.routing", QtWarningMsg)

static_assert(int(CancelReason::ModalOpened) == Stage::ModalOpened
              && int(CancelReason::Requested) == Stage::Requested);

} // namespace

Router *routerOf(const QQuickItem *item)
{
    Bridge *bridge = Bridge::of(item);
    TouchLayer::admitNewcomers();
    return bridge ? &bridge->router() : nullptr;
}

Stage::Stage()
{
    setClip(true);
    m_bridge = new Bridge(this);
    connect(m_bridge, &Bridge::aboutToRoute, this, &Stage::prepareToRoute);
    connect(&m_bridge->modals(), &ModalHost::changed, this, &Stage::noteModals);
    router().setCancelObserver([this](const Receiver &holder, const Touch &touch) {
        qCDebug(routing).noquote()
            << QStringLiteral("%1 lost press %2: %3.")
                   .arg(describe(objectOf(*m_bridge, &holder)), QString::number(touch.id),
                        QLatin1String(nameOf(touch.cancelReason)));
    });
}

Stage::~Stage()
{
    router().setCancelObserver({});
    m_bridge->modals().disconnect(this);
    // Its last cancels run handlers, which may still read this Stage's properties.
    delete m_bridge;
    m_bridge = nullptr;
}

Stage *Stage::of(const QObject *object)
{
    const Bridge *bridge = Bridge::of(itemOf(const_cast<QObject *>(object)));
    return bridge ? static_cast<Stage *>(bridge->stage()) : nullptr;
}

Router &Stage::router() const
{
    return m_bridge->router();
}

QQmlListProperty<QObject> Stage::contentData() const
{
    return m_bridge->contentGate()->inner()->data();
}

QQuickItem *Stage::contentItem() const
{
    return m_bridge->contentGate()->inner();
}

int Stage::modalDepth() const
{
    return m_bridge->modals().depth();
}

QQuickItem *Stage::topModal() const
{
    return m_bridge->modals().topModal();
}

void Stage::noteModals()
{
    const QPointer<Stage> alive = this;
    if (std::exchange(m_modalDepth, modalDepth()) != modalDepth())
        Q_EMIT modalDepthChanged();
    if (alive && std::exchange(m_topModal, topModal()) != topModal())
        Q_EMIT topModalChanged();
}

Actor *Stage::scrollFocus() const
{
    return qobject_cast<Actor *>(itemOf(router().scene().scrollFocus()));
}

void Stage::setScrollFocus(Actor *actor)
{
    if (actor && Stage::of(actor) != this)
        qmlWarning(this) << "scrollFocus must be an Actor in this Stage";
    if (router().scene().setScrollFocus(actor ? &actor->node() : nullptr) && actor) {
        // The scene takes the focus from an Actor that could not hear the wheel.
        m_scrollFocusWatch = std::make_unique<QObject>();
        const auto note = [this] { noteScrollFocus(); };
        for (const auto signal : {&Actor::visibleChanged, &Actor::enabledChanged})
            connect(actor, signal, m_scrollFocusWatch.get(), note);
        connect(actor, &Actor::parentChanged, m_scrollFocusWatch.get(), note);
        connect(actor, &Actor::destroyed, m_scrollFocusWatch.get(), note);
    }
    noteScrollFocus();
}

void Stage::noteScrollFocus()
{
    if (m_bridge && std::exchange(m_scrollFocus, scrollFocus()) != scrollFocus())
        Q_EMIT scrollFocusChanged();
}

bool Stage::coversWindow() const
{
    return m_bridge->modals().coversWindow();
}

void Stage::setCoversWindow(bool covers)
{
    if (covers == coversWindow())
        return;
    m_bridge->modals().setCoversWindow(covers);
    Q_EMIT coversWindowChanged();
}

bool Stage::sealsPopups() const
{
    return m_bridge->modals().sealsPopups();
}

void Stage::setSealsPopups(bool seals)
{
    if (seals == sealsPopups())
        return;
    m_bridge->modals().setSealsPopups(seals);
    Q_EMIT sealsPopupsChanged();
}

void Stage::setBottomInset(qreal inset)
{
    if (!(inset >= 0)) {
        qmlWarning(this) << "bottomInset must be 0 or more, not " << inset;
        inset = 0;
    }
    if (std::exchange(m_bottomInset, inset) != inset)
        Q_EMIT bottomInsetChanged();
}

Actor *Stage::hit(qreal x, qreal y, bool touchable) const
{
    const bool inside = contains({x, y}) || (coversWindow() && topModal());
    const HitMode mode = touchable ? HitMode::Touchable : HitMode::Visible;
    return inside ? qobject_cast<Actor *>(itemOf(router().scene().hit({x, y}, mode))) : nullptr;
}

void Stage::cancelTouches(QQuickItem *item)
{
    const bool all = !item || encloses(item, this);
    const QPointer<Stage> alive = this;
    const QPointer<QQuickItem> subtree = all ? this : item;
    if (const Node *node = all ? &router().scene().root() : mirror::nodeOf(item))
        router().cancelTouches(node);
    if (alive && subtree)
        m_bridge->cancelStockGestures(subtree);
}

void Stage::invalidate(QQuickItem *item)
{
    mirror::invalidate(item && item != this ? item : m_bridge->floor());
}

QJSValue Stage::explain(qreal x, qreal y) const
{
    TouchLayer::admitNewcomers();
    const QPointF scenePosition = mapToScene({x, y});
    StockList stock;
    StockList above;
    Route route;
    route.position = {x, y};
    route.modal = router().scene().topModal();
    if (m_bridge->spans(scenePosition)) {
        const auto list = [&] {
            listEverything(stock, *m_bridge, scenePosition);
            listAbove(above, *m_bridge, scenePosition);
        };
        m_bridge->hook() ? m_bridge->hook()->presses().unveiled(list) : list();
        route = m_bridge->routing().explain({x, y}, stock.foreign());
    }
    auto place = route.entries.begin();
    for (Foreign *thing : above.foreign()) {
        if (thing->listed)
            place = route.entries.insert(place, {thing->step, thing, thing->state}) + 1;
    }
    return RouteReport(*m_bridge, route, RouteReport::Tense::Would).toScriptValue();
}

void Stage::prepareToRoute()
{
    TouchLayer::admitNewcomers();
    static const QMetaMethod routedSignal = QMetaMethod::fromSignal(&Stage::routed);
    const bool observed = isSignalConnected(routedSignal) || routing().isDebugEnabled();
    if (observed && !m_bridge->isObserved())
        m_bridge->setRouteObserver([this](const Route &route) { report(route); });
    else if (!observed && m_bridge->isObserved())
        m_bridge->setRouteObserver({});
}

void Stage::report(const Route &route)
{
    const RouteReport report(*m_bridge, route, RouteReport::Tense::Did);
    qCDebug(routing).noquote() << report.text();
    // A handler's event loop can bring a press between destroy() and the deletion.
    if (!m_retired)
        Q_EMIT routed(report.toScriptValue());
}

void Stage::retire()
{
    m_retired = true;
    callIfItSurvives(this, [this] { m_retired = false; });
}

void Stage::componentComplete()
{
    QQuickItem::componentComplete();
    callBeforeDestruction(this, SLOT(retire()));
    warnOfBadShape(this);
    warnOfBadScale(this);
    TouchLayer::admitNewcomers();
    if (qEnvironmentVariableIntValue("TOUCHSTAGE_INSPECT")) {
        createLook(
            QStringLiteral("StageInspector.qml"), this,
            {{QStringLiteral("parent"), QVariant::fromValue<QQuickItem *>(m_bridge->deck())}});
    }
}

void Stage::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (!m_bridge)
        return;
    if (change == ItemChildAddedChange)
        m_bridge->contentGate()->inner()->adopt(data.item);
    else if (change == ItemSceneChange)
        m_bridge->setWindow(data.window);
    else if (change == ItemVisibleHasChanged || change == ItemEnabledHasChanged)
        m_bridge->update();
}

void Stage::geometryChange(const QRectF &now, const QRectF &before)
{
    m_bridge->update();
    QQuickItem::geometryChange(now, before);
}

} // namespace touchstage
