#include "scrollviews.h"

#include "items/survives.h"
#include "itemtraits.h"
#include "stockproperties.h"

#include <algorithm>

namespace touchstage {

namespace {

// The names of a Flickable's properties for one direction.
struct ScrollAxis
{
    Qt::Orientation orientation;
    const char *position, *origin, *length, *marginBefore, *marginAfter, *handlerAxis;
};

constexpr ScrollAxis sideways{Qt::Horizontal, "contentX",    "originX", "contentWidth",
                              "leftMargin",   "rightMargin", "xAxis"};
constexpr ScrollAxis upright{Qt::Vertical, "contentY",     "originY", "contentHeight",
                             "topMargin",  "bottomMargin", "yAxis"};

// Where its position can be. The two are equal if it cannot scroll that way.
std::pair<qreal, qreal> rangeOf(const QQuickItem *view, const ScrollAxis &axis)
{
    const auto read = [view](const char *name) { return view->property(name).toReal(); };
    const qreal first = read(axis.origin) - read(axis.marginBefore);
    const qreal room = axis.orientation == Qt::Horizontal ? view->width() : view->height();
    const qreal last = read(axis.origin) + read(axis.length) + read(axis.marginAfter) - room;
    // Flickable's values for one direction are Qt::Orientation's.
    const int only = view->property("flickableDirection").toInt() & (Qt::Horizontal | Qt::Vertical);
    const bool mayScroll = !only || only & axis.orientation;
    return {first, mayScroll ? std::max(first, last) : first};
}

bool scrollAlong(QQuickItem *view, const ScrollAxis &axis, qreal distance)
{
    const auto [first, last] = rangeOf(view, axis);
    const qreal before = view->property(axis.position).toReal();
    const qreal after = std::clamp(before + distance, first, last);
    return first < last && (after - before) * distance > 0
           && view->setProperty(axis.position, after);
}

bool isScrollable(const QQuickItem *item)
{
    return item->filtersChildMouseEvents() && isA(item, Stock::Flickable) && !isSwitchedOff(item);
}

// Where it rests is a choice, as in a Tumbler or a SwipeView. The values are those of ListView's
// and GridView's StrictlyEnforceRange, and of SnapOneItem and SnapOneRow.
bool turnsPages(const QQuickItem *view)
{
    return view->property("highlightRangeMode").toInt() == 2
           || view->property("snapMode").toInt() == 2;
}

} // namespace

bool isInCoastingView(const QQuickItem *item)
{
    while (item && (item = item->parentItem())) {
        if (item->filtersChildMouseEvents() && isView(item) && item->property("moving").toBool()
            && !isDragging(item))
            return true;
    }
    return false;
}

qreal leastScaleOfViewsAround(const QQuickItem *item)
{
    qreal least = 1;
    while (item && (item = item->parentItem())) {
        if (item->filtersChildMouseEvents() && isView(item) && !isSwitchedOff(item))
            least =
                std::min(least, QLineF(item->mapToScene({}), item->mapToScene({1, 0})).length());
    }
    return least;
}

bool takesDrag(const QQuickItem *item, QPointF way)
{
    way = item->mapFromScene(way) - item->mapFromScene({});
    const ScrollAxis &axis = qAbs(way.x()) > qAbs(way.y()) ? sideways : upright;
    if (isScrollable(item) && rangeOf(item, axis).first < rangeOf(item, axis).second)
        return true;
    const QObjectList handlers = handlersOf(item);
    return std::any_of(handlers.begin(), handlers.end(), [&](const QObject *handler) {
        return isA(handler, Stock::DragHandler) && !isSwitchedOff(handler)
               && !isSwitchedOff(handler->property(axis.handlerAxis).value<QObject *>());
    });
}

bool scrollFlickable(QQuickItem *item, QPointF distance)
{
    bool hasMoved = false;
    if (isScrollable(item) && !turnsPages(item) && !isDragging(item)) {
        survives(
            item, [&] { hasMoved |= scrollAlong(item, sideways, distance.x()); },
            [&] { hasMoved |= scrollAlong(item, upright, distance.y()); });
    }
    return hasMoved;
}

void finishScrolling(QQuickItem *item)
{
    if (isA(item, Stock::ItemView) && item->property("snapMode").toInt() != 0)
        QMetaObject::invokeMethod(item, "returnToBounds");
}

bool stepFlickable(QQuickItem *item, QPointF distance)
{
    const auto position = [item] {
        return QPointF(item->property(sideways.position).toReal(),
                       item->property(upright.position).toReal());
    };
    constexpr int mostSteps = 32;
    const QPointF start = position();
    for (int steps = 1; steps <= mostSteps; ++steps) {
        bool hasMoved = false;
        if (!survives(
                item, [&] { hasMoved = scrollFlickable(item, distance * steps); },
                [&] { finishScrolling(hasMoved ? item : nullptr); })
            || !hasMoved || QPointF::dotProduct(position() - start, distance) > 0)
            return hasMoved;
    }
    return false;
}

void scrollIntoView(QQuickItem *flickable, const QQuickItem *item, const QRectF &rect,
                    Qt::Orientation orientation)
{
    const bool isSideways = orientation == Qt::Horizontal;
    const QRectF seen = flickable->mapRectFromItem(item, rect);
    const qreal start = isSideways ? seen.left() : seen.top();
    const qreal excess =
        isSideways ? seen.right() - flickable->width() : seen.bottom() - flickable->height();
    // One that is too large may show any part of itself.
    const qreal distance = std::clamp<qreal>(0, std::min(start, excess), std::max(start, excess));
    const char *position = (isSideways ? sideways : upright).position;
    if (distance != 0)
        flickable->setProperty(position, flickable->property(position).toReal() + distance);
}

void switchFlickable(QQuickItem *flickable, bool on)
{
    flickable->setProperty("interactive", on);
    flickable->setAcceptedMouseButtons(on ? Qt::LeftButton : Qt::NoButton);
    flickable->setAcceptTouchEvents(on);
    flickable->setFiltersChildMouseEvents(on);
}

} // namespace touchstage
