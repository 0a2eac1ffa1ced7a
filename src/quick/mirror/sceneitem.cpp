#include "sceneitem.h"

#include "items/itemtree.h"
#include "mirror.h"

namespace touchstage {

SceneItem::~SceneItem()
{
    leaveScene();
    m_reflection = nullptr;
    delete std::exchange(m_node, nullptr);
}

void SceneItem::leaveScene()
{
    mirror::unlink(*m_node);
}

void SceneItem::joinQtDelivery()
{
    acceptEveryPress(this);
    refit();
}

void SceneItem::componentComplete()
{
    QQuickItem::componentComplete();
    if (!isInActorGroup(this))
        joinQtDelivery();
}

void SceneItem::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    switch (change) {
    case ItemParentHasChanged:
        if (isComponentComplete() && !acceptTouchEvents() && data.item && !isInActorGroup(this))
            joinQtDelivery();
        m_reflection->relink();
        break;
    case ItemVisibleHasChanged:
    case ItemEnabledHasChanged:
        m_reflection->reportState();
        break;
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    case ItemTransformHasChanged:
        // An ancestor's move changes only that ancestor's entry.
        if (data.item == this)
            m_reflection->reportBounds();
        break;
#endif
    case ItemRotationHasChanged:
        m_reflection->reportBounds();
        break;
    default:
        break;
    }
}

void SceneItem::geometryChange(const QRectF &now, const QRectF &before)
{
    m_reflection->reportBounds();
    QQuickItem::geometryChange(now, before);
}

void SceneItem::refit()
{
    if (m_reflection)
        m_reflection->reportBounds();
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
