#include "backdrop.h"

#include "accessibility.h"
#include "items/itemtree.h"

#include <QtQuick/QQuickWindow>
#include <QtQuick/QSGRectangleNode>

namespace touchstage {

Backdrop::Backdrop(QQuickItem *parent, StageHost &host)
    : Marker(parent, host),
      m_firstStop(addTabStop(Qt::BacktabFocusReason)),
      m_blocker(new InputBlocker(this, host.stage())),
      m_lastStop(addTabStop(Qt::TabFocusReason))
{
    setFlag(ItemHasContents);
    setStopsPointers(this, true);
    concealWhileShut(m_blocker);
}

// Tab comes to one of these when it leaves the modal, before anything beneath has seen the focus.
Frame *Backdrop::addTabStop(Qt::FocusReason wrapsFor)
{
    auto *stop = new Frame(this, owner());
    stop->setActiveFocusOnTab(true);
    connect(stop, &QQuickItem::activeFocusChanged, this, [this, wrapsFor](bool active) {
        if (active)
            enterByTab(wrapsFor);
    });
    return stop;
}

void Backdrop::enterByTab(Qt::FocusReason reason)
{
    const bool forward = reason == Qt::TabFocusReason;
    QQuickItem *next = (forward ? m_firstStop : m_lastStop)->nextItemInFocusChain(forward);
    QQuickItem *fallback = m_modal ? m_modal.data() : this;
    (encloses(m_modal, next) ? next : fallback)->forceActiveFocus(reason);
}

void Backdrop::fit(const QRectF &area, QSizeF stageSize)
{
    if (area.size() != size())
        update();
    setPosition(area.topLeft());
    setSize(area.size());
    m_blocker->setPosition(-area.topLeft());
    m_blocker->fit(stageSize);
}

void Backdrop::setDimColor(const QColor &color)
{
    if (std::exchange(m_dimColor, color) != color)
        update();
}

QSGNode *Backdrop::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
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
