#include "hoverrelay.h"

#include "bridge.h"
#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "pressoffer.h"
#include "stocksearch.h"
#include "windowhook.h"

#include <QtCore/QCoreApplication>
#include <QtGui/QCursor>

#include <algorithm>

namespace touchstage {

void HoverRelay::move(const QPointerEvent &event)
{
    m_pointer = touchOf(event, event.points().first());
    route(Cause::Move);
}

void HoverRelay::follow(const QPointerEvent &event)
{
    if (m_pointer && event.deviceType() == m_pointer->deviceType)
        m_pointer->position = event.points().first().scenePosition();
}

void HoverRelay::leave()
{
    m_pointer.reset();
    route(Cause::Move);
}

void HoverRelay::refresh()
{
    if (m_pointer)
        route(Cause::Refresh);
}

void HoverRelay::route(Cause cause)
{
    const std::optional<Touch> pointer = m_pointer;
    bool taken = false;
    for (const QPointer<Bridge> &bridge : m_hook.bridgesFromTop()) {
        if (!bridge)
            continue;
        Router &router = bridge->router();
        const bool tookHover =
            pointer && cause == Cause::Refresh
            && bridge->takesHoverAt(bridge->probe()->mapFromScene(pointer->position));
        bridge->setTakesHoverAt({});
        if (!pointer || taken || !bridge->spans(pointer->position)) {
            router.mouseLeave();
            continue;
        }

        Touch touch = *pointer;
        touch.position = bridge->stage()->mapFromScene(pointer->position);
        QQuickItem *top = nullptr;
        if (router.hovered() || hasStake(router, touch.position)
            || !router.beforeStage().processors().empty()) {
            top = topStockHoverAt(*bridge, m_hook.root(), pointer->position);
        }
        if (top && !bridge->encloses(top) && !isBeneath(top, bridge->probe())) {
            router.mouseLeave();
            continue;
        }

        const StockItem stock(top);
        const Foreign *over = bridge->encloses(top) ? &stock : nullptr;
        if (cause == Cause::Move) {
            taken = HostedRouting(router).mouseMove(touch, over);
        } else {
            const Handle<Node> before = router.hovered();
            HostedRouting(router).refreshHover(over, touch.position);
            taken = bridge && tookHover && before && before == router.hovered();
        }
        if (!bridge || !taken)
            continue;
        const QQuickItem *hovered = itemOf(router.hovered());
        bridge->setTakesHoverAt(pointer->position);
        // Qt finds the cursor's shape by itself, except inside a group.
        if (hovered && isInActorGroup(hovered))
            bridge->probe()->setCursor(hovered->cursor());
        else
            bridge->probe()->unsetCursor();
    }
}

void HoverRelay::refreshStockItems()
{
    refresh();
    if (!m_pointer)
        return;
    const QPointF position = m_pointer->position;
    QEnterEvent enter(position, position, m_hook.window().mapToGlobal(position));
    QCoreApplication::sendEvent(&m_hook.window(), &enter);
}

} // namespace touchstage
