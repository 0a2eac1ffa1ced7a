#include "rownode.h"

namespace touchstage {

RowNode::RowNode(Actor &view, const QModelIndex &index) : m_view(view), m_index(index) {}

RowNode::~RowNode()
{
    takeDelegate();
    remove();
}

void RowNode::place(const QRectF &rect, qreal z)
{
    m_z = z;
    setGeometry(rect);
    m_plane.setGeometry({-rect.topLeft(), QSizeF(0, 0)});
}

void RowNode::show(std::shared_ptr<RowDelegate> delegate, const QQuickItem *holder)
{
    takeDelegate();
    m_delegate = std::move(delegate);
    m_isShown = true;
    if (!m_plane.parent())
        addChild(m_plane);

    // The mirror links an item's node to its parent's. The program may also lend it out for a drag.
    Actor *item = m_delegate->item();
    const auto adopt = [this, item, holder] {
        if (item->parentItem() == holder && item->node().parent() != &m_plane)
            m_plane.addChild(item->node());
    };
    m_parentWatch = QObject::connect(item, &QQuickItem::parentChanged, item, adopt);
    adopt();
}

std::shared_ptr<RowDelegate> RowNode::takeDelegate()
{
    QObject::disconnect(m_parentWatch);
    m_isShown = false;
    return std::exchange(m_delegate, nullptr);
}

} // namespace touchstage
