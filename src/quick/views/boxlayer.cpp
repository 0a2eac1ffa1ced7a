#include "boxlayer.h"

#include <QtQuick/QQuickWindow>
#include <QtQuick/QSGImageNode>

namespace touchstage {

BoxLayer::BoxLayer(QQuickItem *parent, QQuickItem *view) : Frame(parent, view)
{
    setFlag(ItemHasContents);
}

void BoxLayer::show(const QImage &image, const QRectF &place)
{
    if (image.isNull() && m_image.isNull())
        return;
    m_image = image;
    m_isNew = true;
    setPosition(place.topLeft());
    setSize(place.size());
    update();
}

QSGNode *BoxLayer::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    if (m_image.isNull()) {
        delete old;
        return nullptr;
    }
    auto *node = old ? static_cast<QSGImageNode *>(old) : window()->createImageNode();
    if (std::exchange(m_isNew, false) || !old) {
        node->setOwnsTexture(true);
        node->setTexture(window()->createTextureFromImage(m_image));
    }
    node->setSourceRect(m_image.rect());
    node->setRect(boundingRect());
    node->setFiltering(smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
    return node;
}

} // namespace touchstage
