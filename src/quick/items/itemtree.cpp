#include "itemtree.h"

#include "frame.h"

#include <QtCore/QMetaProperty>
#include <QtCore/QPointer>
#include <QtQuick/QQuickWindow>

#include <algorithm>

namespace touchstage {

namespace {

int depthOf(const QQuickItem *item)
{
    int depth = 0;
    while ((item = item->parentItem()))
        ++depth;
    return depth;
}

class ParentFiller : public QObject
{
public:
    explicit ParentFiller(QQuickItem *item) : QObject(item), m_item(item)
    {
        connect(item, &QQuickItem::parentChanged, this, &ParentFiller::follow);
        follow(item->parentItem());
    }

private:
    void follow(QQuickItem *parent)
    {
        // Disconnecting by receiver would search the connections of every sibling.
        for (const QMetaObject::Connection &connection : m_connections)
            disconnect(connection);
        m_parent = parent;
        if (!parent)
            return;
        m_connections[0] = connect(parent, &QQuickItem::widthChanged, this, &ParentFiller::fit);
        m_connections[1] = connect(parent, &QQuickItem::heightChanged, this, &ParentFiller::fit);
        fit();
    }

    void fit()
    {
        const QSizeF size = m_parent->size();
        m_item->setImplicitWidth(size.width());
        m_item->setImplicitHeight(size.height());
    }

    QQuickItem *m_item;
    QPointer<QQuickItem> m_parent;
    QMetaObject::Connection m_connections[2];
};

} // namespace

bool isBeneath(const QQuickItem *item, const QQuickItem *other)
{
    const QQuickItem *otherChild = nullptr;
    int lead = depthOf(item) - depthOf(other);
    for (; lead > 0; --lead)
        item = item->parentItem();
    for (; lead < 0; ++lead)
        otherChild = std::exchange(other, other->parentItem());
    if (item == other)
        return otherChild && otherChild->z() >= 0;
    while (item->parentItem() != other->parentItem()) {
        item = item->parentItem();
        other = other->parentItem();
    }
    if (!item->parentItem())
        return false;
    if (item->z() != other->z())
        return item->z() < other->z();
    const QList<QQuickItem *> siblings = item->parentItem()->childItems();
    const auto isEither = [=](const QQuickItem *child) { return child == item || child == other; };
    const auto first = std::find_if(siblings.begin(), siblings.end(), isEither);
    return first != siblings.end() && *first == item;
}

bool hasTransformList(QQuickItem *item)
{
    QQmlListProperty<QQuickTransform> list = item->transform();
    return list.count(&list) > 0 && !qobject_cast<const Frame *>(item);
}

QPointF mapFromParent(QQuickItem *item, QPointF point)
{
    // The ModalRoot has a transform list that does count while it is out of its Stage.
    QQmlListProperty<QQuickTransform> list = item->transform();
    const bool isOnlyShifted =
        item->scale() == 1 && item->rotation() == 0
        && (list.count(&list) == 0
            || (!hasTransformList(item) && item->parentItem() == homeOf(item)));
    return isOnlyShifted ? point - item->position() : item->mapFromItem(item->parentItem(), point);
}

QList<QQuickItem *> paintOrder(const QQuickItem *item)
{
    QList<QQuickItem *> children = item->childItems();
    const auto byZ = [](const QQuickItem *a, const QQuickItem *b) { return a->z() < b->z(); };
    if (!std::is_sorted(children.cbegin(), children.cend(), byZ))
        std::stable_sort(children.begin(), children.end(), byZ);
    return children;
}

void acceptEveryPress(QQuickItem *item)
{
    item->setAcceptTouchEvents(true);
    item->setAcceptedMouseButtons(Qt::MouseButtonMask);
}

void giveFocus(QQuickItem *item)
{
    // Qt takes the window from the outermost item first.
    for (const QQuickItem *outer = item; outer && item->window(); outer = outer->parentItem()) {
        if (outer->window() != item->window())
            return;
    }
    item->forceActiveFocus(Qt::PopupFocusReason);
}

qreal opacityInWindow(const QQuickItem *item)
{
    qreal opacity = 1;
    for (; item && item->parentItem(); item = item->parentItem())
        opacity *= item->opacity();
    return opacity;
}

QRectF clippedBy(const QQuickItem *item, QRectF rect)
{
    for (; item; item = item->parentItem()) {
        const auto *frame = qobject_cast<const Frame *>(item);
        if (item->clip() && (!frame || frame->mirrorsClip()))
            rect &= item->mapRectToScene({QPointF(), item->size()});
    }
    return rect;
}

QRectF visibleRectOf(const QQuickItem *item)
{
    QRectF rect = item->mapRectToScene({QPointF(), item->size().expandedTo({1, 1})});
    // A window may get its size only as it is shown.
    if (const QSize size = item->window()->size(); !size.isEmpty())
        rect &= QRectF(QPointF(), size);
    return clippedBy(item->parentItem(), rect);
}

QQuickItem *focusItemOf(const QQuickWindow *window)
{
    QQuickItem *item = window ? window->contentItem() : nullptr;
    while (item && item->isFocusScope() && item->scopedFocusItem())
        item = item->scopedFocusItem();
    return item;
}

void fillParentByDefault(QQuickItem *item)
{
    new ParentFiller(item);
}

} // namespace touchstage
