#include "keyboardseat.h"

#include "items/itemtree.h"
#include "items/survives.h"
#include "mirror/sceneitem.h"
#include "qt/controls/keyboardpanel.h"

namespace touchstage {

KeyboardSeat::KeyboardSeat(QQuickItem &panel, qreal z)
    : Frame(panel.window()->contentItem(), panel.window()->contentItem()),
      m_panel(&panel),
      m_parent(panel.parentItem())
{
    m_parent->ensurePolished(); // a Layout has yet to place a panel that has just been shown
    const QList<QQuickItem *> siblings = m_parent->childItems();
    m_nextSibling = siblings.value(siblings.indexOf(&panel) + 1);
    setZ(z);
    setHome(m_parent);
    m_transform.appendToItem(this);
    followHome();
    panel.setParentItem(this);
    m_neighbourhood = neighbourhood();
}

QQuickItem *KeyboardSeat::findPanel(QQuickItem *subtree)
{
    if (!subtree->isVisible() || isGroup(subtree))
        return nullptr;
    if (isKeyboardPanel(subtree))
        return subtree;
    const QList<QQuickItem *> children = subtree->childItems();
    for (QQuickItem *child : children) {
        if (QQuickItem *panel = findPanel(child))
            return panel;
    }
    return nullptr;
}

void KeyboardSeat::followHome()
{
    if (!m_parent)
        return;
    m_transform.follow(m_parent);
    setSize(m_parent->size());
    setOpacity(opacityInWindow(m_parent));
    if (m_panel && m_panel->parentItem() == this && neighbourhood() != m_neighbourhood)
        refreshAnchors();
}

QList<QRectF> KeyboardSeat::neighbourhood() const
{
    QList<QRectF> rects;
    if (!m_parent || !m_panel)
        return rects;
    const QList<QQuickItem *> items = m_parent->childItems() << m_parent << m_panel;
    for (const QQuickItem *item : items)
        rects.emplaceBack(item->position(), item->size());
    return rects;
}

// Qt follows anchors only between siblings, or to a parent, so the panel goes home for a moment.
void KeyboardSeat::refreshAnchors()
{
    const auto comeBack = [&] {
        if (m_panel && m_panel->parentItem() == m_parent)
            m_panel->setParentItem(this);
    };
    if (survives(
            this, [&] { giveBack(); }, comeBack))
        m_neighbourhood = neighbourhood();
}

void KeyboardSeat::giveBack()
{
    if (!m_panel || m_panel->parentItem() != this)
        return;
    m_panel->setParentItem(m_parent);
    if (m_panel && m_nextSibling && m_nextSibling->parentItem() == m_panel->parentItem())
        m_panel->stackBefore(m_nextSibling);
    // Anchors are worked out anew only when something moves.
    const QPointF place = m_panel ? m_panel->position() : QPointF();
    for (const QPointF step : {QPointF(1, 1), QPointF()}) {
        if (m_panel)
            m_panel->setPosition(place + step);
    }
}

} // namespace touchstage
