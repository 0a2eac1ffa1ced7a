#include "frame.h"

#include <QtCore/QMetaProperty>

namespace touchstage {

namespace {

// A child that is being given to a Frame's owner, and the Frame that takes it over.
struct Adoption
{
    QPointer<const QQuickItem> child;
    QPointer<QQuickItem> frame; // which may be half destroyed
    const QQuickItem *owner;
};

// There are several if a handler begins one in the middle of another.
QList<Adoption> &adoptionsUnderWay()
{
    static auto *adoptions = new QList<Adoption>; // items may outlive any static
    return *adoptions;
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
    adoptionsUnderWay().append({child, this, m_owner});
    // Qt is in the middle of setting the parent, and is done when it says so.
    const auto move = [this, child] {
        if (child->parentItem() == m_owner)
            child->setParentItem(this);
        adoptionsUnderWay().removeIf([this, child](const Adoption &each) {
            return !each.child || !each.frame || (each.child == child && each.frame == this);
        });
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
    for (const auto &[child, adopter, owner] : std::as_const(adoptionsUnderWay())) {
        if (child == item && adopter && owner == item->parentItem())
            return adopter;
    }
    return item->parentItem();
}

QObject *declarerOf(const QObject *object)
{
    const auto *frame = qobject_cast<const Frame *>(object->parent());
    return frame ? frame->owner() : object->parent();
}

} // namespace touchstage
