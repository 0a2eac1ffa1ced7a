#include "keyboardseat.h"

#include "items/itemtree.h"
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
}

QQuickItem *KeyboardSeat::findPanel(QQuickItem *subtree)
{
    const auto *ours = qobject_cast<SceneItem *>(subtree);
    if (!subtree->isVisible() || (ours && ours->isGroup()))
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
}

void KeyboardSeat::giveBack()
{
    if (!m_panel || m_panel->parentItem() != this)
        return;
    m_panel->setParentItem(m_parent);
    if (m_panel && m_nextSibling && m_nextSibling->parentItem() == m_panel->parentItem())
        m_panel->stackBefore(m_nextSibling);
}

} // namespace touchstage
