#include "actorgroup.h"

#include "delivery/gate.h"
#include "items/itemtree.h"
#include "items/lifeline.h"
#include "misuse.h"
#include "stage.h"

namespace touchstage {

ActorGroup::ActorGroup()
{
    setTouchable(ChildrenOnly);
    setClip(true);
    node().setClips(true);
    m_gate = new Gate(this, this);
    m_gate->setShut(true);
    fillParentByDefault(this);
    connect(m_gate->inner(), &Frame::childAdded, this, [this](QQuickItem *child) {
        if (isComponentComplete())
            warnOfStockInputLater(child);
    });
}

QQmlListProperty<QObject> ActorGroup::contentData() const
{
    return m_gate->inner()->data();
}

void ActorGroup::componentComplete()
{
    Actor::componentComplete();
    warnOfStockInput(m_gate);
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
    if (change == ItemChildAddedChange && m_gate)
        m_gate->inner()->adopt(data.item);
    Actor::itemChange(change, data);
}

void ActorGroup::geometryChange(const QRectF &now, const QRectF &before)
{
    if (now.size() != before.size())
        m_gate->fit(now.size());
    Actor::geometryChange(now, before);
}

} // namespace touchstage
