#include "leaks.h"

#include "dialogs.h"
#include "gestures.h"
#include "hand.h"
#include "items/itemtree.h"
#include "qt/scopedoverride.h"
#include "shortcuttrial.h"

#include <touchstage/inspection.h>

#include <algorithm>
#include <list>

namespace touchstage {

namespace {

bool covers(const QQuickItem *item, QPoint position)
{
    return item->isVisible() && item->contains(item->mapFromScene(position));
}

// Whether a press there would work something inside the parent. An item whose size is
// `leftOut` does not count as a control.
bool hasControlAt(const QQuickItem *parent, QPoint position, QSizeF leftOut = {})
{
    const QList<QQuickItem *> children = parent->childItems();
    return std::any_of(children.begin(), children.end(), [=](const QQuickItem *child) {
        constexpr QMarginsF pinchWidth(4, 4, 4, 4);
        const QRectF reach = child->mapRectToScene(child->boundingRect()) + pinchWidth;
        return child->isVisible()
               && ((takesPresses(child) && child->size() != leftOut && reach.contains(position))
                   || hasControlAt(child, position, leftOut));
    });
}

// A grid over the part of the item that is in sight, from its middle outward.
QList<QPoint> gridOver(const QQuickItem *item)
{
    const QRectF area = item->size().isEmpty() ? QRectF() : visibleRectOf(item);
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

// Input may leak around a dialog or through it. An overlay that we know nothing of may cover the
// middle alone, so the item under test is also tried near its corners.
QList<Spot> spotsOn(const QQuickItem *item, const QList<OpenDialog> &dialogs,
                    const QList<QQuickItem *> &foregrounds, bool isUnderTest)
{
    QList<QPoint> beside, underBlank, underControl;
    const QList<QPoint> grid = gridOver(item);
    for (const QPoint point : grid) {
        const auto wouldWork = [&](const QQuickItem *foreground) {
            return hasControlAt(foreground, point, foreground->size());
        };
        // One that fills the screen may only watch, as for a screen saver.
        const auto wouldHear = [&](const QQuickItem *foreground) {
            return hasControlAt(foreground, point);
        };
        if (std::any_of(foregrounds.begin(), foregrounds.end(), wouldWork))
            continue;
        const auto over =
            std::find_if(dialogs.begin(), dialogs.end(), [&](const OpenDialog &dialog) {
                return dialog.item && dialog.item->window() == item->window()
                       && covers(dialog.item, point);
            });
        const bool worksAControl =
            (over != dialogs.end() && hasControlAt(over->item, point))
            || std::any_of(foregrounds.begin(), foregrounds.end(), wouldHear);
        (worksAControl ? underControl : over == dialogs.end() ? beside : underBlank).append(point);
    }

    QList<QPoint> points = beside.mid(0, 1) + underBlank.mid(0, 1);
    if (isUnderTest && !beside.isEmpty()) {
        for (const QPoint way : {QPoint(1, 1), QPoint(1, -1), QPoint(-1, 1), QPoint(-1, -1)}) {
            points.append(
                *std::max_element(beside.begin(), beside.end(), [way](QPoint a, QPoint b) {
                    return QPoint::dotProduct(a, way) < QPoint::dotProduct(b, way);
                }));
        }
    }
    QList<Spot> spots;
    for (const QPoint point : std::as_const(points))
        spots.append({item->window(), point, point, foregroundAround(item)});
    // As a last resort. Letting go outside the window clicks none of the buttons.
    constexpr QPoint outside(-1000, -1000);
    if (isUnderTest && spots.isEmpty() && !underControl.isEmpty())
        spots.append({item->window(), underControl.first(), outside, foregroundAround(item)});
    return spots;
}

QList<Spot> spotsFor(const Arrivals &arrivals, const QList<OpenDialog> &dialogs)
{
    const QQuickItem *item = arrivals.targets().first();
    if (!item || !item->window())
        return {};
    const QList<QQuickItem *> foregrounds = foregroundsBeside(item);
    QList<Spot> spots;
    for (const QPointer<QQuickItem> &target : arrivals.targets()) {
        const QList<Spot> own = target && target->window()
                                    ? spotsOn(target, dialogs, foregrounds, target == item)
                                    : QList<Spot>();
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
        Player(spot.window).send({RecordedEvent::Type::Leave});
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
    constexpr int noAutoClose = 0;
    std::list<ScopedOverride> heldOpen;
    for (const OpenDialog &dialog : std::as_const(dialogs)) {
        if (dialog.object->property("closePolicy").isValid())
            heldOpen.emplace_back(dialog.object, "closePolicy", noAutoClose);
    }
    const QList<QQuickItem *> popups = coveredPopupsOf(item, dialogs);
    dialogs.removeIf([&](const OpenDialog &dialog) {
        return encloses(dialog.item, item) || popups.contains(dialog.item);
    });
    Arrivals arrivals(item, popups);
    // With nowhere to try, an empty list would prove nothing.
    if (spotsFor(arrivals, dialogs).isEmpty()) {
        hand.refuse("leaks", describe(item)
                                 + QStringLiteral(" has no area in sight: it is empty, "
                                                  "clipped away, outside its window or "
                                                  "beneath a Foreground's controls"));
        return {};
    }

    QStringList kinds;
    if (reachesShortcutIn(item, popups))
        kinds.append(QStringLiteral("shortcuts"));
    // Input that arrives may move the item, so the spots are found anew each time.
    for (const Gesture &gesture : gestures) {
        if (arrives(gesture, hand, spotsFor(arrivals, dialogs), arrivals))
            kinds.append(QLatin1String(gesture.name));
    }
    return kinds;
}

} // namespace touchstage
