#include "markers.h"

#include "items/itemtree.h"

#include <QtGui/QCursor>

namespace touchstage {

Marker::Marker(QQuickItem *parent, MarkerOwner &owner)
    : Frame(parent, owner.stage()), m_owner(&owner)
{
    // A filter that takes no touch events would have Qt make mouse events of them.
    acceptEveryPress(this);
}

// Qt asks the filters from the inside out. If the one before was a marker too, there is no news.
bool Marker::childMouseEventFilter(QQuickItem *target, QEvent *event)
{
    const QQuickItem *before = nullptr;
    for (const QQuickItem *item = target->parentItem(); item && item != this;
         item = item->parentItem())
        before = item->filtersChildMouseEvents() ? item : before;
    if (qobject_cast<const Marker *>(before))
        return false;
    return m_owner && m_owner->filterChild(target, event);
}

void Marker::letClicksPassIn()
{
    auto *outlier = new Frame(this, owner());
    outlier->setVisible(false);
    outlier->setPosition({-1, -1});
    outlier->setSize({1, 1});
    acceptEveryPress(outlier);
}

RouteStart::RouteStart(QQuickItem *parent, MarkerOwner &owner) : Marker(parent, owner)
{
    setZ(std::numeric_limits<int>::max());
}

void RouteStart::joinHoverDelivery()
{
    if (acceptHoverEvents())
        return;
    setAcceptHoverEvents(true);
    setCursor(Qt::ArrowCursor);
}

bool RouteStart::isAt(QPointF scenePosition) const
{
    return isVisible() && isWithin(mapFromScene(scenePosition))
           && (!appliesAt || appliesAt(scenePosition));
}

bool RouteStart::contains(const QPointF &point) const
{
    return markerOwner() && isWithin(point) && markerOwner()->startsRouteAt(*this, point);
}

RouteEnd::RouteEnd(QQuickItem *parent, MarkerOwner &owner) : Marker(parent, owner)
{
    setFiltersChildMouseEvents(true);
    letClicksPassIn();
}

bool RouteEnd::contains(const QPointF &point) const
{
    return markerOwner() && isWithin(point) && markerOwner()->endsRouteAt(point);
}

ModalRoot::ModalRoot(QQuickItem *parent, MarkerOwner &owner) : Marker(parent, owner)
{
    setHome(parent);
    letClicksPassIn();
}

// Every search for targets passes over hidden items.
GrabHolder::GrabHolder(Grip grip, QQuickItem *parent, MarkerOwner &owner) : Marker(parent, owner)
{
    setVisible(false);
    setKeepMouseGrab(grip == Grip::Exclusive);
    setKeepTouchGrab(grip == Grip::Exclusive);
}

PointerShield::PointerShield(QQuickItem *parent, QQuickItem *owner) : Frame(parent, owner)
{
    setStopsPointers(this, true);
}

void setStopsPointers(QQuickItem *item, bool stops)
{
    item->setAcceptHoverEvents(stops);
    item->setFlag(QQuickItem::ItemAcceptsDrops, stops);
    if (stops)
        item->setCursor(Qt::ArrowCursor);
    else
        item->unsetCursor();
}

} // namespace touchstage
