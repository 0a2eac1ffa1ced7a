#include "actorgroup.h"

#include "items/itemtree.h"
#include "mirror/mirror.h"
#include "misuse.h"
#include "qt/destruction.h"
#include "stage.h"
#include "stage/inputblocker.h"

#include <QtQml/QQmlEngine>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

ActorGroup::ActorGroup()
{
    setTouchable(ChildrenOnly);
    setClip(true);
    node().setClips(true);
    m_blocker = new InputBlocker(this, this);
    m_blocker->setShut(true);
    fillParentByDefault(this);
    connect(this, &QQuickItem::clipChanged, this, [this](bool clips) {
        node().setClips(clips);
        m_blocker->setUnbounded(!clips);
    });
    connect(m_blocker->inner(), &Frame::childAdded, this, [this](QQuickItem *child) {
        if (isComponentComplete())
            warnOfStockInputLater(child);
    });
}

QQmlListProperty<QObject> ActorGroup::contentData() const
{
    return m_blocker->inner()->data();
}

// Qt knows of the group alone, and must find it wherever one of its Actors is.
bool ActorGroup::contains(const QPointF &point) const
{
    if (Actor::contains(point))
        return true;
    Node *content = clip() || !mirrorNode() ? nullptr : mirror::nodeOf(m_blocker);
    return content && content->hit(point, HitMode::Touchable);
}

// A list type would come out as a sequence, which is not quite an array.
QJSValue ActorGroup::actorsIn(const QRectF &rect)
{
    QJSEngine *engine = qmlEngine(this);
    QJSValue actors = engine->newArray();
    if (!qIsFinite(rect.x() + rect.y() + rect.width() + rect.height())) {
        qmlWarning(this) << "actorsIn() needs a rectangle of finite numbers";
        return actors;
    }
    quint32 count = 0;
    for (const Node *found : node().descendantsIn(rect)) {
        if (auto *actor = qobject_cast<Actor *>(found->object()); actor && &actor->node() == found)
            actors.setProperty(count++, engine->toScriptValue<QObject *>(actor));
    }
    return actors;
}

void ActorGroup::componentComplete()
{
    Actor::componentComplete();
    warnOfStockInput(m_blocker);
    callBeforeDestruction(this, SLOT(retire()));
}

// A listener inside that got its first press from now on would not hear of its own end.
void ActorGroup::retire()
{
    if (const Touchable before = node().touchable(); before != Touchable::Disabled)
        callIfItSurvives(this, [this, before] { node().setTouchable(before); });
    node().setTouchable(Touchable::Disabled);
    if (const Stage *stage = Stage::of(this))
        stage->router().cancelTouches(node(), CancelReason::Removed);
}

void ActorGroup::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemChildAddedChange && m_blocker)
        m_blocker->inner()->adopt(data.item);
    Actor::itemChange(change, data);
}

void ActorGroup::geometryChange(const QRectF &now, const QRectF &before)
{
    if (now.size() != before.size())
        m_blocker->fit(now.size());
    Actor::geometryChange(now, before);
}

} // namespace touchstage
