#include "outsidetap.h"

#include "modal/modalstack.h"
#include "stage/stagehost.h"
#include "stage/stocksearch.h"

#include <algorithm>

namespace touchstage {

OutsideTap::OutsideTap(QQuickItem *dialog, std::function<void()> tapped)
    : m_dialog(dialog), m_tapped(std::move(tapped))
{
    if (StageHost *host = StageHost::of(dialog))
        host->router().beforeStage().add(*this);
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
    const StageHost *host = StageHost::of(m_dialog);
    if (!host || ModalStack::of(m_dialog)->blocks(m_dialog)
        || m_dialog->contains(m_dialog->mapFromItem(host->stage(), stagePoint)))
        return false;
    const Items there = itemsAt(host->modalRoot(), host->stage()->mapToScene(stagePoint));
    return std::none_of(there.begin(), there.end(), [this](const QQuickItem *item) {
        return ModalStack::of(m_dialog)->isInForeground(item);
    });
}

} // namespace touchstage
