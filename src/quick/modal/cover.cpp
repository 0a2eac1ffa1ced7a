#include "cover.h"

#include "items/itemtree.h"
#include "stage/stocksearch.h"

#include <algorithm>

namespace touchstage {

namespace {

// The serial of the newest popup there that takes presses, or 0.
quint64 popupAt(const WindowStack &stages, QPointF scenePosition)
{
    quint64 serial = 0;
    for (const OpenPopup &open : stages.popupWatch().popups()) {
        if (!stages.isCovered(open) && open.isAt(scenePosition) && !open.isInert())
            serial = open.serial;
    }
    return serial;
}

} // namespace

Cover coverAt(const WindowStack &stages, const Touch &pointer, Cover::Guards guards)
{
    Cover cover;
    for (const ModalStack *stack : stages.stacks()) {
        StageHost &host = stack->host();
        const Touch local = host.localize(pointer);
        if (!host.spans(pointer.position, local.position))
            continue;
        QQuickItem *item = stack->coverItemFor(guards == Cover::Guards::Applied
                                                   ? host.routing().coverOf(local)
                                                   : host.router().scene().coverAt(local.position));
        if (item && (!cover.item || isBeneath(cover.item, item)))
            cover.item = item;
        if (stack->isBlocking() && !stack->isUnderOtherModal())
            cover.cause = std::max(cover.cause,
                                   stack->isSealed() ? Cover::Cause::Popup : Cover::Cause::Modal);
    }
    if (QQuickItem *shield = stages.detachedPopups().shieldAbove(cover.item, pointer.position,
                                                                 guards == Cover::Guards::Applied))
        cover.item = shield;
    if (guards == Cover::Guards::Applied
        && (cover.cause != Cover::Cause::OpaqueOrGuard || !stages.popupWatch().isEmpty())) {
        cover.onForeground = isForegroundAt(stages, pointer.position);
        cover.claimed = cover.onForeground || claimsPressAt(stages, pointer.position);
        cover.popup = popupAt(stages, pointer.position);
    }
    return cover;
}

QQuickItem *guardLineAt(const WindowStack &stages, QPointF scenePosition)
{
    QQuickItem *line = nullptr;
    for (const ModalStack *stack : stages.occupiedStacks()) {
        if (stack->isBlocking() && stack->host().spans(scenePosition)
            && (!line || isBeneath(line, stack->guardLine())))
            line = stack->guardLine();
    }
    return line;
}

bool isForegroundAt(const WindowStack &stages, QPointF scenePosition)
{
    for (const ModalStack *stack : stages.occupiedStacks()) {
        for (const ModalLevel *level : stack->levels()) {
            if (!level->isModal() && !level->blocker()->isShut()
                && showsAnythingAt(level->blocker(), scenePosition))
                return true;
        }
    }
    return stages.keyboardContainer() && showsAnythingAt(stages.keyboardContainer(), scenePosition);
}

bool claimsPressAt(const WindowStack &stages, QPointF scenePosition)
{
    const QList<OpenPopup> popups = stages.popupWatch().popups();
    const auto claims = [&](const OpenPopup &open) {
        return !stages.isBlocked(open.item)
               && (open.takesOutsidePresses() || open.isAt(scenePosition));
    };
    return std::any_of(popups.begin(), popups.end(), claims)
           || isForegroundAt(stages, scenePosition);
}

QObjectList popupsClosedByTapAt(const WindowStack &stages, QPointF scenePosition)
{
    if (isForegroundAt(stages, scenePosition)
        || stages.detachedPopups().shieldAbove(stages.popupWatch().overlay(), scenePosition, true))
        return {};
    QList<OpenPopup> popups = stages.popupWatch().popupsInOverlay();
    std::sort(popups.begin(), popups.end(),
              [](const OpenPopup &a, const OpenPopup &b) { return isBeneath(b.item, a.item); });
    QObjectList closed;
    for (const OpenPopup &open : std::as_const(popups)) {
        if (open.isAt(scenePosition))
            break;
        if (open.closesAtTapBeside(scenePosition))
            closed.append(open.popup);
        if (open.modal)
            break;
    }
    return closed;
}

} // namespace touchstage
