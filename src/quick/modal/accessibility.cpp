#include "accessibility.h"

#include "items/itemtree.h"
#include "qt/accessibleitem.h"
#include "qt/attached.h"

#include <QtQuick/QQuickWindow>

namespace touchstage {

namespace {

// Qt looks through an item that it ignores, so a shut blocker stands in the tree, with no children.
class AccessibleBlocker : public AccessibleItem
{
public:
    using AccessibleItem::AccessibleItem;

    QAccessible::Role role() const override { return QAccessible::Pane; }
    QString text(QAccessible::Text) const override { return {}; }
    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invisible = true;
        return state;
    }

protected:
    QList<QQuickItem *> exposedChildren() const override { return {}; }
};

QAccessibleInterface *createBlockerInterface(const QString &className, QObject *object)
{
    const bool isBlocker = className == QLatin1String(InputBlocker::staticMetaObject.className());
    return isBlocker ? new AccessibleBlocker(static_cast<InputBlocker *>(object)) : nullptr;
}

} // namespace

void Concealment::update(const StageHost &host,
                         const std::function<bool(const QQuickItem *)> &isBlocked)
{
    reveal();
    const std::function<void(const QQuickItem *)> conceal = [&](const QQuickItem *item) {
        const auto *blocker = qobject_cast<const InputBlocker *>(item);
        if (item == host.stage() || (qobject_cast<const ModalRoot *>(item) && host.encloses(item))
            || (blocker && AccessibleItem::isExposed(blocker)))
            return;
        if (AccessibleItem::isExposed(item) && !encloses(item, host.stage()) && isBlocked(item)) {
            m_concealed.append(AccessibleItem::attachedOf(item));
            m_concealed.last()->setProperty("ignored", true);
        }
        const QList<QQuickItem *> children = item->childItems();
        std::for_each(children.begin(), children.end(), conceal);
    };
    if (const QQuickWindow *window = host.stage()->window())
        conceal(window->contentItem());
}

void Concealment::reveal()
{
    for (const QPointer<QObject> &attached : std::exchange(m_concealed, {})) {
        if (attached)
            attached->setProperty("ignored", false);
    }
}

void concealWhileShut(InputBlocker *blocker)
{
    QObject::connect(blocker, &InputBlocker::shutChanged, blocker, [blocker] {
        QAccessible::installFactory(createBlockerInterface);
        attachedProperty(blocker, "Accessible.ignored", blocker->owner()).write(!blocker->isShut());
        if (QObject *parent = AccessibleItem::exposedParentOf(blocker)) {
            QAccessibleEvent event(parent, QAccessible::ObjectReorder);
            QAccessible::updateAccessibility(&event);
        }
    });
}

} // namespace touchstage
