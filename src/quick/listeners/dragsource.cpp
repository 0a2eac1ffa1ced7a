#include "dragsource.h"

#include "dragproxy.h"
#include "dropsearch.h"
#include "items/scriptreference.h"
#include "items/survives.h"
#include "mirror/mirror.h"
#include "qt/rows/delegatelease.h"
#include "qt/rows/rowpin.h"
#include "qt/scrollviews.h"
#include "stage/stagehost.h"
#include "types/stage.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// In milliseconds.
constexpr qint64 lookInterval = 16;
constexpr qint64 restBeforeScrolling = 150;

} // namespace

// Cancels every drag of a Stage, before anybody else can take the key.
class DragSource::EscapeKey : public Processor
{
public:
    explicit EscapeKey(Router &router) : m_router(&router)
    {
        router.beforeStage().insert(0, *this);
    }

    bool mayTakePresses() const override { return false; }
    void hear(Event &event) override
    {
        if (event.type != EventType::KeyDown || event.key.code != Qt::Key_Escape || !m_router)
            return;
        event.cancel();
        const auto drags = [](const Receiver &receiver) {
            const auto *source = qobject_cast<DragSource *>(representedBy(&receiver));
            return source && source->isDragging();
        };
        m_router->cancelTouches(drags, CancelReason::Requested);
    }

private:
    Handle<Router> m_router;
};

// From dragStarted to finished. Whoever runs a handler holds on to it meanwhile.
struct DragSource::Drag
{
    /// Takes away all that the user sees of it.
    void hide()
    {
        timer.stop();
        escapeKey.reset();
        std::exchange(proxy, nullptr).reset();
        setScrolled(nullptr);
    }

    void setScrolled(QQuickItem *view)
    {
        if (view != scrolled)
            finishScrolling(std::exchange(scrolled, view));
    }

    // So that the handlers of its end may remove the source's row, and the later ones still run.
    DelegateLease::List leases;
    DragSession session;
    QPointer<QQuickItem> scrolled;
    QPointer<Stage> stage;
    std::unique_ptr<DragProxy> proxy;
    std::unique_ptr<EscapeKey> escapeKey;
    ClockTimer timer;
    Touch touch;
    Handle<Node> pressed;
    QPointF restingPlace; // in the window
    qint64 restingSince = 0;
    qint64 lastLook = 0;
    bool hasTravelled = false;
    bool owesStop = false;
};

DragSource::DragSource() = default;

DragSource::~DragSource() = default;

void DragSource::setPayload(const QJSValue &payload)
{
    if (!std::exchange(m_payload, payload).strictlyEquals(payload))
        Q_EMIT payloadChanged();
}

void DragSource::setProxy(QQmlComponent *proxy)
{
    m_proxyReference = scriptReferenceTo(proxy);
    if (std::exchange(m_proxy, proxy) != proxy)
        Q_EMIT proxyChanged();
}

// Runs a step that may call a handler. Returns whether the same drag is still going on.
template<typename Step>
bool DragSource::goesOnAfter(Step step)
{
    const std::shared_ptr<Drag> drag = m_drag;
    return survives(this, step) && m_drag == drag && !drag->session.hasEnded() && drag->stage;
}

void DragSource::report(Report report, Event &event)
{
    const std::shared_ptr<Drag> drag = m_drag;
    if (report == Report::Started)
        return start(event);
    if (report == Report::Stopped && drag)
        return drop(event);
    if (report == Report::Dragged && drag) {
        drag->touch = event.touch;
        if (goesOnAfter([&] { DragListener::report(report, event); }))
            follow();
        return;
    }
    // A drag that starts in the handlers of the last one's end must wait for its `finished`.
    const bool ends = report == Report::DraggingChanged && drag;
    if (ends && drag->leases.empty() && event.touch.cancelReason != CancelReason::Removed)
        drag->leases = DelegateLease::around(this);
    if (!ends
        || survives(
            this, [&] { drag->hide(); }, [&] { drag->session.cancel(); },
            [&] { DelegateLease::prepareHandlers(drag->leases); },
            [&] { isDragging() ? finish() : void(); }))
        DragListener::report(report, event);
}

void DragSource::start(Event &event)
{
    const auto drag = m_drag = std::make_shared<Drag>();
    drag->stage = Stage::of(this);
    drag->touch = event.touch;
    drag->pressed = event.target;
    m_rowPin = RowPin::create(*this);
    // That handler may choose what is dragged.
    if (!goesOnAfter([&] { DragListener::report(Report::Started, event); }))
        return;
    drag->session.payload = QVariant::fromValue(m_payload);
    drag->session.keys = m_keys;
    drag->escapeKey = std::make_unique<EscapeKey>(drag->stage->router());
    drag->restingPlace = drag->stage->mapToScene(event.touch.start);
    drag->restingSince = drag->lastLook = clockOf(this).now();
    drag->timer.start(clockOf(this), lookInterval, [this] { tick(); });

    std::unique_ptr<DragProxy> proxy;
    if (m_proxy && !goesOnAfter([&] { proxy = DragProxy::create(*m_proxy, *this, *drag->stage); }))
        return;
    drag->proxy = std::move(proxy);
    // A drag that starts with a move is told of that move next.
    if (holdsToDrag())
        follow();
}

// Returns whether the drag is still going on.
bool DragSource::follow()
{
    const std::shared_ptr<Drag> drag = m_drag;
    const QPointF place = drag->stage->mapToScene(drag->touch.position);
    if (QLineF(place, drag->restingPlace).length() > platformThresholds(drag->touch).slop) {
        drag->restingPlace = place;
        drag->restingSince = clockOf(this).now();
        drag->hasTravelled = true;
    }
    drag->session.carried = target() ? &mirror::pin(target()) : nullptr;
    return (!drag->proxy
            || goesOnAfter([&] { drag->proxy->centerOn(*drag->stage, drag->touch.position); }))
           && goesOnAfter([&] { moveSession(drag->session, *drag->stage, drag->touch); });
}

// Nothing tells of every change under a resting finger, so it looks again at each frame's time.
void DragSource::tick()
{
    const std::shared_ptr<Drag> drag = m_drag;
    QQuickWindow *window = drag->stage ? drag->stage->window() : nullptr;
    if (!window)
        return;
    WindowClock &clock = WindowClock::of(window);
    drag->timer.start(clock, lookInterval, [this] { tick(); });
    const qint64 now = clock.now();
    const qreal seconds = qreal(now - std::exchange(drag->lastLook, now)) / 1000;
    if (seconds <= 0)
        return;
    const bool rests = now - drag->restingSince >= restBeforeScrolling;
    drag->touch.delta = {};
    if (rests)
        drag->touch.velocity = {};
    const auto scroll = [&] {
        const QPointF place = drag->stage->mapToScene(drag->touch.position);
        drag->setScrolled(rests && drag->hasTravelled
                              ? scrollAtEdge(drag->session, *window, place, seconds)
                              : nullptr);
    };
    if (goesOnAfter(scroll) && goesOnAfter([&] { moveTarget(drag->touch); }))
        follow();
}

void DragSource::drop(Event &event)
{
    const std::shared_ptr<Drag> drag = m_drag;
    drag->touch = event.touch;
    drag->owesStop = true;
    drag->timer.stop();
    drag->leases = DelegateLease::around(this);
    survives(
        this,
        [&] {
            if (goesOnAfter([&] { moveTarget(drag->touch); }))
                follow();
        },
        [&] { drag->hide(); }, [&] { drag->session.drop(); }, [&] { reportStop(); });
}

// The target stays where a handler of the drop has put it.
void DragSource::reportStop()
{
    if (!m_drag || !std::exchange(m_drag->owesStop, false))
        return;
    DelegateLease::prepareHandlers(m_drag->leases);
    Event event(EventType::TouchUp, m_drag->touch);
    event.target = m_drag->pressed;
    tell(&DragListener::dragStopped, event);
}

// A handler of the drop often removes the source, whose own handlers cannot run after this.
void DragSource::aboutToRetire()
{
    const std::shared_ptr<Drag> drag = m_drag;
    if (drag && (drag->owesStop || drag->session.hasEnded()))
        survives(
            this, [&] { drag->hide(); }, [&] { drag->session.cancel(); }, [&] { reportStop(); },
            [&] { finish(); });
}

void DragSource::finish()
{
    const std::shared_ptr<Drag> drag = std::exchange(m_drag, nullptr);
    if (!drag)
        return;
    m_rowPin.reset();
    DelegateLease::prepareHandlers(drag->leases);
    const Node *node = drag->session.droppedOn();
    const bool isRoot = node && node->scene() && !node->parent();
    const StageHost *host = isRoot ? StageHost::of(drag->stage) : nullptr;
    Q_EMIT finished(host ? host->stage() : itemOf(node));
}

} // namespace touchstage
