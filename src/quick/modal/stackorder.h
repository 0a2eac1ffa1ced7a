#pragma once

#include "modalstack.h"
#include "qt/controls/popups.h"

#include <vector>

namespace touchstage {

/// The one order of the levels of a window's Stages and of its popups.
///
/// Levels go by priority, and the later above among equals. A popup is above what it belongs to,
/// and above the earlier modals whose priority is not negative. Controls' overlay stands where the
/// top popups do, so the levels are painted beneath and above it.
class StackOrder
{
public:
    /// A place between two levels, counted by what is beneath it.
    struct Gap
    {
        std::size_t levels = 0;
        int modelessWindows = 0; ///< Those that have been put there to be above their popups.

        auto key() const { return std::pair(levels, modelessWindows); }
        bool operator==(const Gap &other) const { return key() == other.key(); }
        bool operator<(const Gap &other) const { return key() < other.key(); }
    };

    struct Popup
    {
        OpenPopup open;
        Gap gap = {};
        qreal z = 0;
        bool inOverlay = false;
        bool underLevel = false;
        bool underModal = false; ///< One of ours covers it.
        bool sealed = false;     ///< It is beneath a modal popup, in a window that a Stage seals.

        bool isCovered() const { return underModal || sealed; }
    };

    /// Gives each level its z and its place, and each stack its Surroundings. Runs no handler.
    void arrange(const QList<ModalStack *> &stacks, const QList<OpenPopup> &popups,
                 const QQuickItem *overlay);
    /// The oldest first.
    const std::vector<Popup> &popups() const { return m_popups; }
    /// Above every entry.
    qreal topZ() const;

private:
    /// From bottom to top, as they follow each other from one level to the next.
    enum class Kind { SealedPopup, Seal, DetachedPopup, Overlay, PopupInOverlay, Level };

    struct Entry
    {
        Kind kind;
        Gap gap;
        Popup *popup = nullptr;
        ModalLevel *level = nullptr;
        const ModalStack *stack = nullptr; // the level's
        ModalLevel::Rank rank = {};        // its own, or that of a level around its Stage
        bool inheritsRank = false;
        bool coversModalPopup = false;
        qreal z = 0;

        /// Whether it is a modal that blocks what that Stage has beneath it.
        bool isModalOver(const QQuickItem *stage) const;
    };

    void addLevels(const QList<ModalStack *> &stacks);
    void addPopups(const QList<OpenPopup> &popups);
    const Popup *popupAround(const QQuickItem *inner) const;
    bool isOver(const Popup &popup, const QQuickItem *stage) const;
    std::size_t countLevelsYieldingTo(const OpenPopup &open, std::size_t levelCount) const;
    void findModalsOver(Popup &popup, std::size_t levelCount);
    void sealLowerPopups(const QList<ModalStack *> &stacks);
    void addOverlayAndSeals();
    void sort();
    void assignZ();
    void placeLevels();
    qreal zOfLowestLiveForeground() const;
    void surround(ModalStack &stack, qreal guardCeiling) const;
    const Entry *otherModalOver(const ModalStack &stack) const;

    const QQuickItem *m_overlay = nullptr;
    std::vector<Entry> m_entries; // from bottom to top, and valid only during arrange()
    std::vector<Popup> m_popups;
};

} // namespace touchstage
