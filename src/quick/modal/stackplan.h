#pragma once

#include "modalstack.h"
#include "qt/controls/popups.h"

namespace touchstage {

/// Where a popup belongs in its window's one order.
struct PopupPlace
{
    OpenPopup open;
    qreal z = 0;
    bool inOverlay = true;
    bool underOurs = false;                  ///< A level is above it,
    QPointer<QQuickItem> coveringStage = {}; ///< and this Stage's modal covers it.
    bool sealed = false; ///< It is beneath a modal popup, in a window that a Stage seals.

    bool isCovered() const { return coveringStage || sealed; }
};

/// Puts the levels of a window's Stages and its popups into one order. It gives each level its z
/// and its place, and each stack its Surroundings, and runs no handler.
///
/// Levels go by priority, and the later above among equals. A popup is above what it belongs to,
/// and above the earlier modals whose priority is not negative. Controls' overlay stands where the
/// top popups do, so the levels are painted beneath and above it.
std::vector<PopupPlace> planStack(const QList<ModalStack *> &stacks, const QList<OpenPopup> &popups,
                                  const QQuickItem *overlay);

/// Above every level.
qreal zAboveStack(const QQuickItem *overlay);

} // namespace touchstage
