#include "outsidetap.h"

#include "modal/cover.h"
#include "modal/stagelookup.h"

namespace touchstage {

OutsideTap::OutsideTap(QQuickItem *dialog, std::function<void()> tapped)
    : m_dialog(dialog), m_tapped(std::move(tapped))
{
    if (StageHost *host = hostFor(dialog))
        host->router().beforeStage().add(*this);
}

void OutsideTap::hear(Event &event)
{
    // A popup that the press closes is gone by the release.
    if (event.type == EventType::TouchDown && isOutside(event.touch.position))
        m_fingers.append(event.touch.id);
    const bool ends = event.type == EventType::TouchUp || event.type == EventType::TouchCanceled;
    // The call may destroy this processor, so it runs on a copy.
    if (ends && m_fingers.removeOne(event.touch.id) && event.type == EventType::TouchUp
        && isOutside(event.touch.position))
        std::function<void()>{m_tapped}();
}

bool OutsideTap::isOutside(QPointF stagePoint) const
{
    const StageHost *host = hostFor(m_dialog);
    const WindowStack *stages = WindowStack::find(m_dialog->window());
    if (!host || !stages)
        return false;
    const QPointF point = host->stage()->mapToScene(stagePoint);
    return !stages->isBlocked(m_dialog) && !m_dialog->contains(m_dialog->mapFromScene(point))
           && (popupItemAround(m_dialog) || !claimsPressAt(*stages, point));
}

} // namespace touchstage
