#include "finger.h"

#include "bridge.h"
#include "items/itemtree.h"
#include "itemtraits.h"
#include "mirror/sceneitem.h"

#include <QtCore/QDeadlineTimer>

namespace touchstage {

Finger::Visit *Finger::visitTo(const Bridge *bridge)
{
    const auto visit = std::find_if(visits.begin(), visits.end(),
                                    [bridge](const Visit &v) { return v.bridge == bridge; });
    return visit == visits.end() ? nullptr : visit;
}

bool Finger::excludes(const QQuickItem *item) const
{
    if ((cover && isBeneath(item, cover)) || (confinedTo && item->window() != confinedTo))
        return true;
    return ender && !unclaimed && isBeneath(item, ender->probe()) && !encloses(item, holder);
}

void Finger::raiseCover(QQuickItem *item)
{
    if (item && (!cover || isBeneath(cover, item)))
        cover = item;
}

void Finger::updateHolder()
{
    Router &router = ender->router();
    QQuickItem *item = HostedRouting(router).isStealable(touch.id)
                           ? ender->itemFor(HostedRouting(router).grip(touch.id))
                           : nullptr;
    holder = item && hasThieves(item) ? item : nullptr;
}

// A Flickable sees only the moves that go to one of its descendants.
QQuickItem *Finger::rightfulGrabber() const
{
    if (!holder)
        return ender->sink();
    auto *item = qobject_cast<SceneItem *>(holder);
    if (!item || !isFiltered(item, ender->floor()))
        return ender->keeper();
    item->joinQtDelivery();
    return item;
}

Touch Finger::touchIn(const Bridge &bridge) const
{
    Touch local = touch;
    local.position = bridge.stage()->mapFromScene(touch.position);
    return local;
}

qint64 timeOf(const QInputEvent &event)
{
    return event.timestamp() ? qint64(event.timestamp()) : QDeadlineTimer::current().deadline();
}

Touch touchOf(const QPointerEvent &event, const QEventPoint &point)
{
    Touch touch;
    touch.id = point.id();
    // Until Qt Quick has delivered a touch event, its scene positions are not the window's.
    touch.position = event.isSinglePointEvent() ? point.scenePosition() : point.position();
    touch.time = timeOf(event);
    touch.pressure = point.pressure();
    touch.modifiers = event.modifiers();
    touch.deviceType = event.deviceType();
    if (event.isSinglePointEvent()) {
        touch.button = static_cast<const QSinglePointEvent &>(event).button();
        touch.id = -int(touch.button ? touch.button : Qt::LeftButton);
    }
    return touch;
}

std::shared_ptr<Finger> fingerOf(const QPointerEvent &event, const QEventPoint &point)
{
    auto finger = std::make_shared<Finger>();
    finger->device = event.pointingDevice();
    finger->point = QEventPoint(point.id(), event.pointingDevice());
    finger->touch = touchOf(event, point);
    finger->touch.start = finger->previous = finger->touch.position;
    finger->isTouch = !event.isSinglePointEvent();
    return finger;
}

} // namespace touchstage
