#include "surface.h"

#include "bridge.h"
#include "items/itemtree.h"
#include "pressoffer.h"
#include "windowhook.h"

#include <QtGui/QCursor>

namespace touchstage {

Surface::Surface(Role role, QQuickItem *parent, Bridge &bridge)
    : Frame(parent, bridge.stage()), m_role(role), m_bridge(&bridge)
{
    // A filter that takes no touch events would have Qt make mouse events of them.
    acceptEveryPress(this);
    // These only hold grabs, and every search for targets passes over hidden items.
    if (role == Role::Keeper || role == Role::Sink)
        setVisible(false);
    setFiltersChildMouseEvents(role == Role::Floor);
    setKeepMouseGrab(role == Role::Sink);
    setKeepTouchGrab(role == Role::Sink);
    if (role == Role::Probe || role == Role::Shield)
        setStopsPointers(this, true);
    // Or a MouseArea on Qt 6.12 would ask contains() before it passes a click to anything inside.
    if (role == Role::Floor || role == Role::Deck) {
        auto *outlier = new Frame(this, owner());
        outlier->setVisible(false);
        outlier->setPosition({-1, -1});
        outlier->setSize({1, 1});
        acceptEveryPress(outlier);
    }
}

Bridge *Surface::bridge() const
{
    return m_bridge && !m_bridge->isBeingDestroyed() ? m_bridge.data() : nullptr;
}

bool Surface::contains(const QPointF &point) const
{
    if (m_role == Role::Shield)
        return Frame::contains(point);
    const WindowHook *hook = m_bridge ? m_bridge->hook() : nullptr;
    if (!hook || (m_role != Role::Probe && m_role != Role::Floor) || !Frame::contains(point))
        return false;
    if (m_role == Role::Probe)
        return hook->isOffering() || m_bridge->takesHoverAt(point);
    // A target beneath all the others has Qt send a resting finger to its holder once more.
    return hook->isOffering() && (hook->pointCount() == 1 || hasStake(m_bridge->router(), point));
}

bool Surface::childMouseEventFilter(QQuickItem *receiver, QEvent *event)
{
    WindowHook *hook = m_bridge ? m_bridge->hook() : nullptr;
    return hook && hook->filterChild(receiver, event);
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
