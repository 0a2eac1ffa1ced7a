#include "foreground.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "modal/modalstack.h"
#include "qt/controls/inheritance.h"
#include "qt/stocktypes.h"
#include "stage/stagehost.h"
#include "types/misuse.h"

#include <QtQml/qqmlinfo.h>

namespace touchstage {

namespace {

// The Foreground leaves its Loader, and must yet be hidden and disabled along with it.
void followLoader(QQuickItem &container, const QQuickItem &loader)
{
    const auto follow = [&container, &loader] {
        survives(
            &container, [&] { container.setOpacity(loader.opacity()); },
            [&] { container.setEnabled(loader.isEnabled()); },
            [&] { container.setVisible(loader.isVisible()); });
    };
    for (const auto signal :
         {&QQuickItem::visibleChanged, &QQuickItem::enabledChanged, &QQuickItem::opacityChanged})
        QObject::connect(&loader, signal, &container, follow);
    follow();
}

} // namespace

Foreground::Foreground()
{
    fillParentByDefault(this);
    speakForContent(this);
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
    const StageHost *host = StageHost::of(this);
    if (!host) {
        if (parentItem())
            qmlWarning(this) << "is not above any modal: declare it directly inside a Stage";
        return;
    }
    QQuickItem *content = host->content();
    if (parentItem() != content && !m_host
        && !(isA(parentItem(), Stock::Loader) && parentItem()->parentItem() == content))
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
    if (change != ItemParentHasChanged || (m_container && data.item == m_container))
        return;
    leaveHost();
    const StageHost *host = isComponentComplete() ? StageHost::of(this) : nullptr;
    if (host && parentItem() == host->content())
        rise();
}

void Foreground::rise()
{
    const QPointer<ModalStack> host = m_host ? nullptr : ModalStack::of(this);
    if (!host)
        return;
    m_host = host;
    m_container = host->addForeground(this, m_priority);
    inheritLooks(m_container, parentItem());
    if (QQuickItem *loader = isA(parentItem(), Stock::Loader) ? parentItem() : nullptr)
        followLoader(*m_container, *loader);
    setParentItem(m_container);
    if (host)
        host->update();
}

void Foreground::leaveHost()
{
    m_container = nullptr;
    if (ModalStack *host = std::exchange(m_host, nullptr)) {
        host->remove(this);
        host->update();
    }
}

} // namespace touchstage
