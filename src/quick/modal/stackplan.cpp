#include "stackplan.h"

#include "items/itemtree.h"

#include <algorithm>
#include <cmath>

namespace touchstage {

namespace {

// Between two levels there is room for the seats of popups, beneath those for a seal, and beneath
// that for the seats of the popups that it seals.
constexpr qreal levelSpacing = 4;
constexpr qreal sealDepth = 1.5;

qreal zOfOverlay(const QQuickItem *overlay)
{
    constexpr qreal controlsDefault = 1000001;
    return overlay ? overlay->z() : controlsDefault;
}

class Planner
{
public:
    Planner(const QList<ModalStack *> &stacks, const QQuickItem *overlay)
        : m_stacks(stacks), m_overlay(overlay)
    {
    }

    std::vector<PopupPlace> run(const QList<OpenPopup> &popups)
    {
        sortLevels();
        takeOutModeless(popups);
        for (const OpenPopup &open : popups) {
            insert(open);
            insertModelessOver(open);
        }
        sealLowerPopups();
        chooseOverlaySlot();
        placeLevels();
        for (ModalStack *stack : m_stacks) {
            if (stack->host().stage()->isVisible())
                surround(*stack);
        }
        return m_popups;
    }

private:
    struct Level
    {
        ModalLevel *level;
        const ModalStack *stack;
        std::pair<std::pair<qint64, bool>, bool>
            rank; // and whether it has that from around its Stage
        bool coversModalPopup = false;

        QQuickItem *stage() const { return level->owner(); }
        bool isModal() const { return level->isModal(); }
        bool isWindowThatBlocksNothing() const { return level->backdrop() && !isModal(); }
    };

    // Slot i is just beneath level i.
    qreal zOfSlot(std::size_t slot) const
    {
        return zOfOverlay(m_overlay) + levelSpacing * (qreal(slot) - qreal(m_overlaySlot));
    }

    // A Stage inside a level has its own levels above that one.
    void sortLevels()
    {
        for (ModalStack *stack : m_stacks) {
            if (!stack->host().stage()->isVisible()) {
                stack->planAlone();
                continue;
            }
            std::optional<std::pair<qint64, bool>> floor;
            const QQuickItem *stage = stack->levels().isEmpty() ? nullptr : stack->host().stage();
            for (const ModalLevel *outer = ModalLevel::around(stage); outer;
                 outer = ModalLevel::around(outer->owner()))
                floor = std::max(floor, std::optional(outer->rank()));
            for (ModalLevel *level : stack->levels()) {
                const bool raised = floor >= level->rank();
                m_levels.push_back({level, stack, {raised ? *floor : level->rank(), raised}});
            }
        }
        const auto key = [](const Level &l) {
            return std::tuple(!l.isWindowThatBlocksNothing(), l.rank, l.level->rank(),
                              l.level->birth());
        };
        const auto isLower = [&](const Level &a, const Level &b) { return key(a) < key(b); };
        if (!std::is_sorted(m_levels.begin(), m_levels.end(), isLower))
            std::sort(m_levels.begin(), m_levels.end(), isLower);
    }

    void takeOutModeless(const QList<OpenPopup> &popups)
    {
        const auto stays = [&](const Level &each) {
            return !each.level->isModeless()
                   || std::none_of(popups.begin(), popups.end(), [&](const OpenPopup &open) {
                          return open.item == each.level->standing.popupItem;
                      });
        };
        const auto first = std::stable_partition(m_levels.begin(), m_levels.end(), stays);
        m_modeless.assign(first, m_levels.end());
        m_levels.erase(first, m_levels.end());
    }

    // A modeless window is just above its popup, so that a modal covers both or neither.
    void insertModelessOver(const OpenPopup &open)
    {
        const std::size_t slot = m_slots.back();
        for (auto each = m_modeless.rbegin(); each != m_modeless.rend(); ++each) {
            if (each->level->standing.popupItem != open.item)
                continue;
            m_levels.insert(m_levels.begin() + qsizetype(slot), *each);
            for (std::size_t &other : m_slots)
                other += other > slot ? 1 : 0;
        }
    }

    void insert(const OpenPopup &open)
    {
        std::size_t slot = 0;
        for (std::size_t i = 0; i < m_levels.size(); ++i) {
            const ModalLevel &level = *m_levels[i].level;
            const bool yields = m_levels[i].isModal() && m_levels[i].rank.first.first <= 0
                                && level.birth() < open.birth;
            slot = yields || open.belongsTo(&level) ? i + 1 : slot;
        }
        for (std::size_t i = 0; i < m_popups.size(); ++i) {
            if (open.belongsTo(m_popups[i].open.item))
                slot = std::max(slot, m_slots[i]);
        }

        while (slot < m_levels.size() && m_levels[slot].isWindowThatBlocksNothing())
            ++slot;

        PopupPlace place{open};
        for (std::size_t i = slot; i < m_levels.size(); ++i) {
            Level &above = m_levels[i];
            if (above.isModal() && covers(above, open)) {
                place.coveringStage = above.stage();
                above.coversModalPopup |= open.modal;
            }
        }
        m_popups.push_back(place);
        m_slots.push_back(slot);
    }

    static bool covers(const Level &modal, const OpenPopup &open)
    {
        const QQuickItem *stage = modal.stage();
        return modal.stack->coversWindow() || open.modal || open.belongsTo(stage)
               || open.item->window() != stage->window()
               || open.item->mapRectToItem(stage, open.item->boundingRect())
                      .intersects(stage->boundingRect());
    }

    // The order that popups have in the overlay.
    static bool isAtLeastAsHigh(const PopupPlace &one, const PopupPlace &other)
    {
        return std::pair(one.open.item->z(), one.open.birth)
               >= std::pair(other.open.item->z(), other.open.birth);
    }

    // Qt lets handlers and keys work in a popup beneath a modal one. A Menu or a list is left to
    // Qt, since it works together with what it was opened from.
    void sealLowerPopups()
    {
        const auto sealsWindow = [this](const ModalStack *stack) {
            const QQuickItem *stage = stack->host().stage();
            return stack->sealsPopups() && stack->coversWindow() && stage->isVisible()
                   && !popupItemAround(stage) && !encloses(m_overlay, stage);
        };
        if (m_popups.size() < 2 || std::none_of(m_stacks.begin(), m_stacks.end(), sealsWindow))
            return;
        const auto counts = [this](const PopupPlace &place) {
            return !place.coveringStage && !place.open.isTransient()
                   && place.open.item->window() == m_overlay->window();
        };
        for (std::size_t i = 0; i < m_popups.size(); ++i) {
            for (std::size_t j = 0; j < m_popups.size() && counts(m_popups[i]); ++j) {
                m_popups[i].sealed |= m_slots[j] == m_slots[i] && m_popups[j].open.modal
                                      && counts(m_popups[j])
                                      && !isAtLeastAsHigh(m_popups[i], m_popups[j]);
            }
        }
    }

    // A popup works on a seat too, but for what it does with presses outside it.
    void chooseOverlaySlot()
    {
        std::pair<bool, std::size_t> best;
        for (std::size_t i = 0; i < m_popups.size(); ++i) {
            if (!m_popups[i].isCovered())
                best = std::max(best, {m_popups[i].open.takesOutsidePresses(), m_slots[i]});
        }
        m_overlaySlot = best.second;

        // Seats in one slot keep the order that their popups have in the overlay.
        for (std::size_t i = 0; i < m_popups.size(); ++i) {
            PopupPlace &place = m_popups[i];
            const auto isAbove = [&](const PopupPlace &other) {
                return isAtLeastAsHigh(other, place);
            };
            const auto height = qreal(std::count_if(m_popups.begin(), m_popups.end(), isAbove))
                                / qreal(m_popups.size() + 1);
            place.underOurs = m_slots[i] < m_levels.size();
            place.inOverlay = !place.isCovered() && m_slots[i] == m_overlaySlot;
            place.z = zOfSlot(m_slots[i])
                      - (place.inOverlay ? 0
                         : place.sealed  ? sealDepth + height / 4
                                         : height);
        }
    }

    void placeLevels()
    {
        bool isAnyOut = false;
        QVarLengthArray<const ModalStack *, 4> blocking;
        for (std::size_t i = 0; i < m_levels.size(); ++i) {
            const Level &each = m_levels[i];
            const bool coversWindow =
                each.isModal() && (each.stack->coversWindow() || each.coversModalPopup);
            const auto isAround = [&](const ModalStack *other) {
                return other != each.stack && other->host().encloses(each.stage());
            };
            each.level->setZ(zOfSlot(i) + levelSpacing / 2);
            isAnyOut = isAnyOut || coversWindow || hasPopupOver(each.stage(), i)
                       || std::any_of(blocking.begin(), blocking.end(), isAround);
            each.level->place = {isAnyOut, coversWindow};
            if (each.isModal() && !blocking.contains(each.stack))
                blocking.append(each.stack);
        }
    }

    bool hasPopupOver(const QQuickItem *stage, std::size_t upToSlot) const
    {
        for (std::size_t i = 0; i < m_popups.size(); ++i) {
            if (m_slots[i] <= upToSlot && (isOver(m_popups[i], stage) || isLooseInOverlay(stage)))
                return true;
        }
        return false;
    }

    static bool isOver(const PopupPlace &place, const QQuickItem *stage)
    {
        if (const ModalLevel *level = ModalLevel::around(stage))
            return level->z() < place.z;
        return place.open.item->window() != stage->window() || isBeneath(stage, place.open.item);
    }

    void surround(ModalStack &stack) const
    {
        const QQuickItem *stage = stack.host().stage();
        ModalStack::Surroundings around;
        // Step 1 of an outer Stage hears before that of an inner one.
        around.topZ = zAboveStack(m_overlay) + 1 / qreal(StageHost::around(stage).size() + 1);

        for (const PopupPlace &place : m_popups) {
            if (place.isCovered())
                continue;
            around.newestPopup = std::max(around.newestPopup, place.open.birth);
            if (place.inOverlay)
                around.abovePopups = place.z + 1;
            const qreal sealZ = std::ceil(place.z) - sealDepth;
            if (place.open.modal && stack.sealsPopups() && sealZ >= around.sealZ
                && isOver(place, stage)) {
                around.popup = place.open.popup;
                around.sealZ = sealZ;
                around.sealPlace = {stack.coversWindow() && !encloses(m_overlay, stage),
                                    stack.coversWindow(), place.open.dimmer};
            }
        }
        for (const ModalLevel *level : stack.levels())
            around.sealPlace.out |= level->place.out && level->z() < around.sealZ;

        const Level *stranger = strangerOver(stack);
        const ModalLevel *own = stack.topModalLevel();
        const bool isOutranked = stranger && (!own || own->z() < stranger->level->z());
        if (isOutranked && !stack.levels().isEmpty() && stranger->level->z() > around.sealZ) {
            around.popup = nullptr;
            around.stranger = stranger->level->item();
            around.sealZ = stranger->level->z() - 0.5;
            around.sealPlace = {};
        }
        around.hearsWindow = (stack.coversWindow() || around.popup) && stage->isEnabled()
                             && (!isOutranked || stack.host().encloses(stranger->stage()));
        stack.surroundings = around;
    }

    // The highest modal of another Stage that blocks this one.
    const Level *strangerOver(const ModalStack &stack) const
    {
        const QQuickItem *stage = stack.host().stage();
        const ModalLevel *floor =
            m_stacks.size() > 1 && !m_levels.empty() ? ModalLevel::around(stage) : nullptr;
        for (auto each = m_levels.rbegin();
             m_stacks.size() > 1 && each != m_levels.rend() && each->level != floor; ++each) {
            if (each->stack != &stack && each->isModal()
                && (each->level->place.coversWindow || each->stack->host().encloses(stage)))
                return &*each;
        }
        return nullptr;
    }

    const QList<ModalStack *> &m_stacks;
    const QQuickItem *m_overlay;
    std::vector<Level> m_levels;   // from bottom to top
    std::vector<Level> m_modeless; // those that have yet to be put over their popups
    std::vector<PopupPlace> m_popups;
    std::vector<std::size_t> m_slots; // of those
    std::size_t m_overlaySlot = 0;
};

} // namespace

std::vector<PopupPlace> planStack(const QList<ModalStack *> &stacks, const QList<OpenPopup> &popups,
                                  const QQuickItem *overlay)
{
    return Planner(stacks, overlay).run(popups);
}

qreal zAboveStack(const QQuickItem *overlay)
{
    constexpr qreal roomForLevels = 1e6;
    return zOfOverlay(overlay) + roomForLevels;
}

} // namespace touchstage
