#pragma once

#include "stage/stagehost.h"

// What belongs to which Stage, where popups and modals have left the place they were declared in.
namespace touchstage {

/// The Stage that the object is in. What is in a Popup belongs to the Stage that the popup is
/// declared in, or else to its window's outermost.
StageHost *hostFor(QObject *object);
/// Whether the Stage is in the item, or in a modal or a popup of a Stage that is.
bool isWithin(const QQuickItem *outer, const StageHost *host);
/// The Stages, which are in one window, in the order in which Qt offers them a press.
StageHost::Hosts fromTop(StageHost::Hosts hosts);
/// The item, and the items of the open popups that belong to anything in it or in one of them.
QList<QPointer<QQuickItem>> withItsPopups(QQuickItem *item);

} // namespace touchstage
