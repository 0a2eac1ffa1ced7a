#include "leaks.h"

#include "dialogs.h"
#include "gestures.h"
#include "hand.h"

#include <touchstage/inspection.h>

#include <algorithm>

namespace touchstage {

namespace {

bool covers(const QQuickItem *item, QPoint position)
{
    return item->isVisible() && item->contains(item->mapFromScene(position));
}

// Whether a press there would work something inside the dialog.
bool hasControlAt(const QQuickItem *parent, QPoint position)
{
    const QList<QQuickItem *> children = parent->childItems();
    return std::any_of(children.begin(), children.end(), [position](const QQuickItem *child) {
        constexpr QMarginsF pinchWidth(4, 4, 4, 4);
        const QRectF reach = child->mapRectToScene(child->boundingRect()) + pinchWidth;
        return child->isVisible()
               && ((takesPresses(child) && reach.contains(position))
                   || hasControlAt(child, position));
    });
}

// A grid over the part of the item that is in sight, from its middle outward.
QList<QPoint> gridOver(const QQuickItem *item)
{
    QRectF area = item->mapRectToScene(item->boundingRect()) & QRectF({}, item->window()->size());
    for (const QQuickItem *outer = item; outer; outer = outer->parentItem()) {
        if (outer->clip() && !isStructure(outer))
            area &= outer->mapRectToScene(outer->boundingRect());
    }
    QList<QPoint> grid;
    constexpr qreal shares[] = {0.5, 0.3, 0.7, 0.1, 0.9};
    for (const qreal down : shares) {
        for (const qreal across : shares) {
            const QPointF point =
                area.topLeft() + QPointF(area.width() * across, area.height() * down);
            if (!area.isEmpty() && covers(item, point.toPoint()))
                grid.append(point.toPoint());
        }
    }
    return grid;
}

// Input may leak around a dialog or through it, so an item that is partly under one has two spots.
QList<Spot> spotsOn(const QQuickItem *item, const QList<OpenDialog> &dialogs)
{
    std::optional<QPoint> beside, underBlank, underControl;
    const QList<QPoint> grid = gridOver(item);
    for (const QPoint point : grid) {
        const auto over =
            std::find_if(dialogs.begin(), dialogs.end(), [&](const OpenDialog &dialog) {
                return dialog.item && dialog.item->window() == item->window()
                       && covers(dialog.item, point);
            });
        std::optional<QPoint> &kind = over == dialogs.end()             ? beside
                                      : hasControlAt(over->item, point) ? underControl
                                                                        : underBlank;
        kind = kind.value_or(point);
    }

    QList<Spot> spots;
    for (const std::optional<QPoint> point : {beside, underBlank}) {
        if (point)
            spots.append({item->window(), *point, *point});
    }
    // Letting go outside the window clicks none of the dialog's buttons.
    constexpr QPoint outside(-1000, -1000);
    if (underControl && !underBlank)
        spots.append({item->window(), *underControl, outside});
    return spots;
}

QList<Spot> spotsFor(const Arrivals &arrivals, const QList<OpenDialog> &dialogs)
{
    QList<Spot> spots;
    for (const QPointer<QQuickItem> &target : arrivals.targets()) {
        const QList<Spot> own =
            target && target->window() ? spotsOn(target, dialogs) : QList<Spot>();
        for (const Spot &spot : own) {
            const auto isSame = [&](const Spot &other) { return other.press == spot.press; };
            if (std::none_of(spots.begin(), spots.end(), isSame))
                spots.append(spot);
        }
    }
    return spots;
}

bool arrives(const Gesture &gesture, Hand &hand, const QList<Spot> &spots, Arrivals &arrivals)
{
    for (const Spot &spot : spots) {
        arrivals.clear();
        if (spot.window)
            gesture.play(hand, spot);
        const bool arrived = arrivals.has(gesture.channel);
        leave(spot.window);
        // Keys go to the focus, wherever the spot is.
        if (arrived || gesture.channel == Arrivals::Key)
            return arrived;
    }
    return false;
}

} // namespace

QStringList findLeaks(Hand &hand, QQuickItem *item)
{
    QList<OpenDialog> dialogs = dialogsIn(*item->window());
    const HoldOpen hold(dialogs);
    dialogs.removeIf([item](const OpenDialog &dialog) {
        return dialog.item == item || dialog.item->isAncestorOf(item);
    });
    Arrivals arrivals(item);
    // With nowhere to try, an empty list would prove nothing.
    if (spotsFor(arrivals, dialogs).isEmpty()) {
        hand.refuse("leaks", describe(item)
                                 + QStringLiteral(" has no area in sight: it is empty, "
                                                  "clipped away or outside its window"));
        return {};
    }

    QStringList kinds;
    // Input that arrives may move the item, so the spots are found anew each time.
    for (const Gesture &gesture : gestures) {
        if (arrives(gesture, hand, spotsFor(arrivals, dialogs), arrivals))
            kinds.append(QLatin1String(gesture.name));
    }
    return kinds;
}

} // namespace touchstage
