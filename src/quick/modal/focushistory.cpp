#include "focushistory.h"

#include "items/itemtree.h"
#include "mirror/mirror.h"
#include "modallevel.h"
#include "qt/controls/popups.h"
#include "qt/stocktypes.h"

#include <algorithm>

namespace touchstage {

namespace {

// These views hand the focus to their current page or row.
bool isChooser(const QQuickItem *item)
{
    return item->isFocusScope() && isA(item, Stock::StackView, Stock::SwipeView, Stock::ItemView);
}

QQuickItem *choiceOf(const QQuickItem *view)
{
    return view->property("currentItem").value<QQuickItem *>();
}

} // namespace

QQuickItem *FocusHistory::Visit::newChoice() const
{
    for (auto view = choices.crbegin(); view != choices.crend(); ++view) {
        QQuickItem *current = view->first ? choiceOf(view->first) : nullptr;
        if (current && current != view->second && !encloses(current, item))
            return current;
    }
    return nullptr;
}

bool FocusHistory::isShown(const QQuickItem *item) const
{
    return item->isVisible()
           && std::none_of(m_visits.begin(), m_visits.end(), [item](const Visit &visit) {
                  return visit.item == item && visit.newChoice();
              });
}

QQuickItem *FocusHistory::successorOf(const QQuickItem *item) const
{
    for (const Visit &visit : m_visits) {
        if (QQuickItem *current = visit.item == item ? visit.newChoice() : nullptr)
            return current;
    }
    for (const QQuickItem *outer = item; outer && outer->parentItem();
         outer = outer->parentItem()) {
        QQuickItem *chosen = outer->scopedFocusItem();
        if (chosen && chosen->isVisible() && !encloses(chosen, item))
            return chosen;
    }
    return nullptr;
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
    Visit &visit = m_visits.emplace_back(Visit{focus, place, window ? window : popup, {}});
    if (!place)
        m_pageScopes.clear();
    for (QQuickItem *outer = focus->parentItem(); outer && outer->parentItem();
         outer = outer->parentItem()) {
        if (isChooser(outer))
            visit.choices.emplace_back(outer, choiceOf(outer));
        if (!place && outer->isFocusScope())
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
    return std::any_of(m_visits.begin(), m_visits.end(), [](const Visit &visit) {
        return !visit.place && (!visit.isVisible() || visit.newChoice());
    });
}

} // namespace touchstage
