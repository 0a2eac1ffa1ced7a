#include "hoverdispatcher.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "modal/stagelookup.h"
#include "stage/stocksearch.h"

#include <QtCore/QCoreApplication>
#include <QtCore/QTimer>
#include <QtGui/QCursor>

#include <algorithm>

namespace touchstage {

namespace {

Qt::CursorShape shapeOf(const Node *hovered)
{
    const QQuickItem *item = itemOf(hovered);
    return item ? item->cursor().shape() : Qt::ArrowCursor;
}

} // namespace

void HoverDispatcher::move(const QPointerEvent &event)
{
    m_pointer = touchOf(event, event.points().first(), m_clock);
    route(Cause::Move);
}

void HoverDispatcher::follow(const QPointerEvent &event)
{
    if (m_pointer && event.deviceType() == m_pointer->deviceType)
        m_pointer->position = event.points().first().scenePosition();
}

void HoverDispatcher::leave()
{
    m_pointer.reset();
    route(Cause::Move);
}

void HoverDispatcher::refresh()
{
    if (m_pointer)
        route(Cause::Refresh);
}

void HoverDispatcher::route(Cause cause)
{
    const std::optional<Touch> pointer = m_pointer;
    bool taken = false;
    StageHost::Hosts hovered;
    for (const QPointer<StageHost> &host : fromTop(m_stages.hosts())) {
        if (host && (!pointer || taken)) {
            host->releaseHover();
            host->router().mouseLeave();
        } else if (host) {
            taken = routeThrough(host, *pointer, cause);
        }
        if (host && host->router().hovered())
            hovered.append(host);
    }
    m_hoveredHosts = std::move(hovered);
}

// Returns whether the Stage has taken the hover.
bool HoverDispatcher::routeThrough(const QPointer<StageHost> &host, const Touch &pointer,
                                   Cause cause)
{
    Router &router = host->router();
    const bool tookHover = cause == Cause::Refresh && host->takesHoverAt(pointer.position);
    host->releaseHover();
    const Touch touch = host->localize(pointer);
    const QPointer<RouteStart> start = host->spans(pointer.position, touch.position)
                                           ? host->routeStartAt(pointer.position)
                                           : nullptr;
    const bool cares = start
                       && (router.hovered() || host->hasReceiverAt(touch.position)
                           || !router.beforeStage().processors().empty());
    QQuickItem *top = cares ? topStockHoverAt(*host, m_qt.root(), pointer.position) : nullptr;
    const bool isOutside = top && !host->encloses(top);

    if (!start || (isOutside && !isBeneath(top, start))) {
        // The mouse is still over the Stage if a popup has come between them.
        start ? host->routing().dropHover() : router.mouseLeave();
        const bool handled =
            host && host->windowStart() && cause == Cause::Move
            && Passage(router, Event(EventType::MouseMoved, touch)).progress() == Progress::Ended;
        if (handled && host)
            host->takeHoverAt(pointer.position, host->windowStart());
        return handled;
    }

    const StockItem stock(top);
    const Foreign *over =
        top && !(isOutside && isBeneath(top, host->routeStart())) ? &stock : nullptr;
    bool taken = false;
    if (cause == Cause::Move) {
        taken = host->routing().mouseMove(touch, over);
    } else {
        const Handle<Node> before = router.hovered();
        const Qt::CursorShape shape = m_qt.window().cursor().shape();
        host->routing().refreshHover(over, touch.position);
        taken = host && tookHover && before && before == router.hovered();
        // Qt looks for the cursor's shape only when the mouse moves.
        if (host && before != router.hovered() && shapeOf(router.hovered()) != shape)
            QTimer::singleShot(0, &m_qt, [this] { refreshStockItems(); });
    }
    if (!host || !start || !taken)
        return taken;
    host->takeHoverAt(pointer.position, start);
    // Qt finds the cursor's shape by itself, except inside a group.
    if (const QQuickItem *hovered = itemOf(router.hovered()); hovered && isInActorGroup(hovered))
        start->setCursor(hovered->cursor());
    else
        start->unsetCursor();
    return true;
}

void HoverDispatcher::refreshStockItems()
{
    refresh();
    if (!m_pointer)
        return;
    const QPointF position = m_pointer->position;
    QEnterEvent enter(position, position, m_qt.window().mapToGlobal(position));
    QCoreApplication::sendEvent(&m_qt.window(), &enter);
}

} // namespace touchstage
