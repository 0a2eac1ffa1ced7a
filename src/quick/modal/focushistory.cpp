#include "focushistory.h"

#include "mirror/mirror.h"
#include "modallevel.h"
#include "qt/controls/popups.h"

#include <algorithm>

namespace touchstage {

namespace {

const QQuickItem *focusPlaceOf(QQuickItem *item)
{
    if (const QQuickItem *window = mirror::windowAround(item))
        return window;
    if (const QQuickItem *popup = popupItemAround(item))
        return popup;
    return ModalLevel::around(item);
}

} // namespace

void FocusHistory::note(QQuickItem *focus)
{
    if (!focus || qobject_cast<Frame *>(focus))
        return;
    const QQuickItem *place = focusPlaceOf(focus);
    if (!place && !focus->isVisible())
        return;
    while (hasLostLatest())
        m_visits.pop_back();
    const auto isOutdated = [place](const Visit &visit) {
        return visit.place == place || !visit.item;
    };
    m_visits.erase(std::remove_if(m_visits.begin(), m_visits.end(), isOutdated), m_visits.end());
    m_visits.push_back({focus, place});
}

QQuickItem *FocusHistory::latest(const std::function<bool(QQuickItem *)> &passes) const
{
    const auto found = std::find_if(m_visits.rbegin(), m_visits.rend(), [&](const Visit &visit) {
        return visit.isVisible() && passes(visit.item);
    });
    return found == m_visits.rend() ? nullptr : found->item.data();
}

QQuickItem *FocusHistory::inPage() const
{
    const auto found = std::find_if(m_visits.begin(), m_visits.end(),
                                    [](const Visit &visit) { return !visit.place; });
    return found == m_visits.end() ? nullptr : found->item.data();
}

bool FocusHistory::hasLostLatest() const
{
    return !endsInPage() && !m_visits.back().isVisible();
}

} // namespace touchstage
