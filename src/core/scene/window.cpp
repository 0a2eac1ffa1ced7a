#include <touchstage/window.h>

#include "childindex.h"
#include "windowdrag.h"

#include <touchstage/scene.h>

#include <algorithm>

namespace touchstage {

// What a window does by itself, as the first listener of each phase.
class Window::Parts
{
public:
    explicit Parts(Window &window) : m_raiser(window), m_mover(window)
    {
        window.addListener(m_raiser);
        window.addListener(m_mover);
    }

private:
    class Raiser : public Listener
    {
    public:
        explicit Raiser(Window &window) : Listener(Phase::Capture), m_window(window) {}

        bool mayTakePresses() const override { return false; }

        void hear(Event &event) override
        {
            if (event.type == EventType::TouchDown)
                m_window.toFront();
        }

    private:
        Window &m_window;
    };

    class Mover : public Listener
    {
    public:
        explicit Mover(Window &window) : m_window(window) {}

        bool preventsStealing() const override { return m_drag.has_value(); }

        void hear(Event &event) override
        {
            const bool dragging = m_drag && m_drag->finger() == event.touch.id;
            if (event.type == EventType::TouchDown)
                press(event);
            else if (dragging && event.type == EventType::TouchDragged)
                WindowDrag(*m_drag).follow(m_window, event.touch.position);
            else if (dragging
                     && (event.type == EventType::TouchUp
                         || event.type == EventType::TouchCanceled))
                m_drag.reset();
            else if (event.type == EventType::TouchUp && isOutsideTap(event))
                m_window.tappedOutside();
        }

    private:
        void press(Event &event)
        {
            if (!m_drag && (m_drag = WindowDrag::begin(m_window, event.touch)))
                event.handle();
            else if (m_window.isModal())
                event.watch();
        }

        bool isOutsideTap(const Event &event) const
        {
            const auto outside = [this](QPointF point) {
                return !m_window.contains(m_window.mapFromStage(point));
            };
            return m_window.scene() && m_window.scene()->topModal() == &m_window
                   && outside(event.touch.start) && outside(event.touch.position);
        }

        Window &m_window;
        std::optional<WindowDrag> m_drag;
    };

    Raiser m_raiser;
    Mover m_mover;
};

Window::Window(const QRectF &geometry) : Node(geometry), m_parts(std::make_unique<Parts>(*this))
{
    setClips(true);
}

Window::~Window()
{
    remove();
}

void Window::setModal(bool modal)
{
    if (m_modal == modal)
        return;
    m_modal = modal;
    if (!scene())
        return;
    std::vector<Window *> &modals = scene()->m_modals;
    if (modal)
        modals.push_back(this);
    else
        modals.erase(std::find(modals.begin(), modals.end(), this));
    stateChanged();
}

void Window::sceneChanged(Scene *before)
{
    if (m_modal && before)
        before->m_modals.erase(std::find(before->m_modals.begin(), before->m_modals.end(), this));
    if (m_modal && scene())
        scene()->m_modals.push_back(this);
}

void Window::addTitleChild(Node &child)
{
    const Handle<Node> alive = &child;
    if (child.parent() != this)
        addChild(child);
    if (alive)
        child.m_inTitleBar = true;
}

Qt::Edges Window::edgesAt(QPointF point) const
{
    const QSizeF size = geometry().size();
    const qreal band = options.resizeBorder / 2;
    if (!options.resizable || !(point.x() > -band && point.x() < size.width() + band)
        || !(point.y() > 0 && point.y() < size.height() + band)) {
        return {};
    }
    const auto within = [&](qreal reach) {
        const bool leftIsNearer = point.x() < size.width() / 2;
        Qt::Edges edges;
        edges.setFlag(Qt::LeftEdge, leftIsNearer && point.x() < reach);
        edges.setFlag(Qt::RightEdge, !leftIsNearer && point.x() > size.width() - reach);
        edges.setFlag(Qt::BottomEdge, point.y() > size.height() - reach);
        return edges;
    };
    constexpr qreal cornerLength = 25;
    return within(band) ? within(band + cornerLength) : Qt::Edges();
}

QPointF Window::offsetIntoStage(QPointF afterShift) const
{
    if (!scene() || !parent() || scene()->size().isEmpty())
        return {};
    const QTransform parentToStage = parent()->stageTransform();
    const QRectF inParent = transform().mapRect(QRectF(QPointF(), geometry().size()));
    const QRectF rect = parentToStage.mapRect(inParent.translated(afterShift));
    const QSizeF room = scene()->size() - rect.size();
    const QPointF kept(std::max<qreal>(0, std::min(rect.x(), room.width())),
                       std::max<qreal>(0, std::min(rect.y(), room.height())));
    const QTransform stageToParent = parentToStage.inverted();
    return stageToParent.map(kept) - stageToParent.map(rect.topLeft());
}

void Window::toFront()
{
    Node *ceiling = nullptr;
    if (!m_modal && scene() && scene()->isBlocked(*this) && !encloses(*scene()->topModal())) {
        ceiling = scene()->topModal();
        while (ceiling && ceiling->parent() != parent())
            ceiling = ceiling->parent();
    }
    raise(ceiling);
}

void Window::raise(Node *ceiling)
{
    if (!ceiling)
        return Node::toFront();
    const std::vector<Node *> siblings = parent()->children();
    ChildIndex &index = *parent()->m_children;
    m_index = index.aboveAll();
    std::for_each(std::find(siblings.begin(), siblings.end(), ceiling), siblings.end(),
                  [&index](Node *sibling) { sibling->m_index = index.aboveAll(); });
    stateChanged();
}

Node *Window::hit(QPointF point, HitMode mode)
{
    Node *found = Node::hit(point, mode);
    if (!found || found == this || point.y() >= options.titleBarHeight)
        return found;
    found = hitChildren(point, mode, [](const Node &child) { return child.m_inTitleBar; });
    return found ? found : this;
}

} // namespace touchstage
