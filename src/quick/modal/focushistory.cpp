#include "focushistory.h"

#include "items/itemtree.h"
#include "mirror/mirror.h"
#include "modallevel.h"
#include "qt/controls/popups.h"
#include "qt/stocktypes.h"

#include <algorithm>

namespace touchstage {

namespace {

QQuickItem *itemIn(const QQuickItem *view, const char *property)
{
    return view->property(property).value<QQuickItem *>();
}

bool isViewAround(const QQuickItem *scope, const QQuickItem *item)
{
    return isA(scope, Stock::StackView, Stock::SwipeView, Stock::ItemView)
           && !encloses(itemIn(scope, "headerItem"), item)
           && !encloses(itemIn(scope, "footerItem"), item);
}

} // namespace

FocusHistory::Spot FocusHistory::Spot::of(QQuickItem *item, const QQuickItem *place)
{
    Spot spot{item, {}};
    for (QQuickItem *outer = item; outer != place && outer->parentItem();) {
        outer = outer->parentItem();
        if (!outer->isFocusScope() || !outer->parentItem())
            continue;
        const bool isView = isViewAround(outer, item);
        spot.scopes.append({outer, isView, isView ? itemIn(outer, "currentItem") : nullptr});
    }
    return spot;
}

QQuickItem *FocusHistory::Spot::newPage() const
{
    for (auto scope = scopes.crbegin(); scope != scopes.crend(); ++scope) {
        QQuickItem *current =
            scope->isView && scope->item ? itemIn(scope->item, "currentItem") : nullptr;
        if (current && current != scope->viewsChoice && !encloses(current, item))
            return current;
    }
    return nullptr;
}

// What a focus scope has chosen instead of a hidden item. If the item is gone, the
// nearest scope stands for it.
QQuickItem *FocusHistory::Spot::scopesChoice() const
{
    for (const Scope &scope : scopes) {
        QQuickItem *chosen =
            scope.item && !isGone() ? scope.item->scopedFocusItem() : scope.item.data();
        if (chosen && chosen->window() && chosen->isVisible() && !encloses(chosen, item)
            && ModalLevel::around(chosen) == ModalLevel::around(scope.item)
            && popupItemAround(chosen) == popupItemAround(scope.item))
            return chosen;
    }
    return nullptr;
}

// If nothing has replaced a hidden item, it keeps the focus for when its page is shown again.
QQuickItem *FocusHistory::Visit::destination() const
{
    QQuickItem *page = had.newPage();
    const bool mayGrant =
        refused.isCurrent() && refused.item->isEnabled() && (!page || encloses(page, refused.item));
    if (had.isCurrent() && (had.item->isEnabled() || !mayGrant))
        return had.item;
    if (mayGrant)
        return refused.item;
    QQuickItem *successor = page ? page : had.scopesChoice();
    return successor ? successor : standIn ? standIn.data() : had.item.data();
}

FocusHistory::Visit FocusHistory::visitTo(QQuickItem *item)
{
    QQuickItem *window = mirror::windowAround(item);
    QQuickItem *standIn = window ? window : popupItemAround(item);
    const QQuickItem *place = standIn ? standIn : ModalLevel::around(item);
    return {place, standIn, Spot::of(item, place), {}};
}

void FocusHistory::note(QQuickItem *focus)
{
    if (!focus || qobject_cast<Frame *>(focus)
        || (!focus->isVisible() && !popupItemAround(focus) && !ModalLevel::around(focus)))
        return;
    Visit visit = visitTo(focus);
    while (hasLostLatest())
        m_visits.pop_back();
    m_visits.removeIf([&visit](const Visit &old) {
        return old.place == visit.place || (old.place && !old.destination());
    });
    m_visits.append(std::move(visit));
}

bool FocusHistory::noteRefusal(QQuickItem *item, const Test &isCovered)
{
    const Visit wanted = visitTo(item);
    const auto visit = std::find_if(m_visits.begin(), m_visits.end(),
                                    [&](const Visit &old) { return old.place == wanted.place; });
    const bool isKnown = visit != m_visits.end();
    const auto isLost = [&isCovered](const Visit &other) {
        QQuickItem *there = other.destination();
        return !other.had.isCurrent() && (!there || isCovered(there));
    };
    if (isKnown)
        visit->refused = wanted.had;
    const bool comesLast =
        (!isKnown && !wanted.place)
        || std::any_of(isKnown ? visit + 1 : m_visits.begin(), m_visits.end(), isLost);
    if (comesLast)
        note(item);
    return comesLast || (isKnown && !visit->had.isCurrent());
}

void FocusHistory::keepScopesChoices()
{
    for (Visit &visit : m_visits) {
        const bool needsSuccessor =
            visit.had.item && !visit.had.item->isVisible() && !visit.refused.isCurrent();
        if (QQuickItem *chosen = needsSuccessor ? visit.had.scopesChoice() : nullptr)
            visit.refused = Spot::of(chosen, visit.place);
    }
}

void FocusHistory::forget(const QQuickItem *place)
{
    m_visits.removeIf([place](const Visit &visit) { return visit.place == place; });
}

void FocusHistory::forgetWithin(const QQuickItem *outer)
{
    for (Visit &visit : m_visits) {
        for (Spot *spot : {&visit.had, &visit.refused}) {
            spot->scopes.removeIf(
                [outer](const Spot::Scope &scope) { return encloses(outer, scope.item); });
            if (encloses(outer, spot->item))
                spot->item = nullptr;
        }
    }
}

QQuickItem *FocusHistory::latest(const Test &passes) const
{
    for (auto visit = m_visits.crbegin(); visit != m_visits.crend(); ++visit) {
        if (QQuickItem *item = visit->destination(); item && passes(item))
            return item;
    }
    return nullptr;
}

bool FocusHistory::knows(const QQuickItem *item) const
{
    return std::any_of(m_visits.begin(), m_visits.end(), [item](const Visit &visit) {
        return visit.had.item == item || visit.destination() == item;
    });
}

bool FocusHistory::hasLostLatest() const
{
    const QQuickItem *item = endsInPage() ? nullptr : m_visits.back().destination();
    return !endsInPage() && !(item && item->isVisible());
}

} // namespace touchstage
