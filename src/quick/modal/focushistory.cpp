#include "focushistory.h"

#include "mirror/mirror.h"
#include "modallevel.h"
#include "qt/controls/popups.h"

#include <algorithm>

namespace touchstage {

void FocusHistory::note(QQuickItem *focus)
{
    if (!focus || qobject_cast<Frame *>(focus))
        return;
    const QQuickItem *popup = popupItemAround(focus);
    const QQuickItem *stacked = popup ? popup : ModalLevel::around(focus);
    const QQuickItem *window = mirror::windowAround(focus);
    const QQuickItem *place = window ? window : stacked;
    if (!stacked && !focus->isVisible())
        return;
    while (hasLostLatest())
        m_visits.pop_back();
    m_visits.removeIf([place](const Visit &visit) {
        return visit.place == place || (visit.place && !visit.item);
    });
    m_visits.append({focus, place, stacked != nullptr});
}

void FocusHistory::forget(const QQuickItem *dialog)
{
    m_visits.removeIf([dialog](const Visit &visit) { return visit.place == dialog; });
}

QQuickItem *FocusHistory::latest(const std::function<bool(QQuickItem *)> &passes) const
{
    const auto found = std::find_if(m_visits.rbegin(), m_visits.rend(), [&](const Visit &visit) {
        return visit.item && passes(visit.item);
    });
    return found == m_visits.rend() ? nullptr : found->item.data();
}

bool FocusHistory::hasWayBack() const
{
    const auto found = std::find_if(m_visits.rbegin(), m_visits.rend(),
                                    [](const Visit &visit) { return !visit.isStacked; });
    return found != m_visits.rend() && found->isVisible();
}

} // namespace touchstage
