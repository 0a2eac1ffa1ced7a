#include "stageattached.h"

#include "delivery/bridge.h"
#include "delivery/modalhost.h"
#include "delivery/modalnews.h"
#include "delivery/windowhook.h"
#include "items/itemtree.h"
#include "stage.h"

namespace touchstage {

StageAttached::StageAttached(QObject *object) : QObject(object)
{
    connect(&ModalNews::instance(), &ModalNews::changed, this, &StageAttached::update);
    followAncestors();
}

Stage *StageAttached::stage() const
{
    return Stage::of(parent());
}

bool StageAttached::isBlocked() const
{
    const QQuickItem *item = itemOf(parent());
    if (const WindowHook *hook = item ? WindowHook::find(item->window()) : nullptr)
        return hook->isBlocked(parent());
    const Bridge *bridge = Bridge::of(item);
    return bridge && bridge->modals().blocks(item);
}

void StageAttached::followAncestors()
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    for (QQuickItem *item = itemOf(parent()); item; item = item->parentItem())
        m_connections.push_back(
            connect(item, &QQuickItem::parentChanged, this, &StageAttached::followAncestors));
    update();
}

void StageAttached::update()
{
    const QPointer<StageAttached> alive = this;
    if (std::exchange(m_stage, stage()) != stage())
        Q_EMIT stageChanged();
    if (alive && std::exchange(m_blocked, isBlocked()) != isBlocked())
        Q_EMIT blockedChanged();
}

} // namespace touchstage
