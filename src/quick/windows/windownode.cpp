#include "windownode.h"

#include <QtGui/QCursor>

namespace touchstage {

namespace {

Qt::CursorShape cursorFor(Qt::Edges edges)
{
    if (!(edges & Qt::BottomEdge))
        return edges ? Qt::SizeHorCursor : Qt::ArrowCursor;
    if (edges & Qt::LeftEdge)
        return Qt::SizeBDiagCursor;
    return edges & Qt::RightEdge ? Qt::SizeFDiagCursor : Qt::SizeVerCursor;
}

} // namespace

WindowNode::WindowNode(Actor &window) : ItemNode(&window), m_window(window), m_cursorSetter(*this)
{
    addListener(m_cursorSetter);
}

// A window that is only moved goes on being sized by its content.
void WindowNode::setGeometry(const QRectF &geometry)
{
    const QPointer<Actor> window = &m_window;
    if (geometry.width() != window->width())
        window->setWidth(geometry.width());
    if (window && geometry.height() != window->height())
        window->setHeight(geometry.height());
    if (window)
        window->setPosition(geometry.topLeft());
    if (window)
        onDragged();
}

std::optional<QRectF> WindowNode::hitBounds() const
{
    const std::optional<QRectF> bounds = ItemNode::hitBounds();
    const qreal band = options.resizable ? options.resizeBorder / 2 : 0;
    return bounds ? std::optional(bounds->adjusted(-band, 0, band, band)) : std::nullopt;
}

void WindowNode::setSuspended(bool suspended)
{
    if (std::exchange(m_suspended, suspended) != suspended)
        reportState();
}

void WindowNode::sceneChanged(Scene *before)
{
    Window::sceneChanged(before);
    if (scene())
        onEnteredScene();
}

void WindowNode::CursorSetter::hear(Event &event)
{
    if (event.type != EventType::MouseMoved && event.type != EventType::Exited)
        return;
    const QPointF point = m_node.mapFromStage(event.touch.position);
    const Qt::CursorShape shape =
        cursorFor(event.type == EventType::Exited ? Qt::Edges() : m_node.edgesAt(point));
    if (shape != m_node.item()->cursor().shape())
        m_node.item()->setCursor(shape);
}

} // namespace touchstage
