#include "actorgroup.h"

#include "items/itemtree.h"
#include "misuse.h"
#include "qt/destruction.h"
#include "stage.h"
#include "stage/inputblocker.h"

namespace touchstage {

ActorGroup::ActorGroup()
{
    setTouchable(ChildrenOnly);
    setClip(true);
    node().setClips(true);
    m_blocker = new InputBlocker(this, this);
    m_blocker->setShut(true);
    fillParentByDefault(this);
    connect(m_blocker->inner(), &Frame::childAdded, this, [this](QQuickItem *child) {
        if (isComponentComplete())
            warnOfStockInputLater(child);
    });
}

QQmlListProperty<QObject> ActorGroup::contentData() const
{
    return m_blocker->inner()->data();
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
