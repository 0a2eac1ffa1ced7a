#include "windowdrag.h"

#include <touchstage/scene.h>

namespace touchstage {

std::optional<WindowDrag> WindowDrag::begin(const Window &window, const Touch &touch)
{
    WindowDrag drag;
    drag.m_finger = touch.id;
    drag.m_grip = window.mapFromStage(touch.position);
    drag.m_edges = window.edgesAt(drag.m_grip);
    drag.m_size = window.geometry().size();
    drag.m_toParent = window.transform();

    const bool onTitleBar =
        window.Node::contains(drag.m_grip) && drag.m_grip.y() < window.options.titleBarHeight;
    if (touch.button == Qt::LeftButton && (drag.m_edges || (window.options.movable && onTitleBar)))
        return drag;
    return {};
}

void WindowDrag::follow(Window &window, QPointF position) const
{
    if (!window.parent())
        return;
    const QPointF finger = window.parent()->mapFromStage(position);
    if (!qIsFinite(finger.x() + finger.y()))
        return;

    // A subclass may run any code when its geometry changes.
    const Handle<Window> alive = &window;
    QPointF corner = m_toParent.map(QPointF()) + finger - m_toParent.map(m_grip);
    if (m_edges) {
        const QRectF rect = resized(window, m_toParent.inverted().map(finger));
        corner = m_toParent.map(rect.topLeft());
        window.setGeometry({window.geometry().topLeft(), rect.size()});
        if (!alive)
            return;
    }
    QPointF shift = corner - window.transform().map(QPointF());
    if (window.options.keepWithinStage)
        shift += window.offsetIntoStage(shift);
    window.setGeometry(window.geometry().translated(shift));
}

// In the coordinates that the window had at the press.
QRectF WindowDrag::resized(const Window &window, QPointF position) const
{
    const QPointF pull = position - m_grip;
    const QSizeF minimum = window.options.minimumSize.expandedTo({0, 0});
    const QSizeF stage = window.scene() ? window.scene()->size() : QSizeF();
    const bool kept = window.options.keepWithinStage && !stage.isEmpty();
    const QRectF room =
        (m_toParent * window.parent()->stageTransform()).inverted().mapRect(QRectF({}, stage));

    QRectF rect(QPointF(), m_size);
    if (m_edges & Qt::LeftEdge) {
        const qreal left = std::min(pull.x(), m_size.width() - minimum.width());
        rect.setLeft(kept ? std::max(left, room.left()) : left);
    }
    if (m_edges & Qt::RightEdge) {
        const qreal right = std::max(m_size.width() + pull.x(), minimum.width());
        rect.setRight(kept ? std::min(right, room.right()) : right);
    }
    if (m_edges & Qt::BottomEdge) {
        const qreal bottom = std::max(m_size.height() + pull.y(), minimum.height());
        rect.setBottom(kept ? std::min(bottom, room.bottom()) : bottom);
    }
    return rect;
}

} // namespace touchstage
