#include "arrivals.h"

#include "qt/stocktypes.h"

#include <touchstage/inspection.h>

#include <QtCore/QMetaMethod>
#include <QtQuick/QQuickWindow>

namespace touchstage {

bool holdsDialogs(const QQuickItem *item)
{
    const bool isInRoot = item->parentItem() && !item->parentItem()->parentItem();
    return isA(item, Stock::Overlay) || roleOf(item) == Role::ModalRoot
           || (isInRoot && roleOf(item) == Role::Structure);
}

bool isStructure(const QQuickItem *item)
{
    return roleOf(item) == Role::Structure || roleOf(item) == Role::ModalRoot;
}

bool takesPresses(const QQuickItem *item)
{
    if (roleOf(item) == Role::Actor || roleOf(item) == Role::Layer)
        return true;
    return (item->acceptedMouseButtons() || item->acceptTouchEvents()) && !isA(item, Stock::Text)
           && !isStructure(item);
}

/// Hears what is fired at an Actor or at one inside it.
class Arrivals::ActorWatch : public Listener
{
public:
    explicit ActorWatch(int &channels) : Listener(Phase::Capture), m_channels(channels) {}

    bool mayTakePresses() const override { return false; }
    void hear(Event &event) override
    {
        if (event.type == EventType::TouchDown)
            m_channels |= Press;
        else if (event.type == EventType::Entered || event.type == EventType::MouseMoved)
            m_channels |= Hover;
        else if (event.type == EventType::Scrolled)
            m_channels |= Wheel;
        else if (event.type == EventType::KeyDown)
            m_channels |= Key;
    }

private:
    int &m_channels;
};

Arrivals::Arrivals(QQuickItem *item, const QList<QQuickItem *> &popups) : m_targets{item}
{
    for (QQuickItem *popup : popups)
        watch(popup, nullptr);
    watch(item, nullptr);
    item->window()->installEventFilter(this);
}

Arrivals::~Arrivals() = default;

void Arrivals::watch(QQuickItem *item, const Node *heardNode)
{
    constexpr int maximumTargets = 200;
    if (takesPresses(item) && item->isVisible() && item != m_targets.first()
        && m_targets.size() < maximumTargets)
        m_targets.append(item);

    Node *node = actorNodeOf(item);
    if (node && (!heardNode || heardNode->scene() != node->scene())) {
        node->addListener(*m_actorWatches.emplace_back(std::make_unique<ActorWatch>(m_channels)));
        heardNode = node;
    }
    if (roleOf(item) == Role::Layer) {
        connectByName(item, "touchBegan", "notePress()");
        connectByName(item, "touchesBegan", "notePress()");
    }
    if (!node && !isStructure(item))
        item->installEventFilter(this);

    for (QObject *child : item->children()) {
        if (isA(child, Stock::PointerHandler))
            watchHandler(child);
    }
    const QList<QQuickItem *> children = item->childItems();
    for (QQuickItem *child : children) {
        if (!holdsDialogs(child))
            watch(child, heardNode);
    }
}

// Qt calls a handler directly, so only its signals tell that it has had an event.
void Arrivals::watchHandler(QObject *handler)
{
    if (isA(handler, Stock::HoverHandler)) {
        connectByName(handler, "hoveredChanged", "noteHover()");
        connectByName(handler, "pointChanged", "noteHover()");
    } else if (isA(handler, Stock::WheelHandler)) {
        connectByName(handler, "wheel", "noteWheel()");
    } else {
        connectByName(handler, "grabChanged", "notePress()");
        connectByName(handler, "pressedChanged", "notePress()");
    }
}

// The types of the signals' arguments are not public.
void Arrivals::connectByName(const QObject *sender, const char *signal, const char *slot)
{
    const QMetaObject *type = sender->metaObject();
    for (int i = 0; i < type->methodCount(); ++i) {
        const QMetaMethod method = type->method(i);
        if (method.methodType() == QMetaMethod::Signal && method.name() == signal)
            connect(sender, method, this, metaObject()->method(metaObject()->indexOfSlot(slot)));
    }
}

void Arrivals::noteHover()
{
    if (sender()->property("hovered").toBool())
        m_channels |= Hover;
}

bool Arrivals::eventFilter(QObject *receiver, QEvent *event)
{
    // A menu that a right click opens would stand in the way of what is tried next.
    if (receiver->isWindowType())
        return event->type() == QEvent::ContextMenu;
    // Qt shows a layer pointer events that its signals never tell of.
    if (event->type() != QEvent::KeyPress
        && roleOf(qobject_cast<QQuickItem *>(receiver)) == Role::Layer)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        m_channels |= Press;
        break;
    case QEvent::HoverEnter:
    case QEvent::HoverMove:
        m_channels |= Hover;
        break;
    case QEvent::Wheel:
        m_channels |= Wheel;
        break;
    case QEvent::KeyPress:
        m_channels |= Key;
        break;
    default:
        break;
    }
    return false;
}

} // namespace touchstage
