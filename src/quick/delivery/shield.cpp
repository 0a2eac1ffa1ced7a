#include "shield.h"

#include "accessiblegate.h"
#include "bridge.h"
#include "items/itemtree.h"

#include <QtQuick/QQuickWindow>
#include <QtQuick/QSGRectangleNode>

namespace touchstage {

Shield::Shield(Bridge &bridge)
    : Surface(Role::Shield, bridge.deck(), bridge),
      m_firstStop(addTabStop(Qt::BacktabFocusReason)),
      m_gate(new Gate(this, bridge.stage())),
      m_lastStop(addTabStop(Qt::TabFocusReason))
{
    setFlag(ItemHasContents);
    concealWhileShut(m_gate);
}

// Tab comes to one of these when it leaves the modal, before anything beneath has seen the focus.
Frame *Shield::addTabStop(Qt::FocusReason wrapsFor)
{
    auto *stop = new Frame(this, owner());
    stop->setActiveFocusOnTab(true);
    connect(stop, &QQuickItem::activeFocusChanged, this, [this, wrapsFor](bool active) {
        if (active)
            enterByTab(wrapsFor);
    });
    return stop;
}

void Shield::enterByTab(Qt::FocusReason reason)
{
    const bool forward = reason == Qt::TabFocusReason;
    QQuickItem *next = (forward ? m_firstStop : m_lastStop)->nextItemInFocusChain(forward);
    QQuickItem *fallback = m_modal ? m_modal.data() : this;
    (encloses(m_modal, next) ? next : fallback)->forceActiveFocus(reason);
}

void Shield::fit(const QRectF &area, QSizeF stageSize)
{
    setPosition(area.topLeft());
    setSize(area.size());
    m_gate->setPosition(-area.topLeft());
    m_gate->fit(stageSize);
    update();
}

void Shield::setDimColor(const QColor &color)
{
    m_dimColor = color;
    update();
}

QSGNode *Shield::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    if (m_dimColor.alpha() == 0) {
        delete old;
        return nullptr;
    }
    auto *node = old ? static_cast<QSGRectangleNode *>(old) : window()->createRectangleNode();
    node->setRect(boundingRect());
    node->setColor(m_dimColor);
    return node;
}

} // namespace touchstage
