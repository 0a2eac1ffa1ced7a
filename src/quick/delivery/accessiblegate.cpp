#include "accessiblegate.h"

#include "gate.h"
#include "mirror/accessibleitem.h"
#include "mirror/attached.h"

namespace touchstage {

namespace {

// Qt looks through an item that it ignores, so a shut gate stands in the tree, with no children.
class AccessibleGate : public AccessibleItem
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

QAccessibleInterface *createGateInterface(const QString &className, QObject *object)
{
    const bool isGate = className == QLatin1String(Gate::staticMetaObject.className());
    return isGate ? new AccessibleGate(static_cast<Gate *>(object)) : nullptr;
}

} // namespace

void concealWhileShut(Gate *gate)
{
    QObject::connect(gate, &Gate::shutChanged, gate, [gate] {
        QAccessible::installFactory(createGateInterface);
        attachedProperty(gate, "Accessible.ignored", gate->owner()).write(!gate->isShut());
        if (QObject *parent = AccessibleItem::exposedParentOf(gate)) {
            QAccessibleEvent event(parent, QAccessible::ObjectReorder);
            QAccessible::updateAccessibility(&event);
        }
    });
}

} // namespace touchstage
