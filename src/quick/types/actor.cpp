#include "actor.h"

#include "inputreceiver.h"
#include "items/frame.h"
#include "items/itemtree.h"
#include "misuse.h"
#include "stage/markers.h"

#include <QtQml/qqmlinfo.h>

namespace touchstage {

static_assert(int(Touchable::Disabled) == Actor::Disabled
              && int(Touchable::Enabled) == Actor::Enabled
              && int(Touchable::ChildrenOnly) == Actor::ChildrenOnly);

Actor::Actor()
{
    setNode(new ItemNode<Node>(this));
}

void Actor::setTouchable(TouchableMode touchable)
{
    if (touchable < Disabled || touchable > ChildrenOnly) {
        qmlWarning(this) << "touchable must be Actor.Disabled, Actor.Enabled or Actor.ChildrenOnly";
        return;
    }
    if (touchable == this->touchable())
        return;
    node().setTouchable(Touchable(touchable));
    Q_EMIT touchableChanged();
}

void Actor::setOpaque(bool opaque)
{
    if (opaque == isOpaque())
        return;
    node().setOpaque(opaque);
    setStopsPointers(this, opaque);
    Q_EMIT opaqueChanged();
}

QQmlListProperty<QObject> Actor::actorData()
{
    QQmlListProperty<QObject> list = dataOf(this);
    list.append = [](QQmlListProperty<QObject> *self, QObject *object) {
        if (qobject_cast<InputReceiver *>(object))
            return object->setParent(self->object);
        QQmlListProperty<QObject> data = dataOf(static_cast<QQuickItem *>(self->object));
        data.append(&data, object);
    };
    return list;
}

void Actor::toFront()
{
    const QQuickItem *last = parentItem() ? parentItem()->childItems().constLast() : this;
    if (last != this)
        stackAfter(last);
}

void Actor::toBack()
{
    const QQuickItem *first = parentItem() ? parentItem()->childItems().constFirst() : this;
    if (first != this)
        stackBefore(first);
}

void Actor::componentComplete()
{
    MirroredItem::componentComplete();
    if (isInActorGroup(this))
        warnOfStockInput(this);
    else
        warnUnlessInStage(this);
}

void Actor::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (isComponentComplete() && change == ItemChildAddedChange && isInActorGroup(this))
        warnOfStockInputLater(data.item);
    if (isComponentComplete() && change == ItemParentHasChanged && isInActorGroup(this))
        warnOfStockInput(this);
    MirroredItem::itemChange(change, data);
}

} // namespace touchstage
