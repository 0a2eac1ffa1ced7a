#include "mirroreditem.h"

#include "mirror/mirror.h"
#include "misuse.h"

namespace touchstage {

MirroredItem::~MirroredItem()
{
    leaveScene();
    m_reader = nullptr;
    delete std::exchange(m_node, nullptr);
}

void MirroredItem::leaveScene()
{
    mirror::unlink(*m_node);
}

void MirroredItem::componentComplete()
{
    SceneItem::componentComplete();
    if (!isInActorGroup(this))
        joinQtDelivery();
    checkNewcomer(this);
}

void MirroredItem::itemChange(ItemChange change, const ItemChangeData &data)
{
    SceneItem::itemChange(change, data);
    switch (change) {
    case ItemParentHasChanged:
        if (isComponentComplete() && !acceptTouchEvents() && data.item && !isInActorGroup(this))
            joinQtDelivery();
        mirror::relink(*m_reader);
        break;
    case ItemVisibleHasChanged:
    case ItemEnabledHasChanged:
        m_reader->reportState();
        break;
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    case ItemTransformHasChanged:
        // An ancestor's move changes only that ancestor's entry.
        if (data.item == this)
            m_reader->reportBounds();
        break;
#endif
    case ItemRotationHasChanged:
        if (isComponentComplete())
            warnOfBadShape(this);
        m_reader->reportBounds();
        break;
    default:
        break;
    }
}

void MirroredItem::geometryChange(const QRectF &now, const QRectF &before)
{
    if (now.size() != before.size() && isComponentComplete())
        warnOfBadShape(this);
    m_reader->reportBounds();
    SceneItem::geometryChange(now, before);
}

void MirroredItem::refit()
{
    if (m_reader)
        m_reader->reportBounds();
}

} // namespace touchstage
