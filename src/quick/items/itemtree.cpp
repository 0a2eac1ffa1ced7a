#include "itemtree.h"

#include "frame.h"

#include <QtCore/QMetaProperty>
#include <QtCore/QPointer>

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

bool isOutOfView(const QQuickItem *row, const QQuickItem *view)
{
    const bool sideways = view->property("orientation").toInt() == Qt::Horizontal
                          || view->property("flow").toInt() != 0;
    const qreal margin = std::max(view->property("displayMarginBeginning").toReal(),
                                  view->property("displayMarginEnd").toReal());
    const QRectF rect(row->parentItem()->position() + row->position(), row->size());
    return sideways ? rect.right() < -margin || rect.left() > view->width() + margin
                    : rect.bottom() < -margin || rect.top() > view->height() + margin;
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
        if (m_parent)
            m_parent->disconnect(this);
        m_parent = parent;
        if (!parent)
            return;
        connect(parent, &QQuickItem::widthChanged, this, &ParentFiller::fit);
        connect(parent, &QQuickItem::heightChanged, this, &ParentFiller::fit);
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
};

} // namespace

QQuickItem *itemOf(QObject *object)
{
    while (object && !object->isQuickItemType()) {
        // A Controls Popup's children belong to the popup, which is no item.
        auto *content = object->inherits("QQuickPopup")
                            ? object->property("contentItem").value<QQuickItem *>()
                            : nullptr;
        if (content && content->window() && content->isVisible())
            return content;
        object = object->parent();
    }
    return static_cast<QQuickItem *>(object);
}

bool encloses(const QQuickItem *item, const QQuickItem *other)
{
    return item && other && (item == other || item->isAncestorOf(other));
}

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

bool isView(const QQuickItem *item)
{
    // Most items are ruled out by their buttons, which is much faster than by their class names.
    const Qt::MouseButtons buttons = item ? item->acceptedMouseButtons() : Qt::NoButton;
    return buttons && buttons != Qt::MouseButtonMask && item->inherits("QQuickFlickable");
}

bool isCulled(const QQuickItem *item)
{
    for (const QQuickItem *content = nullptr; (content = item->parentItem()); item = content) {
        const QQuickItem *view = content->parentItem();
        if (isView(view) && view->inherits("QQuickItemView") && isOutOfView(item, view))
            return true;
    }
    return false;
}

bool hasTransformList(QQuickItem *item)
{
    QQmlListProperty<QQuickTransform> list = item->transform();
    return list.count(&list) > 0 && !qobject_cast<const Frame *>(item);
}

bool isOnlyShifted(QQuickItem *item)
{
    return item->scale() == 1 && item->rotation() == 0 && !hasTransformList(item);
}

QPointF mapFromParent(QQuickItem *item, QPointF point)
{
    // The Deck has a transform list that does count while it is out of its Stage.
    if (isOnlyShifted(item) && item->parentItem() == homeOf(item))
        return point - item->position();
    return item->mapFromItem(item->parentItem(), point);
}

QQmlListProperty<QObject> dataOf(QQuickItem *item)
{
    const QMetaObject &type = QQuickItem::staticMetaObject;
    static const QMetaProperty data = type.property(type.indexOfProperty("data"));
    return data.read(item).value<QQmlListProperty<QObject>>();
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

void setQuietly(QObject *object, const char *name, const QVariant &value)
{
    const QSignalBlocker quiet(object);
    object->setProperty(name, value);
}

void fillParentByDefault(QQuickItem *item)
{
    new ParentFiller(item);
}

} // namespace touchstage
