#include "inputreceiver.h"

#include "items/frame.h"
#include "items/lifeline.h"
#include "stage.h"

#include <QtCore/QMetaMethod>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

void InputReceiver::setEnabled(bool enabled)
{
    if (enabled == isEnabled())
        return;
    const QPointer<InputReceiver> alive = this;
    receiver().setEnabled(enabled);
    if (alive)
        Q_EMIT enabledChanged();
}

QQuickItem *InputReceiver::parentItem() const
{
    return qobject_cast<QQuickItem *>(declarerOf(this));
}

bool InputReceiver::keepsPresses() const
{
    const auto *actor = qobject_cast<Actor *>(declarerOf(this));
    return actor && actor->preventStealing();
}

void InputReceiver::joinParent()
{
    QObject *declarer = declarerOf(this);
    const auto *actor = qobject_cast<Actor *>(declarer);
    auto *stage = qobject_cast<Stage *>(declarer);
    if (!actor && !stage) {
        qmlWarning(this) << "hears nothing: declare it directly inside an Actor or a Stage";
        return;
    }
    // QML completes objects in reverse, but listeners hear in the order of the file.
    Node &node = actor ? actor->node() : stage->router().scene().root();
    for (QObject *object : parent()->children()) {
        const auto *sibling = qobject_cast<InputReceiver *>(object);
        if (auto *listener = sibling ? dynamic_cast<Listener *>(&sibling->receiver()) : nullptr)
            node.addListener(*listener);
    }
    // In a crowd that can wait for its first press, since the group has one for them all.
    if (!actor || !isInActorGroup(actor))
        holdLifeline();
    Q_EMIT parentChanged();
}

void InputReceiver::holdLifeline()
{
    static const QMetaMethod slot =
        staticMetaObject.method(staticMetaObject.indexOfSlot("retire()"));
    if (!std::exchange(m_hasLifeline, true))
        callBeforeDestruction(this, slot);
}

void InputReceiver::receive(Event &event)
{
    if (event.type == EventType::TouchDown || event.type == EventType::KeyDown)
        holdLifeline();
    hear(event);
}

void InputReceiver::retire()
{
    const Handle<Receiver> retiring = &receiver();
    retiring->setEnabled(false);
    if (retiring)
        retiring->retire();
}

} // namespace touchstage
