#include "stage.h"

#include "explain/contestreport.h"
#include "explain/routereport.h"
#include "input/windowinput.h"
#include "items/itemtree.h"
#include "items/looks.h"
#include "items/survives.h"
#include "mirror/mirror.h"
#include "misuse.h"
#include "modal/modalstack.h"
#include "modal/stagelookup.h"
#include "qt/destruction.h"
#include "stage/stagehost.h"
#include "stage/stockitems.h"
#include "stage/stocksearch.h"
#include "touchlayer.h"

#include <touchstage/stagerouter.h>

#include <QtCore/QLoggingCategory>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

Q_LOGGING_CATEGORY(routing, "touchstage.routing", QtWarningMsg)

static_assert(int(CancelReason::ModalOpened) == Stage::ModalOpened
              && int(CancelReason::Requested) == Stage::Requested);

void (*windowObserver)(QQuickWindow &) = nullptr;

void shutOut(StageHost &host, QQuickItem *subtree)
{
    if (WindowStack *stages = WindowStack::find(host.stage()->window()))
        Q_EMIT stages->shutOut(host, subtree);
}

// The subtree may hold that Stage, or be in it.
void cancelWithin(QQuickItem *subtree, StageHost &host)
{
    if (isWithin(subtree, &host)) {
        survives(
            &host, [&] { host.router().cancelTouches(); }, [&] { shutOut(host, host.stage()); });
    } else if (const Node *node = mirror::nodeOf(subtree)) {
        host.router().cancelTouches(node);
    }
}

} // namespace

Router *routerOf(const QQuickItem *item)
{
    StageHost *host = StageHost::of(item);
    TouchLayer::admitNewcomers();
    return host ? &host->router() : nullptr;
}

Stage::Stage()
{
    setClip(true);
    auto *host = new StageHost(this);
    m_modals = new ModalStack(*host);
    host->update();
    m_host = host;
    connect(m_host, &StageHost::aboutToRoute, this, &Stage::prepareToRoute);
    connect(m_modals, &ModalStack::changed, this, &Stage::noteModals);
    m_contests = new ContestReport(*m_host);
    connect(m_contests, &ContestReport::decided, this,
            [this](const RouteValue &route, const QString &sentence) {
                if (!sentence.isEmpty())
                    qCDebug(routing).noquote() << sentence;
                if (!m_retired)
                    Q_EMIT decided(route);
            });
    router().setCancelObserver([this](const Receiver &holder, const Touch &touch) {
        qCDebug(routing).noquote()
            << QStringLiteral("%1 lost press %2: %3.")
                   .arg(describe(objectOf(*m_modals, &holder)), QString::number(touch.id),
                        QLatin1String(nameOf(touch.cancelReason)));
    });
}

Stage::~Stage()
{
    router().setCancelObserver({});
    m_contests->setObserved(false);
    m_modals->disconnect(this);
    disconnect(m_keyboardWatch);
    // Its last cancels run handlers, which may still read this Stage's properties.
    m_host->beginDestruction();
    m_modals->dismantle();
    m_host->releaseNodes();
    delete m_modals;
    delete m_host;
    m_host = nullptr;
}

Stage *Stage::of(const QObject *object)
{
    const StageHost *host = hostFor(const_cast<QObject *>(object));
    return host ? static_cast<Stage *>(host->stage()) : nullptr;
}

void Stage::setWindowObserver(void (*observer)(QQuickWindow &))
{
    windowObserver = observer;
}

Router &Stage::router() const
{
    return m_host->router();
}

QQmlListProperty<QObject> Stage::contentData() const
{
    return m_host->content()->data();
}

QQuickItem *Stage::contentItem() const
{
    return m_host->content();
}

int Stage::modalDepth() const
{
    return m_modals->depth();
}

QQuickItem *Stage::topModal() const
{
    return m_modals->topModal();
}

void Stage::noteModals()
{
    if (std::exchange(m_modalDepth, modalDepth()) != modalDepth()
        && !survives(this, [&] { Q_EMIT modalDepthChanged(); }))
        return;
    if (std::exchange(m_topModal, topModal()) != topModal())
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
    if (m_host && std::exchange(m_scrollFocus, scrollFocus()) != scrollFocus())
        Q_EMIT scrollFocusChanged();
}

bool Stage::coversWindow() const
{
    return m_modals->coversWindow();
}

void Stage::setCoversWindow(bool covers)
{
    if (covers == coversWindow())
        return;
    m_modals->setCoversWindow(covers);
    Q_EMIT coversWindowChanged();
}

bool Stage::sealsPopups() const
{
    return m_modals->sealsPopups();
}

void Stage::setSealsPopups(bool seals)
{
    if (seals == sealsPopups())
        return;
    m_modals->setSealsPopups(seals);
    Q_EMIT sealsPopupsChanged();
}

void Stage::setBottomInset(qreal inset)
{
    if (!(inset >= 0)) {
        qmlWarning(this) << "bottomInset must be 0 or more, not " << inset;
        inset = 0;
    }
    m_givenInset = inset;
    updateInset();
}

void Stage::resetBottomInset()
{
    m_givenInset.reset();
    updateInset();
}

// A keyboard that floats, or is somewhere else in the window, takes no room from the bottom.
void Stage::updateInset()
{
    const WindowStack *stages = WindowStack::find(window());
    const qreal inset = m_givenInset.value_or(stages ? stages->keyboard().overlapWith(*this) : 0);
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
    QQuickItem *outermost = !item || encloses(item, this) ? this : item;
    const WindowStack *stages = WindowStack::find(window());
    const StageHost::Hosts hosts = stages ? stages->hosts() : StageHost::Hosts{m_host};
    for (const QPointer<QQuickItem> &subtree : withItsPopups(outermost)) {
        for (const QPointer<StageHost> &host : hosts) {
            if (subtree && host && !survives(this, [&] { cancelWithin(subtree, *host); }))
                return;
        }
        if (subtree && !survives(this, [&] { shutOut(*m_host, subtree); }))
            return;
    }
}

void Stage::invalidate(QQuickItem *item)
{
    mirror::invalidate(item && item != this ? item : m_host->routeEnd());
}

RouteValue Stage::explain(qreal x, qreal y) const
{
    TouchLayer::admitNewcomers();
    const QPointF scenePosition = mapToScene({x, y});
    StockList stock;
    Route route;
    route.position = {x, y};
    route.modal = router().scene().topModal();
    if (m_host->spans(scenePosition)) {
        std::optional<HitMask::Suspension> unmasked;
        if (m_host->delivery())
            unmasked.emplace(WindowInput::of(*window()).presses().mask());
        listEverything(stock, *m_host, scenePosition);
        route = m_host->routing().explain({x, y}, stock.foreign());
    }
    // Step 1 then hears only what comes to the Stage.
    if (!coversWindow() && !m_modals->isSealed()) {
        std::stable_partition(
            route.entries.begin(), route.entries.end(), [](const Route::Entry &entry) {
                const auto *thing = dynamic_cast<const Foreign *>(entry.subject.get());
                return thing && thing->ahead;
            });
    }
    return RouteReport(*m_modals, route, RouteReport::Tense::Would).toValue();
}

void Stage::connectNotify(const QMetaMethod &signal)
{
    if (signal == QMetaMethod::fromSignal(&Stage::routed)
        || signal == QMetaMethod::fromSignal(&Stage::decided))
        m_hasHadObserver = true;
}

void Stage::prepareToRoute()
{
    TouchLayer::admitNewcomers();
    static const QMetaMethod routedSignal = QMetaMethod::fromSignal(&Stage::routed);
    static const QMetaMethod decidedSignal = QMetaMethod::fromSignal(&Stage::decided);
    const bool observed =
        (m_hasHadObserver && (isSignalConnected(routedSignal) || isSignalConnected(decidedSignal)))
        || routing().isDebugEnabled();
    m_contests->setObserved(observed && !m_host->isBeingDestroyed());
    if (observed && !m_host->isObserved())
        m_host->setRouteObserver([this](const Route &route) { report(route); });
    else if (!observed && m_host->isObserved())
        m_host->setRouteObserver({});
    if (observed || !router().beforeStage().processors().empty())
        m_modals->listenToWindow();
}

void Stage::report(const Route &route)
{
    const RouteValue value = RouteReport(*m_modals, route, RouteReport::Tense::Did).toValue();
    qCDebug(routing).noquote() << value.text();
    // A handler's event loop can bring a press between destroy() and the deletion.
    if (m_retired)
        return;
    survives(
        this, [&] { Q_EMIT routed(value); }, [&] { m_contests->follow(value); });
}

void Stage::retire()
{
    m_retired = true;
    callIfItSurvives(this, [this] { m_retired = false; });
}

void Stage::componentComplete()
{
    QQuickItem::componentComplete();
    m_host->noteStageComplete();
    callBeforeDestruction(this, SLOT(retire()));
    warnOfBadShape(this);
    warnOfBadScale(this);
    TouchLayer::admitNewcomers();
    if (qEnvironmentVariableIntValue("TOUCHSTAGE_INSPECT")) {
        createLook(QStringLiteral("parts/AutomaticInspector.qml"), this,
                   {{QStringLiteral("parent"), QVariant::fromValue(m_modals->topItem())}});
    }
}

void Stage::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (!m_host)
        return;
    if (change == ItemChildAddedChange)
        m_host->content()->adopt(data.item);
    else if (change == ItemSceneChange)
        enter(data.window);
    else if (change == ItemVisibleHasChanged || change == ItemEnabledHasChanged)
        m_host->update();
}

void Stage::enter(QQuickWindow *window)
{
    m_host->setDelivery(nullptr);
    disconnect(m_keyboardWatch);
    // The last cancels of a dying Stage run handlers, and those may move it.
    if (window && !m_host->isBeingDestroyed()) {
        WindowStack &stages = WindowInput::of(*window).stages();
        stages.add(*m_modals);
        m_keyboardWatch =
            connect(&stages.keyboard(), &KeyboardWatch::moved, this, &Stage::updateInset);
        if (windowObserver)
            windowObserver(*window);
    }
}

void Stage::geometryChange(const QRectF &now, const QRectF &before)
{
    m_host->update();
    QQuickItem::geometryChange(now, before);
    updateInset();
}

} // namespace touchstage
