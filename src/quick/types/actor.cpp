#include "actor.h"

#include "inputreceiver.h"
#include "items/frame.h"
#include "items/itemtree.h"
#include "misuse.h"
#include "qt/attached.h"
#include "stage/stagehost.h"

#include <touchstage/clickrecognizer.h>

#include <QtQml/qqmlinfo.h>

namespace touchstage {

static_assert(int(Touchable::Disabled) == Actor::Disabled
              && int(Touchable::Enabled) == Actor::Enabled
              && int(Touchable::ChildrenOnly) == Actor::ChildrenOnly);

// What an Actor does by itself when the pointer comes to it, or to an Actor inside it.
class Actor::PointerEffects : public Listener
{
public:
    explicit PointerEffects(Actor &actor) : Listener(Phase::Capture), m_actor(actor) {}

    bool mayTakePresses() const override { return false; }
    void hear(Event &event) override
    {
        if (event.type == EventType::Entered || event.type == EventType::Exited)
            m_actor.showCursor();
        else if (event.type == EventType::TouchDown && focusOnPress
                 && innermost(event.target, &PointerEffects::focusOnPress) == this)
            giveFocus(&m_actor);
    }

    /// Of the node's Actor and those around it, the first for which the setting is on.
    template<typename Setting>
    static const PointerEffects *innermost(const Node *node, Setting PointerEffects::*setting)
    {
        for (; node; node = node->parent()) {
            const auto *actor = qobject_cast<Actor *>(node->object());
            if (actor && actor->m_effects && *actor->m_effects.*setting)
                return actor->m_effects.get();
        }
        return nullptr;
    }

    std::optional<Qt::CursorShape> cursorShape;
    bool focusOnPress = false;

private:
    Actor &m_actor;
};

Actor::Actor()
{
    setNode(new ItemNode<Node>(this));
}

Actor::Actor(WithoutNode) {}

Actor::~Actor() = default;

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
    showCursor();
    Q_EMIT opaqueChanged();
}

void Actor::setPreventStealing(bool prevent)
{
    if (prevent == preventStealing())
        return;
    node().setPreventsStealing(prevent);
    Q_EMIT preventStealingChanged();
}

void Actor::setHitMargin(qreal margin)
{
    if (!(margin >= 0 && qIsFinite(margin))) {
        qmlWarning(this) << "hitMargin must be 0 or more, not " << margin;
        return;
    }
    if (margin == hitMargin())
        return;
    node().setHitMargin(margin);
    Q_EMIT hitMarginChanged();
}

Actor::PointerEffects &Actor::effects()
{
    if (!m_effects) {
        m_effects = std::make_unique<PointerEffects>(*this);
        node().addListener(*m_effects);
    }
    return *m_effects;
}

int Actor::cursorShape() const
{
    return m_effects ? m_effects->cursorShape.value_or(Qt::ArrowCursor) : Qt::ArrowCursor;
}

void Actor::setCursorShape(int shape)
{
    if (uint(shape) > Qt::LastCursor)
        qmlWarning(this) << "cursorShape must be one of Qt's, such as Qt.PointingHandCursor";
    else
        changeCursorShape(Qt::CursorShape(shape));
}

void Actor::changeCursorShape(std::optional<Qt::CursorShape> shape)
{
    if (std::exchange(effects().cursorShape, shape) == shape)
        return;
    showCursor();
    Q_EMIT cursorShapeChanged();
}

// Qt never looks inside a group, so the outermost one shows the cursor of whatever is hovered in
// it.
void Actor::showCursor()
{
    const auto show = [](Actor &actor, const PointerEffects *effects) {
        if (effects && effects->cursorShape)
            actor.setCursor(*effects->cursorShape);
        else if (actor.isOpaque())
            actor.setCursor(Qt::ArrowCursor);
        else
            actor.unsetCursor();
    };
    Actor *group = nullptr;
    for (const Node *outer = &node(); outer; outer = outer->parent()) {
        if (auto *actor = qobject_cast<Actor *>(outer->object()); actor && actor->isGroup())
            group = actor;
    }
    if (group != this)
        show(*this, m_effects.get());
    if (!group)
        return;
    StageHost *host = StageHost::of(group);
    const Node *hovered = host ? host->router().hovered() : nullptr;
    show(*group, hovered && group->node().encloses(*hovered)
                     ? PointerEffects::innermost(hovered, &PointerEffects::cursorShape)
                     : group->m_effects.get());
}

bool Actor::focusOnPress() const
{
    return m_effects && m_effects->focusOnPress;
}

void Actor::setFocusOnPress(bool focus)
{
    if (focus == focusOnPress())
        return;
    effects().focusOnPress = focus;
    Q_EMIT focusOnPressChanged();
}

void Actor::offerPressAction()
{
    connectPressAction(this, SLOT(accessiblePressAction()));
}

void Actor::accessiblePressAction()
{
    std::vector<Handle<ClickRecognizer>> clickers;
    for (Listener *listener = node().firstListener(); listener; listener = listener->next())
        clickers.emplace_back(dynamic_cast<ClickRecognizer *>(listener));
    for (const Handle<ClickRecognizer> &clicker : clickers) {
        if (clicker)
            clicker->click();
    }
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
