#include "stragglers.h"

#include "grabs.h"
#include "items/itemtree.h"
#include "itemtraits.h"
#include "mirror/sceneitem.h"
#include "stocksearch.h"

namespace touchstage {

namespace {

bool isHeldInside(const QQuickItem *item, const Fingers &fingers)
{
    return any(fingers, [item](const Finger &finger) {
        return finger.device && Grabs(finger).isHeldInside(item);
    });
}

void cancelIfPressed(QQuickItem *item, const Finger &finger)
{
    // It has no property that tells, and ignores a cancel that it does not need.
    if (item->inherits("QQuickMultiPointTouchArea"))
        Grabs(finger).sendCancel(item);
    else if (isView(item) && item->property("dragging").toBool())
        Grabs(finger).stopFlickable(item);
    else if (item->property("pressed").toBool())
        Grabs(finger).ungrabMouse(item);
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
            if (item && isHeldInside(item, down))
                add(item);
            else if (item)
                cancelIfPressed(item, *fingerOf(event, event.points().first()));
        }
    }
    if (down.isEmpty()) {
        m_items.clear();
        m_involved = false;
    }
}

} // namespace touchstage
