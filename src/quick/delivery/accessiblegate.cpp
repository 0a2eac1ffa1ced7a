#include "accessiblegate.h"

#include "bridge.h"
#include "gate.h"
#include "items/accessibleitem.h"
#include "items/attached.h"
#include "items/itemtree.h"
#include "modalhost.h"

#include <QtQuick/QQuickWindow>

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

// Takes the items outside a Stage out of the tree one by one, and puts them back.
class Concealment : public QObject
{
public:
    Concealment(ModalHost &modals, const Bridge &bridge)
        : QObject(&modals), m_modals(modals), m_bridge(bridge)
    {
        connect(&modals, &ModalHost::changed, this, &Concealment::update);
    }
    ~Concealment() override { reveal(); }

private:
    void update()
    {
        reveal();
        if (const QQuickWindow *window = m_bridge.stage()->window();
            window && m_modals.isBlocking())
            conceal(window->contentItem());
    }

    void conceal(const QQuickItem *item)
    {
        const auto *gate = qobject_cast<const Gate *>(item);
        if (item == m_bridge.stage() || item == m_bridge.deck()
            || (gate && AccessibleItem::isExposed(gate)))
            return;
        if (AccessibleItem::isExposed(item) && !encloses(item, m_bridge.stage())
            && m_modals.blocks(item)) {
            m_concealed.append(AccessibleItem::attachedOf(item));
            m_concealed.last()->setProperty("ignored", true);
        }
        const QList<QQuickItem *> children = item->childItems();
        for (const QQuickItem *child : children)
            conceal(child);
    }

    void reveal()
    {
        for (const QPointer<QObject> &attached : std::exchange(m_concealed, {})) {
            if (attached)
                attached->setProperty("ignored", false);
        }
    }

    const ModalHost &m_modals;
    const Bridge &m_bridge;
    QList<QPointer<QObject>> m_concealed;
};

} // namespace

void concealBehindStage(ModalHost &modals, const Bridge &bridge)
{
    new Concealment(modals, bridge);
}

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
