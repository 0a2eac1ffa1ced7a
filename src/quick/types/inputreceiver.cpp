#include "inputreceiver.h"

#include "items/frame.h"
#include "items/survives.h"
#include "mirror/sceneitem.h"
#include "qt/destruction.h"
#include "repeaterguard.h"
#include "sortguard.h"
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
    QVarLengthArray<Listener *, 8> waiting;
    const QObjectList &siblings = parent()->children();
    for (auto object = siblings.crbegin(); object != siblings.crend() && !receiver().node();
         ++object) {
        const auto *sibling = qobject_cast<InputReceiver *>(*object);
        auto *listener = sibling ? dynamic_cast<Listener *>(&sibling->receiver()) : nullptr;
        if (listener && listener->node() && waiting.contains(static_cast<Listener *>(&receiver())))
            break;
        if (listener && !listener->node())
            waiting.append(listener);
    }
    std::for_each(waiting.rbegin(), waiting.rend(),
                  [&](Listener *each) { node.addListener(*each); });
    // In a crowd that can wait for its first press, since the group has one for them all.
    if (!actor || !isInActorGroup(actor))
        watchDestruction();
    Q_EMIT parentChanged();
}

void InputReceiver::watchDestruction()
{
    static const QMetaMethod slot =
        staticMetaObject.method(staticMetaObject.indexOfSlot("retire()"));
    if (std::exchange(m_watchesDestruction, true))
        return;
    callBeforeDestruction(this, slot);
    RepeaterGuard::guardAround(this);
}

void InputReceiver::prepareFor(const Event &event)
{
    if (event.type == EventType::TouchDown || event.type == EventType::KeyDown
        || event.type == EventType::Pinched) {
        watchDestruction();
        SortGuard::guardAround(parentItem());
    }
}

void InputReceiver::retire()
{
    survives(
        this, [this] { aboutToRetire(); }, [this] { receiver().setEnabled(false); },
        [this] { receiver().retire(); });
}

} // namespace touchstage
