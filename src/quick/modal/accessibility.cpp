#include "accessibility.h"

#include "qt/accessibleitem.h"
#include "qt/attached.h"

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

void concealWhileShut(InputBlocker *blocker)
{
    QObject::connect(blocker, &InputBlocker::shutChanged, blocker, [blocker] {
        QAccessible::installFactory(createBlockerInterface);
        if (QObject *attached = attach(blocker, Stock::AccessibleAttached))
            attached->setProperty("ignored", !blocker->isShut());
        if (QObject *parent = AccessibleItem::exposedParentOf(blocker)) {
            QAccessibleEvent event(parent, QAccessible::ObjectReorder);
            QAccessible::updateAccessibility(&event);
        }
    });
}

} // namespace touchstage
