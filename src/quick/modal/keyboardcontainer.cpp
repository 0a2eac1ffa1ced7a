#include "keyboardcontainer.h"

#include "items/itemtree.h"

namespace touchstage {

KeyboardContainer::KeyboardContainer(QQuickItem &panel, qreal z)
    : Frame(panel.window()->contentItem(), panel.window()->contentItem()),
      m_panel(&panel),
      m_place(TreePlace::of(panel))
{
    // A Layout has yet to place a panel that has just been shown.
    m_place.parent->ensurePolished();
    setZ(z);
    setHome(m_place.parent);
    m_transform.appendToItem(this);
    followHome();
    panel.setParentItem(this);
    m_neighbourhood = neighbourhood();
}

void KeyboardContainer::followHome()
{
    if (!m_place.parent)
        return;
    m_transform.follow(m_place.parent);
    setSize(m_place.parent->size());
    setOpacity(opacityInWindow(m_place.parent));
    if (m_panel && m_panel->parentItem() == this && neighbourhood() != m_neighbourhood)
        refreshAnchors();
}

QList<QRectF> KeyboardContainer::neighbourhood() const
{
    QList<QRectF> rects;
    if (!m_place.parent || !m_panel)
        return rects;
    const QList<QQuickItem *> items = m_place.parent->childItems() << m_place.parent << m_panel;
    for (const QQuickItem *item : items)
        rects.emplaceBack(item->position(), item->size());
    return rects;
}

// Qt follows anchors only between siblings, or to a parent, so the panel goes home for a moment.
void KeyboardContainer::refreshAnchors()
{
    const auto comeBack = [&] {
        if (m_panel && m_panel->parentItem() == m_place.parent)
            m_panel->setParentItem(this);
    };
    if (survives(
            this, [&] { giveBack(); }, comeBack))
        m_neighbourhood = neighbourhood();
}

void KeyboardContainer::giveBack()
{
    if (!m_panel || m_panel->parentItem() != this)
        return;
    putAt(m_panel, m_place);
    // Anchors are worked out anew only when something moves.
    const QPointF place = m_panel ? m_panel->position() : QPointF();
    for (const QPointF step : {QPointF(1, 1), QPointF()}) {
        if (m_panel)
            m_panel->setPosition(place + step);
    }
}

} // namespace touchstage
