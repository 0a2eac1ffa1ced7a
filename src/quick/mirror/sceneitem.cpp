#include "sceneitem.h"

#include "items/frame.h"
#include "items/itemtree.h"

namespace touchstage {

namespace {

// qobject_cast is the quicker to say no, but also accepts an item that is half destroyed.
const SceneItem *asSceneItem(const QQuickItem *item)
{
    return qobject_cast<const SceneItem *>(item) ? dynamic_cast<const SceneItem *>(item) : nullptr;
}

} // namespace

void SceneItem::joinQtDelivery()
{
    acceptEveryPress(this);
    refit();
}

bool isOurs(const QQuickItem *item)
{
    return qobject_cast<const SceneItem *>(item) || qobject_cast<const Frame *>(item);
}

bool isActor(const QQuickItem *item)
{
    const SceneItem *ours = asSceneItem(item);
    return ours && ours->isActor();
}

bool isGroup(const QQuickItem *item)
{
    const SceneItem *ours = asSceneItem(item);
    return ours && ours->isGroup();
}

bool isInActorGroup(const QQuickItem *item)
{
    while ((item = item->parentItem())) {
        if (isGroup(item))
            return true;
    }
    return false;
}

} // namespace touchstage
