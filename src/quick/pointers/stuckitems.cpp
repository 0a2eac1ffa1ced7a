#include "stuckitems.h"

#include "fingergrabs.h"
#include "items/itemtree.h"
#include "mirror/sceneitem.h"
#include "qt/stockproperties.h"
#include "stage/stocksearch.h"

namespace touchstage {

namespace {

void cancelIfPressed(QQuickItem *item, const QPointerEvent &event)
{
    // Its own finger has gone, so the event's stands in.
    const QEventPoint point(event.points().first().id(), event.pointingDevice());
    PointGrabs grabs(event.pointingDevice(), point);
    const QObjectList handlers = handlersOf(item);
    const auto handler = std::find_if(handlers.begin(), handlers.end(), isPressed);
    if (handler != handlers.end())
        grabs.sendCancel(*handler);
    else if (isA(item, Stock::MultiPointTouchArea)) // no property tells, and it does no harm
        grabs.sendCancel(item);
    else if (isView(item) && isDragging(item))
        grabs.stopFlickable(item, Qt::LeftButton);
    else if (isPressed(item))
        grabs.ungrabMouse(item);
}

} // namespace

void StuckItems::watch(QQuickItem *item)
{
    add(item);
    for (QQuickItem *outer = item->parentItem(); outer; outer = outer->parentItem()) {
        if (!outer->filtersChildMouseEvents() || isOurs(outer))
            continue;
        add(outer);
        m_involved = m_involved || qobject_cast<SceneItem *>(item);
    }
}

void StuckItems::watchUnder(const Fingers &fingers, QQuickItem *root)
{
    for (const std::shared_ptr<Finger> &finger : fingers) {
        for (QQuickItem *item : itemsAt(root, finger->position()))
            watch(item);
    }
}

void StuckItems::add(QQuickItem *item)
{
    if (!isOurs(item) && !m_items.contains(item))
        m_items.append(item);
}

void StuckItems::dismiss(const QPointerEvent &event, const Fingers &down)
{
    // A further button takes the handlers' grabs, and yet its release goes to them.
    const bool isButtonDown =
        event.isSinglePointEvent() && any(down, [&event](const Finger &finger) {
            return finger.device() == event.pointingDevice() && !finger.hasCoverChanged();
        });
    if (m_involved && !isButtonDown) {
        for (const QPointer<QQuickItem> &item : std::exchange(m_items, {})) {
            if (item && isHeld(item, down))
                add(item);
            else if (item)
                cancelIfPressed(item, event);
        }
    }
    if (down.isEmpty()) {
        m_items.clear();
        m_involved = false;
    }
}

} // namespace touchstage
