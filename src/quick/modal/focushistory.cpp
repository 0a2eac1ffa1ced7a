#include "focushistory.h"

#include "items/itemtree.h"
#include "modallevel.h"
#include "qt/controls/popups.h"

#include <algorithm>

namespace touchstage {

FocusHistory::FocusHistory(QQuickWindow &window, Test isBlocked)
    : m_window(window), m_isBlocked(std::move(isBlocked))
{
    connect(&window, &QQuickWindow::activeFocusItemChanged, this, &FocusHistory::note);
    note();
}

void FocusHistory::note()
{
    QQuickItem *focus = m_window.contentItem() ? m_window.activeFocusItem() : nullptr;
    if (!focus || !focus->parentItem() || qobject_cast<Frame *>(focus) || m_isBlocked(focus))
        return;
    const QQuickItem *place = popupItemAround(focus);
    if (!place)
        place = ModalLevel::around(focus);
    // Qt passes through an ApplicationWindow's content item as it moves the focus.
    if (isNowhere(focus) || (!place && focus->isFocusScope() && !focus->parentItem()->parentItem()))
        return;
    // Qt may hand it back to a dialog that has closed since.
    if (!place && !focus->isVisible())
        return;
    const auto isOutdated = [place](const Visit &visit) {
        return visit.place == place || !visit.item || !visit.item->isVisible();
    };
    m_visits.erase(std::remove_if(m_visits.begin(), m_visits.end(), isOutdated), m_visits.end());
    m_visits.push_back({focus, place});
}

QQuickItem *FocusHistory::latest(const Test &usable) const
{
    const auto found = std::find_if(m_visits.rbegin(), m_visits.rend(), [&](const Visit &visit) {
        return visit.item && usable(visit.item);
    });
    return found == m_visits.rend() ? nullptr : found->item.data();
}

bool FocusHistory::isNowhere(const QQuickItem *focus) const
{
    return focus == m_window.contentItem()
           || focus == m_window.property("contentItem").value<QQuickItem *>();
}

bool FocusHistory::hasLostLatest() const
{
    return !m_visits.empty() && m_visits.back().place
           && (!m_visits.back().item || !m_visits.back().item->isVisible());
}

} // namespace touchstage
