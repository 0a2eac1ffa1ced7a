#include "cover.h"

#include "items/itemtree.h"
#include "qt/stocktypes.h"
#include "stage/stocksearch.h"

#include <algorithm>

namespace touchstage {

namespace {

// The serial of the newest popup there that takes presses, or 0.
quint64 popupAt(const WindowStack &window, QPointF scenePosition)
{
    quint64 serial = 0;
    for (const OpenPopup &open : window.popupWatch().popups()) {
        if (!window.isCovered(open) && open.isAt(scenePosition) && !isA(open.popup, Stock::ToolTip))
            serial = open.serial;
    }
    return serial;
}

} // namespace

Cover coverAt(const WindowStack &window, const Touch &pointer, Cover::Guards guards)
{
    Cover cover;
    for (const ModalStack *stack : window.stacks()) {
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
    // A popup that is shut by a modal of one pane may reach out over the rest of the page.
    if (QQuickItem *shield = window.detachedPopups().shieldAt(pointer.position);
        shield && (!cover.item || isBeneath(cover.item, shield)))
        cover.item = shield;
    if (guards == Cover::Guards::Applied
        && (cover.cause != Cover::Cause::OpaqueOrGuard || !window.popupWatch().isEmpty())) {
        cover.onForeground = isForegroundAt(window, pointer.position);
        cover.claimed = cover.onForeground || claimsPressAt(window, pointer.position);
        cover.popup = popupAt(window, pointer.position);
    }
    return cover;
}

QQuickItem *guardLineAt(const WindowStack &window, QPointF scenePosition)
{
    QQuickItem *line = nullptr;
    for (const ModalStack *stack : window.occupiedStacks()) {
        if (stack->isBlocking() && stack->host().spans(scenePosition)
            && (!line || isBeneath(line, stack->guardLine())))
            line = stack->guardLine();
    }
    return line;
}

bool isForegroundAt(const WindowStack &window, QPointF scenePosition)
{
    for (const ModalStack *stack : window.occupiedStacks()) {
        for (const ModalLevel *level : stack->levels()) {
            if (!level->isModal() && !level->blocker()->isShut()
                && showsAnythingAt(level->blocker(), scenePosition))
                return true;
        }
    }
    return window.keyboardContainer() && showsAnythingAt(window.keyboardContainer(), scenePosition);
}

bool claimsPressAt(const WindowStack &window, QPointF scenePosition)
{
    const QList<OpenPopup> popups = window.popupWatch().popups();
    const auto claims = [&](const OpenPopup &open) {
        return !window.isBlocked(open.item)
               && (open.takesOutsidePresses() || open.isAt(scenePosition));
    };
    return std::any_of(popups.begin(), popups.end(), claims)
           || isForegroundAt(window, scenePosition);
}

QObjectList popupsClosedByTapAt(const WindowStack &window, QPointF scenePosition)
{
    if (isForegroundAt(window, scenePosition))
        return {};
    QList<OpenPopup> popups = window.popupWatch().popupsInOverlay();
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
