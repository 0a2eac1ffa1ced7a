#include "outsidetap.h"

#include "delivery/bridge.h"
#include "delivery/modalhost.h"
#include "delivery/stocksearch.h"

#include <algorithm>

namespace touchstage {

OutsideTap::OutsideTap(QQuickItem *dialog, std::function<void()> tapped)
    : m_dialog(dialog), m_tapped(std::move(tapped))
{
    if (Bridge *bridge = Bridge::of(dialog))
        bridge->router().beforeStage().add(*this);
}

void OutsideTap::hear(Event &event)
{
    // The call may destroy this processor, so it runs on a copy.
    if (event.type == EventType::TouchUp && isOutside(event.touch.start)
        && isOutside(event.touch.position))
        std::function<void()>{m_tapped}();
}

bool OutsideTap::isOutside(QPointF stagePoint) const
{
    const Bridge *bridge = Bridge::of(m_dialog);
    if (!bridge || bridge->modals().blocks(m_dialog)
        || m_dialog->contains(m_dialog->mapFromItem(bridge->stage(), stagePoint)))
        return false;
    const Items there = itemsAt(bridge->deck(), bridge->stage()->mapToScene(stagePoint));
    return std::none_of(there.begin(), there.end(), [bridge](const QQuickItem *item) {
        return bridge->modals().isInForeground(item);
    });
}

} // namespace touchstage
