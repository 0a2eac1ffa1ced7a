#include "hoverdispatcher.h"

#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "stage/stocksearch.h"

#include <QtCore/QCoreApplication>
#include <QtGui/QCursor>

#include <algorithm>

namespace touchstage {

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
    for (const QPointer<StageHost> &host : m_stages.hostsFromTop()) {
        if (!host)
            continue;
        Router &router = host->router();
        const bool tookHover =
            pointer && cause == Cause::Refresh && host->takesHoverAt(pointer->position);
        host->setTakesHoverAt({});
        if (!pointer || taken || !host->spans(pointer->position)) {
            router.mouseLeave();
            continue;
        }

        const Touch touch = host->localize(*pointer);
        QQuickItem *top = nullptr;
        if (router.hovered() || host->hasStakeAt(touch.position)
            || !router.beforeStage().processors().empty()) {
            top = topStockHoverAt(*host, m_qt.root(), pointer->position);
        }
        if (top && !host->encloses(top) && !isBeneath(top, host->routeStart())) {
            router.mouseLeave();
            continue;
        }

        const StockItem stock(top);
        const Foreign *over = host->encloses(top) ? &stock : nullptr;
        if (cause == Cause::Move) {
            taken = host->routing().mouseMove(touch, over);
        } else {
            const Handle<Node> before = router.hovered();
            host->routing().refreshHover(over, touch.position);
            taken = host && tookHover && before && before == router.hovered();
        }
        if (!host || !taken)
            continue;
        const QQuickItem *hovered = itemOf(router.hovered());
        host->setTakesHoverAt(pointer->position);
        // Qt finds the cursor's shape by itself, except inside a group.
        if (hovered && isInActorGroup(hovered))
            host->routeStart()->setCursor(hovered->cursor());
        else
            host->routeStart()->unsetCursor();
    }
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
