#include "inputreceiver.h"

#include "items/frame.h"
#include "items/survives.h"
#include "mirror/sceneitem.h"
#include "qt/destruction.h"
#include "stage/stagehost.h"

#include <QtCore/QMetaMethod>
#include <QtQml/qqmlinfo.h>

namespace touchstage {

void InputReceiver::setEnabled(bool enabled)
{
    if (enabled == isEnabled())
        return;
    survives(
        this, [&] { receiver().setEnabled(enabled); }, [&] { Q_EMIT enabledChanged(); });
}

QQuickItem *InputReceiver::parentItem() const
{
    return qobject_cast<QQuickItem *>(declarerOf(this));
}

bool InputReceiver::keepsPresses() const
{
    const auto *actor = qobject_cast<SceneItem *>(declarerOf(this));
    return actor && actor->preventStealing();
}

void InputReceiver::joinParent()
{
    const QQuickItem *declarer = parentItem();
    const auto *actor = isActor(declarer) ? static_cast<const SceneItem *>(declarer) : nullptr;
    StageHost *host = actor ? nullptr : StageHost::of(declarer);
    if (!actor && (!host || host->stage() != declarer)) {
        qmlWarning(this) << "hears nothing: declare it directly inside an Actor or a Stage";
        return;
    }
    // QML completes objects in reverse, but listeners hear in the order of the file.
    Node &node = actor ? actor->node() : host->router().scene().root();
    for (QObject *object : parent()->children()) {
        const auto *sibling = qobject_cast<InputReceiver *>(object);
        if (auto *listener = sibling ? dynamic_cast<Listener *>(&sibling->receiver()) : nullptr)
            node.addListener(*listener);
    }
    // In a crowd that can wait for its first press, since the group has one for them all.
    if (!actor || !isInActorGroup(actor))
        watchDestruction();
    Q_EMIT parentChanged();
}

void InputReceiver::watchDestruction()
{
    static const QMetaMethod slot =
        staticMetaObject.method(staticMetaObject.indexOfSlot("retire()"));
    if (!std::exchange(m_watchesDestruction, true))
        callBeforeDestruction(this, slot);
}

void InputReceiver::receive(Event &event)
{
    if (event.type == EventType::TouchDown || event.type == EventType::KeyDown)
        watchDestruction();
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
