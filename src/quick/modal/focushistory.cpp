#include "focushistory.h"

#include "items/itemtree.h"
#include "mirror/mirror.h"
#include "modallevel.h"
#include "qt/controls/popups.h"
#include "qt/stocktypes.h"

#include <algorithm>

namespace touchstage {

namespace {

// The current page or row, if the view is one that hands the focus to that. `item` is inside it.
QQuickItem *focusedChoiceOf(const QQuickItem *view, const QQuickItem *item)
{
    if (!view->isFocusScope() || !isA(view, Stock::StackView, Stock::SwipeView, Stock::ItemView))
        return nullptr;
    auto *current = view->property("currentItem").value<QQuickItem *>();
    // A StackView may have children that are not pages, and any row of a list may have the focus.
    const bool hasTurned = isA(view, Stock::ItemView) ? view->scopedFocusItem() == current
                           : isA(view, Stock::StackView)
                               ? view->property("busy").toBool() || !item->isVisible()
                               : true;
    return hasTurned ? current : nullptr;
}

// The page or the row that a view around the item has turned to, away from the item.
QQuickItem *pageInsteadOf(const QQuickItem *item)
{
    QQuickItem *instead = nullptr;
    for (const QQuickItem *view = item->parentItem(); view; view = view->parentItem()) {
        if (QQuickItem *current = focusedChoiceOf(view, item); current && !encloses(current, item))
            instead = current;
    }
    return instead;
}

// What a focus scope around the item has chosen in its place, or null.
QQuickItem *successorOf(const QQuickItem *item)
{
    if (QQuickItem *page = pageInsteadOf(item))
        return page;
    for (const QQuickItem *outer = item; outer && outer->parentItem();
         outer = outer->parentItem()) {
        QQuickItem *chosen = outer->scopedFocusItem();
        if (chosen && chosen->isVisible() && !encloses(chosen, item) && !encloses(item, chosen)
            && !ModalLevel::around(chosen) && !popupItemAround(chosen))
            return chosen;
    }
    return nullptr;
}

} // namespace

bool FocusHistory::isShown(const QQuickItem *item)
{
    return item->isVisible() && !pageInsteadOf(item);
}

QQuickItem *FocusHistory::orSuccessor(QQuickItem *item)
{
    QQuickItem *successor = item && !isShown(item) ? successorOf(item) : nullptr;
    return successor ? successor : item;
}

void FocusHistory::followPage()
{
    for (Visit &visit : m_visits) {
        if (!visit.place)
            visit.item = orSuccessor(visit.item);
    }
}

void FocusHistory::note(QQuickItem *focus)
{
    if (!focus || qobject_cast<Frame *>(focus))
        return;
    QQuickItem *popup = popupItemAround(focus);
    const ModalLevel *level = ModalLevel::around(focus);
    const QQuickItem *stacked = popup ? popup : level;
    QQuickItem *window = mirror::windowAround(focus);
    const QQuickItem *place = window ? window : stacked;
    if (!stacked && !focus->isVisible())
        return;
    while (hasLostLatest())
        m_visits.pop_back();
    m_visits.removeIf([place](const Visit &visit) {
        return visit.place == place || (visit.place && !visit.target());
    });
    m_visits.append({focus, place, window ? window : popup});
    if (place)
        return;
    m_pageScopes.clear();
    for (QQuickItem *outer = focus->parentItem(); outer && outer->parentItem();
         outer = outer->parentItem()) {
        if (outer->isFocusScope())
            m_pageScopes.append(outer);
    }
}

void FocusHistory::forget(const QQuickItem *place)
{
    m_visits.removeIf([place](const Visit &visit) { return visit.place == place; });
}

void FocusHistory::forgetWithin(const QQuickItem *outer)
{
    const auto isWithin = [outer](const QQuickItem *item) { return encloses(outer, item); };
    m_pageScopes.removeIf(isWithin);
    for (Visit &visit : m_visits) {
        if (isWithin(visit.item))
            visit.item = nullptr;
    }
}

QQuickItem *FocusHistory::latest(const std::function<bool(QQuickItem *)> &passes) const
{
    const auto found = std::find_if(m_visits.rbegin(), m_visits.rend(), [&](const Visit &visit) {
        return visit.target() && passes(visit.target());
    });
    return found == m_visits.rend() ? nullptr : found->target();
}

QQuickItem *FocusHistory::scopeOfPage() const
{
    const auto found =
        std::find_if(m_pageScopes.begin(), m_pageScopes.end(),
                     [](const QQuickItem *scope) { return scope && scope->isVisible(); });
    return found == m_pageScopes.end() ? nullptr : found->data();
}

bool FocusHistory::isStandIn(const QQuickItem *item) const
{
    return std::any_of(m_visits.begin(), m_visits.end(), [item](const Visit &visit) {
        return visit.target() == item && visit.item != item;
    });
}

bool FocusHistory::hasLostPage() const
{
    return std::any_of(m_visits.begin(), m_visits.end(),
                       [](const Visit &visit) { return !visit.place && !visit.isVisible(); });
}

} // namespace touchstage
