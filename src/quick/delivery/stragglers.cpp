#include "stragglers.h"

#include "grabs.h"
#include "items/itemtree.h"
#include "itemtraits.h"
#include "mirror/sceneitem.h"
#include "stocksearch.h"

namespace touchstage {

namespace {

bool isPressed(const QObject *object)
{
    return object->property("pressed").toBool();
}

void cancelIfPressed(QQuickItem *item, const QPointerEvent &event)
{
    // Its own finger has gone, so the event's stands in.
    const std::shared_ptr<Finger> finger = fingerOf(event, event.points().first());
    finger->touch.button = Qt::LeftButton;
    Grabs grabs(*finger);
    const QObjectList handlers = handlersOf(item);
    const auto handler = std::find_if(handlers.begin(), handlers.end(), isPressed);
    if (handler != handlers.end())
        grabs.sendCancel(*handler);
    else if (item->inherits("QQuickMultiPointTouchArea")) // no property tells, and it does no harm
        grabs.sendCancel(item);
    else if (isView(item) && item->property("dragging").toBool())
        grabs.stopFlickable(item);
    else if (isPressed(item))
        grabs.ungrabMouse(item);
}

} // namespace

void Stragglers::watch(QQuickItem *item)
{
    add(item);
    for (QQuickItem *outer = item->parentItem(); outer; outer = outer->parentItem()) {
        if (!outer->filtersChildMouseEvents() || isOurs(outer))
            continue;
        add(outer);
        m_involved = m_involved || qobject_cast<SceneItem *>(item);
    }
}

void Stragglers::watchUnder(const Fingers &fingers, QQuickItem *root)
{
    for (const std::shared_ptr<Finger> &finger : fingers) {
        for (QQuickItem *item : itemsAt(root, finger->touch.position))
            watch(item);
    }
}

void Stragglers::add(QQuickItem *item)
{
    if (!isOurs(item) && !m_items.contains(item))
        m_items.append(item);
}

void Stragglers::dismiss(const QPointerEvent &event, const Fingers &down)
{
    if (m_involved) {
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
