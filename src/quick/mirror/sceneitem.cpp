#include "sceneitem.h"

#include "items/frame.h"
#include "items/itemtree.h"

namespace touchstage {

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
    const auto *ours = qobject_cast<const SceneItem *>(item);
    return ours && ours->isActor();
}

bool isGroup(const QQuickItem *item)
{
    const auto *ours = qobject_cast<const SceneItem *>(item);
    return ours && ours->isGroup();
}

bool isInActorGroup(const QQuickItem *item)
{
    while ((item = item->parentItem())) {
        // qobject_cast would also accept an ancestor that is half destroyed.
        if (const auto *ours = dynamic_cast<const SceneItem *>(item); ours && ours->isGroup())
            return true;
    }
    return false;
}

} // namespace touchstage
