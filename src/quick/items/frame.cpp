#include "frame.h"

#include <QtCore/QMetaProperty>

namespace touchstage {

namespace {

// The latest child to have been given to a Frame's owner, and the Frame that takes it over.
struct Adoption
{
    const QQuickItem *child = nullptr;
    QPointer<Frame> frame;
};

Adoption &latestAdoption()
{
    static auto *adoption = new Adoption; // items may outlive any static
    return *adoption;
}

} // namespace

Frame::Frame(QQuickItem *parent, QQuickItem *owner) : m_owner(owner)
{
    // Only now can the parent tell that its new child is a Frame.
    setParent(parent);
    setParentItem(parent);
}

QQmlListProperty<QObject> Frame::data()
{
    return dataOf(this);
}

void Frame::adopt(QQuickItem *child)
{
    if (qobject_cast<Frame *>(child))
        return;
    latestAdoption() = {child, this};
    // Qt is in the middle of setting the parent, and is done when it says so.
    const auto move = [this, child] {
        if (child->parentItem() == m_owner)
            child->setParentItem(this);
    };
    connect(child, &QQuickItem::parentChanged, this, move, Qt::SingleShotConnection);
}

void Frame::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemChildAddedChange)
        Q_EMIT childAdded(data.item);
    QQuickItem::itemChange(change, data);
}

QQmlListProperty<QObject> dataOf(QQuickItem *item)
{
    const QMetaObject &type = QQuickItem::staticMetaObject;
    static const QMetaProperty data = type.property(type.indexOfProperty("data"));
    return data.read(item).value<QQmlListProperty<QObject>>();
}

QQuickItem *homeOf(const QQuickItem *item)
{
    const auto *frame = qobject_cast<const Frame *>(item);
    if (frame)
        return frame->home();
    const auto &[child, adopter] = latestAdoption();
    const bool isOnItsWay = child == item && adopter && adopter->owner() == item->parentItem();
    return isOnItsWay ? adopter.data() : item->parentItem();
}

QObject *declarerOf(const QObject *object)
{
    const auto *frame = qobject_cast<const Frame *>(object->parent());
    return frame ? frame->owner() : object->parent();
}

} // namespace touchstage
