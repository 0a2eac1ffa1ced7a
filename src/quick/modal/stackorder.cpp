#include "stackorder.h"

#include "items/itemtree.h"

#include <algorithm>

namespace touchstage {

namespace {

qreal zOfOverlay(const QQuickItem *overlay)
{
    constexpr qreal controlsDefault = 1000001;
    return overlay ? overlay->z() : controlsDefault;
}

bool modalCovers(const ModalStack &stack, const OpenPopup &open)
{
    const QQuickItem *stage = stack.host().stage();
    return stack.coversWindow() || open.modal || open.belongsTo(stage)
           || open.item->window() != stage->window()
           || open.item->mapRectToItem(stage, open.item->boundingRect())
                  .intersects(stage->boundingRect());
}

} // namespace

bool StackOrder::Entry::isModalOver(const QQuickItem *stage) const
{
    return level && level->isModal()
           && (level->place.coversWindow || level->owner() == stage
               || stack->host().encloses(stage));
}

void StackOrder::arrange(const QList<ModalStack *> &stacks, const QList<OpenPopup> &popups,
                         const QQuickItem *overlay)
{
    m_overlay = overlay;
    addLevels(stacks);
    addPopups(popups);
    sealLowerPopups(stacks);
    addOverlayAndSeals();
    assignZ();
    placeLevels();
    const bool hasModalPopup =
        std::any_of(popups.begin(), popups.end(), std::mem_fn(&OpenPopup::modal));
    // A Foreground is never guarded, and so neither is a popup above it.
    const qreal guardCeiling = zOfLowestLiveForeground();
    for (ModalStack *stack : stacks) {
        if ((hasModalPopup || !stack->isAtRest()) && stack->host().stage()->isVisible())
            surround(*stack, guardCeiling);
    }
    m_entries.clear();
}

qreal StackOrder::topZ() const
{
    constexpr qreal roomForEntries = 1e6;
    return zOfOverlay(m_overlay) + roomForEntries;
}

// A Stage inside a level has its own levels above that one.
void StackOrder::addLevels(const QList<ModalStack *> &stacks)
{
    for (ModalStack *stack : stacks) {
        const QQuickItem *stage = stack->host().stage();
        if (!stage->isVisible())
            stack->standAlone();
        if (!stage->isVisible() || stack->levels().isEmpty())
            continue;
        std::optional<ModalLevel::Rank> floor;
        for (const ModalLevel *outer = ModalLevel::around(stage); outer;
             outer = ModalLevel::around(outer->owner()))
            floor = std::max(floor, std::optional(outer->rank()));
        for (ModalLevel *level : stack->levels()) {
            const bool inherits = floor >= level->rank();
            m_entries.push_back({Kind::Level, Gap(), nullptr, level, stack,
                                 inherits ? *floor : level->rank(), inherits});
        }
    }
    const auto key = [](const Entry &each) {
        return std::tuple(!each.level->isWindowThatBlocksNothing(), each.rank, each.inheritsRank,
                          each.level->rank(), each.level->serial());
    };
    const auto isLower = [&](const Entry &a, const Entry &b) { return key(a) < key(b); };
    if (!std::is_sorted(m_entries.begin(), m_entries.end(), isLower))
        std::sort(m_entries.begin(), m_entries.end(), isLower);
    for (std::size_t i = 0; i < m_entries.size(); ++i)
        m_entries[i].gap = {i, std::numeric_limits<int>::max()};
}

// The oldest comes first, so each comes after any that it has been opened from.
void StackOrder::addPopups(const QList<OpenPopup> &popups)
{
    m_popups.clear();
    if (popups.isEmpty())
        return;
    m_popups.reserve(popups.size());
    const std::size_t levelCount = m_entries.size();
    // For each level and popup, how many levels must be beneath a popup that belongs to it.
    QHash<const QQuickItem *, std::size_t> levelsBeneath;
    QMultiHash<const QQuickItem *, std::size_t> modelessIn;
    for (std::size_t i = levelCount; i-- > 0;) {
        const ModalLevel *level = m_entries[i].level;
        levelsBeneath.insert(level, i + 1);
        if (level->isModeless())
            modelessIn.insert(level->settings.popupItem, i);
    }

    QHash<std::size_t, int> modelessCounts;
    for (const OpenPopup &open : popups) {
        std::size_t beneath = countLevelsYieldingTo(open, levelCount);
        for (const QQuickItem *outer : levelCount ? open.owners() : QList<QQuickItem *>()) {
            for (; outer; outer = outer->parentItem())
                beneath = std::max(beneath, levelsBeneath.value(outer));
        }
        Gap gap{beneath, modelessCounts.value(beneath)};
        // A list stays beside the popup that its ComboBox is in. That popup would otherwise leave
        // the overlay, and the ComboBox would lose the focus on the way and close the list.
        if (const Popup *home = gap.modelessWindows > 0 ? popupAround(open.comboBox()) : nullptr)
            gap = home->gap.levels == beneath ? home->gap : gap;
        Popup &popup = m_popups.emplace_back(Popup{open, gap});
        findModalsOver(popup, levelCount);
        m_entries.push_back({Kind::DetachedPopup, popup.gap, &popup});
        if (levelCount)
            levelsBeneath.insert(open.item, beneath);

        // A modeless window is just above its popup, so that a modal covers both or neither.
        for (const std::size_t i : modelessIn.values(open.item)) {
            m_entries[i].gap = {beneath, modelessCounts[beneath]++};
            levelsBeneath.insert(m_entries[i].level, beneath);
        }
    }
    sort();
}

const StackOrder::Popup *StackOrder::popupAround(const QQuickItem *inner) const
{
    const QQuickItem *item = popupItemAround(inner);
    const auto found = std::find_if(m_popups.begin(), m_popups.end(),
                                    [item](const Popup &popup) { return popup.open.item == item; });
    return found == m_popups.end() ? nullptr : &*found;
}

std::size_t StackOrder::countLevelsYieldingTo(const OpenPopup &open, std::size_t levelCount) const
{
    const auto yields = [&](const Entry &each) {
        return each.level->isWindowThatBlocksNothing()
               || (each.level->isModal() && each.rank.first <= 0
                   && each.level->serial() < open.serial);
    };
    while (levelCount > 0 && !yields(m_entries[levelCount - 1]))
        --levelCount;
    return levelCount;
}

void StackOrder::findModalsOver(Popup &popup, std::size_t levelCount)
{
    for (std::size_t i = popup.gap.levels; i < levelCount; ++i) {
        Entry &above = m_entries[i];
        if (above.level->isModal() && modalCovers(*above.stack, popup.open)) {
            popup.underModal = true;
            above.coversModalPopup |= popup.open.modal;
        }
    }
}

// Qt lets handlers and keys work in a popup beneath a modal one. A Menu or a list is left to Qt,
// since it works together with what it was opened from.
void StackOrder::sealLowerPopups(const QList<ModalStack *> &stacks)
{
    const auto sealsWindow = [this](const ModalStack *stack) {
        const QQuickItem *stage = stack->host().stage();
        return stack->sealsPopups() && stack->coversWindow() && stage->isVisible()
               && !popupItemAround(stage) && !encloses(m_overlay, stage);
    };
    if (m_popups.size() < 2 || std::none_of(stacks.begin(), stacks.end(), sealsWindow))
        return;
    std::optional<Gap> sealedGap;
    for (auto each = m_entries.rbegin(); each != m_entries.rend(); ++each) {
        Popup *popup = each->popup;
        if (!popup || popup->underModal || popup->open.transient
            || popup->open.item->window() != m_overlay->window())
            continue;
        popup->sealed = sealedGap == each->gap;
        if (popup->sealed)
            each->kind = Kind::SealedPopup;
        if (popup->open.modal)
            sealedGap = each->gap;
    }
}

// Outside the overlay a popup neither blocks a press beside it nor closes at one, so the overlay
// goes to the highest popup that does either.
void StackOrder::addOverlayAndSeals()
{
    std::pair<bool, Gap> best;
    for (auto popup = m_popups.crbegin(); popup != m_popups.crend(); ++popup) {
        if (popup->isCovered())
            continue;
        if (best < std::pair(true, popup->gap))
            best = std::max(best, {popup->open.takesOutsidePresses(), popup->gap});
        if (popup->open.modal)
            m_entries.push_back({Kind::Seal, popup->gap});
    }
    for (Entry &each : m_entries) {
        if (each.popup && !each.popup->isCovered() && each.gap == best.second)
            each.kind = Kind::PopupInOverlay;
    }
    m_entries.insert(m_entries.begin(), {Kind::Overlay, best.second});
    sort();
}

// The popups of one gap keep the order that they have in the overlay.
void StackOrder::sort()
{
    const auto isLower = [](const Entry &a, const Entry &b) {
        if (!(a.gap == b.gap) || a.kind != b.kind || !a.popup)
            return std::pair(a.gap, a.kind) < std::pair(b.gap, b.kind);
        return std::pair(a.popup->open.item->z(), a.popup->open.serial)
               < std::pair(b.popup->open.item->z(), b.popup->open.serial);
    };
    if (!std::is_sorted(m_entries.begin(), m_entries.end(), isLower))
        std::stable_sort(m_entries.begin(), m_entries.end(), isLower);
}

void StackOrder::assignZ()
{
    const auto isOverlay = [](const Entry &each) { return each.kind == Kind::Overlay; };
    const auto overlay = std::find_if(m_entries.begin(), m_entries.end(), isOverlay);
    qreal z = zOfOverlay(m_overlay) - qreal(overlay - m_entries.begin()) - 1;
    for (Entry &each : m_entries)
        each.z = each.kind == Kind::PopupInOverlay ? z : ++z;

    bool isUnderLevel = false;
    for (auto each = m_entries.crbegin(); each != m_entries.crend(); ++each) {
        if (each->level) {
            each->level->setZ(each->z);
            isUnderLevel = true;
        } else if (each->popup) {
            each->popup->z = each->z;
            each->popup->inOverlay = each->kind == Kind::PopupInOverlay;
            each->popup->underLevel = isUnderLevel;
        }
    }
}

// The items of the popups have yet to be moved to their new places.
bool StackOrder::isOver(const Popup &popup, const QQuickItem *stage) const
{
    if (const ModalLevel *level = ModalLevel::around(stage))
        return level->z() < popup.z;
    if (const Popup *home = popupAround(stage); home && !(home->gap == popup.gap))
        return home->gap < popup.gap;
    return popup.open.item->window() != stage->window() || isBeneath(stage, popup.open.item);
}

// A level leaves its Stage if it must be above something outside, and so do all that are higher.
void StackOrder::placeLevels()
{
    bool isAnyOut = false;
    QVarLengthArray<const ModalStack *, 4> blocking;
    for (const Entry &each : m_entries) {
        if (!each.level)
            continue;
        const QQuickItem *stage = each.level->owner();
        const bool isModal = each.level->isModal();
        const bool coversWindow = isModal && (each.stack->coversWindow() || each.coversModalPopup);
        const auto isBetween = [&](const Popup &popup) {
            return popup.z < each.z && (isOver(popup, stage) || isLooseInOverlay(stage));
        };
        const auto isAround = [&](const ModalStack *other) {
            return other != each.stack && other->host().encloses(stage);
        };
        isAnyOut = isAnyOut || coversWindow
                   || std::any_of(m_popups.begin(), m_popups.end(), isBetween)
                   || std::any_of(blocking.begin(), blocking.end(), isAround);
        each.level->place = {isAnyOut, coversWindow};
        if (isModal && !isAnyOut && !blocking.contains(each.stack))
            blocking.append(each.stack);
    }
}

// Returns topZ() if no Foreground is live.
qreal StackOrder::zOfLowestLiveForeground() const
{
    qreal z = topZ();
    for (auto each = m_entries.rbegin(); each != m_entries.rend(); ++each) {
        const auto shutsIt = [&](const Entry &above) {
            return above.isModalOver(each->level->owner());
        };
        if (each->level && each->level->kind() == ModalLevel::Kind::Foreground
            && std::none_of(m_entries.rbegin(), each, shutsIt))
            z = each->z;
    }
    return z;
}

void StackOrder::surround(ModalStack &stack, qreal guardCeiling) const
{
    const QQuickItem *stage = stack.host().stage();
    ModalStack::Surroundings around;
    // The BeforeStage processors of an outer Stage hear before those of an inner one.
    around.topZ = topZ() + 1 / qreal(StageHost::around(stage).size() + 1);

    const Popup *sealing = nullptr;
    for (const Popup &popup : m_popups) {
        if (popup.isCovered())
            continue;
        if (popup.z < guardCeiling) {
            around.newestPopup = popup.open.serial;
            around.popupsZ = std::max(around.popupsZ, popup.z);
        }
        if (popup.open.modal && stack.sealsPopups() && (!sealing || !(popup.gap < sealing->gap))
            && isOver(popup, stage))
            sealing = &popup;
    }
    if (sealing) {
        const auto isItsSeal = [sealing](const Entry &each) {
            return each.kind == Kind::Seal && each.gap == sealing->gap;
        };
        around.popup = sealing->open.popup;
        around.sealZ = std::find_if(m_entries.rbegin(), m_entries.rend(), isItsSeal)->z;
        around.sealPlace = {stack.coversWindow() && !encloses(m_overlay, stage),
                            stack.coversWindow(), sealing->open.dimmer};
        for (const ModalLevel *level : stack.levels())
            around.sealPlace.out |= level->place.out && level->z() < around.sealZ;
    }

    const Entry *other = otherModalOver(stack);
    if (other && !stack.levels().isEmpty() && other->z > around.sealZ) {
        around.popup = nullptr;
        around.otherModal = other->level->item();
        around.sealZ = ModalLevel::justBeneath(other->z);
        around.sealPlace = {};
    }
    around.hearsWindow = (stack.coversWindow() || around.popup) && stage->isEnabled()
                         && (!other || stack.host().encloses(other->level->owner()));
    stack.setSurroundings(around);
}

// The highest modal of another Stage that blocks this one and all its modals.
const StackOrder::Entry *StackOrder::otherModalOver(const ModalStack &stack) const
{
    const QQuickItem *stage = stack.host().stage();
    const ModalLevel *floor = ModalLevel::around(stage);
    for (auto each = m_entries.rbegin(); each != m_entries.rend(); ++each) {
        if (!each->level)
            continue;
        if (each->level == floor || (each->stack == &stack && each->level->isModal()))
            break;
        if (each->isModalOver(stage))
            return &*each;
    }
    return nullptr;
}

} // namespace touchstage
