#include "itemnode.h"

#include "sceneitem.h"

#include <QtCore/QMetaMethod>
#include <QtGui/QMatrix4x4>

namespace touchstage {

qsizetype indexNear(const QList<QQuickItem *> &siblings, const QQuickItem *item, qsizetype hint)
{
    hint = hint < 0 ? siblings.size() - 1 : std::min(hint, siblings.size() - 1);
    for (qsizetype step = 0; hint - step >= 0 || hint + step < siblings.size(); ++step) {
        if (hint - step >= 0 && siblings[hint - step] == item)
            return hint - step;
        if (hint + step < siblings.size() && siblings[hint + step] == item)
            return hint + step;
    }
    return -1;
}

void ItemReader::noteNewParent()
{
    const QQuickItem *parent = homeOf(m_item);
    m_siblingIndex = parent ? int(parent->childItems().size()) - 1 : -1;
}

void ItemReader::refitAt(const QMetaMethod &signal) const
{
    static const QMetaObject &type = SceneItem::staticMetaObject;
    static const QMetaMethod refit = type.method(type.indexOfSlot("refit()"));
    QObject::connect(m_item, signal, m_item, refit);
}

void ItemReader::setOutOfUse(bool isOut)
{
    m_isOutOfUse = isOut;
    reportState();
}

// A restack is silent, so the place among the siblings is checked whenever it matters.
Stacking ItemReader::readStacking() const
{
    if (const QQuickItem *parent = m_item->parentItem())
        m_siblingIndex = int(indexNear(parent->childItems(), m_item, m_siblingIndex));
    return {m_item->z(), m_siblingIndex};
}

std::optional<QRectF> ItemReader::readHitBounds(const Node &node) const
{
    watch(node);
    if (hasTransformList(m_item))
        return {};
    if (!node.isTarget())
        return QRectF();
    const QRectF rect(QPointF(), m_item->size());
    if (!m_item->containmentMask())
        return rect;
    if (!isInActorGroup(m_item))
        return {};
    // Nothing says how far a mask reaches, and a group cannot afford to ask each one.
    const qreal reach = std::max({rect.width(), rect.height(), qreal(64)});
    return rect.adjusted(-reach, -reach, reach, reach);
}

// Connections take more memory than a node, so each is made only once the index depends on it.
void ItemReader::watch(const Node &node) const
{
    const bool ours = qobject_cast<SceneItem *>(m_item);
    const bool announcesTransform = ours && SceneItem::hearsOfEveryTransform;
    const bool turned = m_item->scale() != 1 || m_item->rotation() != 0;
    const auto start = [this](Watch change, bool needed) {
        const bool isNew = needed && !(m_watched & change);
        m_watched |= isNew ? change : 0;
        return isNew;
    };
    const auto connect = [this](auto signal) { refitAt(QMetaMethod::fromSignal(signal)); };

    if (start(Scale, !announcesTransform))
        connect(&QQuickItem::scaleChanged);
    if (start(Origin, !announcesTransform && turned))
        connect(&QQuickItem::transformOriginChanged);
    if (start(Clip, node.hasChildren() && readClips()))
        connect(&QQuickItem::clipChanged);
    // Only the items outside a group, which are few, accept touches.
    if (start(Mask, node.isTarget() && (m_item->containmentMask() || m_item->acceptTouchEvents())))
        connect(&QQuickItem::containmentMaskChanged);
    if (start(Geometry, !ours)) {
        for (const auto signal :
             {&QQuickItem::xChanged, &QQuickItem::yChanged, &QQuickItem::widthChanged,
              &QQuickItem::heightChanged, &QQuickItem::rotationChanged}) {
            connect(signal);
        }
    }
}

QTransform transformToParent(QQuickItem *item)
{
    const qreal scale = item->scale();
    const qreal rotation = item->rotation();
    if (!qIsFinite(item->x() + item->y() + scale + rotation))
        return QTransform::fromScale(0, 0);

    QTransform transform = QTransform::fromTranslate(item->x(), item->y());
    if (hasTransformList(item)) {
        QQmlListProperty<QQuickTransform> list = item->transform();
        QMatrix4x4 matrix(transform);
        for (qsizetype i = list.count(&list) - 1; i >= 0; --i)
            list.at(&list, i)->applyTo(&matrix);
        transform = matrix.toTransform();
    }
    if (scale != 1 || rotation != 0) {
        const QPointF origin = item->transformOriginPoint();
        transform.translate(origin.x(), origin.y()).scale(scale, scale).rotate(rotation);
        transform.translate(-origin.x(), -origin.y());
    }
    return transform;
}

QQuickItem *itemOf(const Node *node)
{
    return node ? qobject_cast<QQuickItem *>(node->object()) : nullptr;
}

} // namespace touchstage
