#include "foreground.h"

#include "delivery/bridge.h"
#include "delivery/modalhost.h"
#include "items/itemtree.h"
#include "types/misuse.h"

#include <QtQml/qqmlinfo.h>

namespace touchstage {

Foreground::Foreground()
{
    fillParentByDefault(this);
}

Foreground::~Foreground()
{
    setParentItem(nullptr);
}

void Foreground::setPriority(int priority)
{
    if (std::exchange(m_priority, priority) == priority)
        return;
    Q_EMIT priorityChanged();
    if (m_host) {
        m_host->changeModal(this, {m_priority, {}, false, {}});
        m_host->update();
    }
}

void Foreground::componentComplete()
{
    QQuickItem::componentComplete();
    const Bridge *bridge = Bridge::of(this);
    if (!bridge) {
        if (parentItem())
            qmlWarning(this) << "is not above any modal: declare it directly inside a Stage";
        return;
    }
    QQuickItem *content = bridge->contentGate()->inner();
    if (parentItem() != content && !m_host
        && !(parentItem()->inherits("QQuickLoader") && parentItem()->parentItem() == content))
        return void(qmlWarning(this)
                    << "is not above any modal: declare it directly inside a Stage");
    warnOfBadScale(this);

    // QML completes objects in reverse, but later Foregrounds are painted above earlier ones.
    const QList<QQuickItem *> siblings = parentItem()->childItems();
    for (QQuickItem *sibling : siblings) {
        if (auto *foreground = qobject_cast<Foreground *>(sibling))
            foreground->rise();
    }
}

void Foreground::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change != ItemParentHasChanged || (m_seat && data.item == m_seat))
        return;
    leaveHost();
    const Bridge *bridge = isComponentComplete() ? Bridge::of(this) : nullptr;
    if (bridge && parentItem() == bridge->contentGate()->inner())
        rise();
}

void Foreground::rise()
{
    const Bridge *bridge = m_host ? nullptr : Bridge::of(this);
    if (!bridge)
        return;
    const QPointer<ModalHost> host = m_host = &bridge->modals();
    m_seat = host->addForeground(this, m_priority);
    setParentItem(m_seat);
    if (host)
        host->update();
}

void Foreground::leaveHost()
{
    m_seat = nullptr;
    if (ModalHost *host = std::exchange(m_host, nullptr)) {
        host->remove(this);
        host->update();
    }
}

} // namespace touchstage
