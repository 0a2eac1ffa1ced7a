// What the world does. What it checks is in worldchecks.cpp.
#include "world.h"

#include "dice.h"

#include <algorithm>

namespace {

/// Takes a side by a number, so that the router meets every relation.
class Stranger : public Foreign
{
public:
    explicit Stranger(int number) : m_relation(Relation(number % 4)) {}
    Relation relationTo(const Node &) const override { return m_relation; }

private:
    Relation m_relation;
};

std::unique_ptr<Node> makeNode(const Action &action)
{
    const QRectF geometry(action.point / 4, QSizeF(150, 150));
    if (action.subject % 2)
        return std::make_unique<Node>(geometry);
    auto window = std::make_unique<Window>(geometry);
    window->options.titleBarHeight = 20;
    window->options.resizable = true;
    return window;
}

} // namespace

World::World(quint64 seed)
{
    Dice dice{seed};
    for (int i = 0; i < int(m_nodes.size()); ++i)
        perform({Op::MakeNode, i, dice.roll(6000), QPointF(i * 20, i * 20), 0});
    for (int i = 0; i < int(m_probes.size()); ++i)
        perform({Op::MakeProbe, i, dice.roll(6000), {}, 0});
    perform({Op::Focus, dice.roll(m_nodes.size()), dice.roll(6000), {}, 0});
}

World::~World()
{
    m_delayed.clear();
    m_router.reset();
}

void World::step(const Action &action)
{
    if (action.delay > 0) {
        if (m_delayed.size() < 8)
            m_delayed.push_back(action);
        return;
    }
    for (const auto &probe : m_probes) {
        if (probe)
            probe->drags = 0;
    }
    const int finger = fingerOf(action);
    m_disturbed = false;
    perform(action);
    checkState();
    if (!m_disturbed)
        checkUndisturbed(action, finger);
}

void World::finish()
{
    m_delayed.clear();
    step({Op::CancelAll, 0, 0, {}, 0});
}

void World::react()
{
    ++m_callbacks;
    for (Action &action : m_delayed)
        --action.delay;
    for (;;) {
        const auto due = std::find_if(m_delayed.begin(), m_delayed.end(),
                                      [](const Action &action) { return action.delay <= 0; });
        if (due == m_delayed.end() || !m_router)
            return;
        const Action action = *due;
        m_delayed.erase(due);
        m_disturbed = true;
        perform(action);
    }
}

void World::perform(const Action &action)
{
    if (action.isInput())
        sendInput(action);
    else if (action.op < Op::MakeNode)
        interfere(action);
    else if (action.op < Op::MakeProbe)
        changeNode(action);
    else
        changeProbe(action);
}

void World::sendInput(const Action &action)
{
    const Touch touch{fingerOf(action), action.point};
    const Touches two{touch, {action.detail % fingerCount, action.point.transposed()}};
    const Key key{Qt::Key_A + action.subject % 3};
    Stranger stranger(action.detail);
    switch (action.op) {
    case Op::Press:
        m_router->press({touch});
        break;
    case Op::PressTwo:
        m_router->press(two);
        break;
    case Op::PressOverForeign:
        HostedRouting(*m_router).start(
            two, [&](const Touch &) { return std::vector<Foreign *>{&stranger}; });
        break;
    case Op::Move:
        m_router->move(action.detail % 2 ? Touches{touch} : two);
        break;
    case Op::Release:
        m_router->release({touch});
        break;
    case Op::ReleaseTwo:
        m_router->release(two);
        break;
    case Op::Cancel:
        m_router->cancel({touch.id});
        break;
    case Op::Hover:
        HostedRouting(*m_router).mouseMove(touch, action.subject % 4 ? nullptr : &stranger);
        break;
    case Op::Scroll:
        m_router->scroll(touch, {{0, 120}});
        break;
    case Op::KeyDown:
        m_router->keyDown(key);
        break;
    case Op::KeyUp:
        m_router->keyUp(key);
        break;
    default:
        m_router->keyTyped(key);
    }
}

void World::interfere(const Action &action)
{
    const int finger = fingerOf(action);
    Stranger stranger(action.detail);
    switch (action.op) {
    case Op::ReachForeign:
        HostedRouting(*m_router).reach({finger, action.detail % fingerCount}, stranger);
        break;
    case Op::ForeignTakes:
        HostedRouting(*m_router).takenByForeign(finger, stranger);
        break;
    case Op::Conclude:
        HostedRouting(*m_router).conclude({finger, action.detail % fingerCount});
        break;
    case Op::Steal:
        HostedRouting(*m_router).steal(finger);
        break;
    case Op::CancelTouches:
        m_router->cancelTouches(nodeAt(action.subject));
        break;
    case Op::CancelAll:
        m_router->cancelAll();
        break;
    case Op::RefreshHover:
        m_router->refreshHover();
        break;
    case Op::Guard:
        HostedRouting(*m_router).setGuardLine(nodeAt(action.subject));
        HostedRouting(*m_router).guardDoubleTap(finger, 400);
        break;
    default:
        m_router.reset();
        m_router = std::make_unique<Router>();
        if (action.detail % 2)
            m_router->setRouteObserver([this](const Route &) { react(); });
    }
}

void World::changeNode(const Action &action)
{
    std::unique_ptr<Node> &slot = m_nodes[action.subject % m_nodes.size()];
    if (action.op == Op::MakeNode && !slot)
        slot = makeNode(action);
    Node *node = slot.get();
    if (!node)
        return;
    switch (action.op) {
    case Op::DestroyNode:
        destroyNode(slot);
        break;
    case Op::RemoveNode:
        node->remove();
        break;
    case Op::SetVisible:
        node->setVisible(action.detail % 3);
        break;
    case Op::SetOpaque:
        node->setOpaque(action.detail % 4 == 0);
        break;
    case Op::SetTouchable:
        node->setTouchable(Touchable(action.detail % 3));
        break;
    case Op::ToFront:
        node->toFront();
        break;
    case Op::SetModal:
        if (auto *window = dynamic_cast<Window *>(node))
            window->setModal(action.detail % 3 == 0);
        break;
    case Op::Focus:
        m_router->scene().setKeyboardFocus(node);
        m_router->scene().setScrollFocus(nodeAt(action.detail));
        break;
    default:
        if (!node->encloses(parentAt(action.detail)))
            parentAt(action.detail).addChild(*node);
    }
}

void World::changeProbe(const Action &action)
{
    std::unique_ptr<Probe> &slot = m_probes[action.subject % m_probes.size()];
    if (action.op == Op::MakeProbe) {
        // Slots beyond the last kind hold listeners.
        const int kind = action.subject % 8 < 5 ? action.subject % 8 : 0;
        const int answer = action.detail / 100 % 10 < 5 ? action.detail / 100 % 10 : 0;
        slot = Probe::make(*this, Probe::Kind(kind), Probe::Answer(answer), nodeAt(action.detail));
        if (auto *listener = dynamic_cast<Listener *>(slot.get()))
            listener->setPhase(action.detail / 1000 % 3 ? Phase::Bubble : Phase::Capture);
    }
    if (!slot)
        return;
    switch (action.op) {
    case Op::DestroyProbe:
        slot.reset();
        break;
    case Op::RetireProbe:
        slot->receiver().retire();
        break;
    case Op::SetEnabled:
        slot->receiver().setEnabled(action.detail % 2);
        break;
    case Op::SetDispatching:
        m_router->dispatcher().setEnabled(action.detail % 4);
        break;
    case Op::SetPriority:
        if (auto *delegate = dynamic_cast<Delegate *>(slot.get()))
            delegate->setPriority(action.detail % 5 - 2);
        break;
    default:
        if (action.op == Op::SetAttached && action.detail % 2)
            slot->detach();
        else
            slot->attach(*m_router);
    }
}

void World::destroyNode(std::unique_ptr<Node> &slot)
{
    // An area must outlive its delegates.
    for (auto &probe : m_probes) {
        if (probe && probe->home == slot.get() && probe->kind != Probe::Kind::Listener)
            probe.reset();
    }
    slot.reset();
}

Node *World::nodeAt(int index) const
{
    const std::size_t slot = index % (m_nodes.size() + 3);
    return slot < m_nodes.size() ? m_nodes[slot].get() : nullptr;
}

Node &World::parentAt(int index) const
{
    Node *node = index % 3 ? nullptr : nodeAt(index);
    return node ? *node : m_router->scene().root();
}

int World::fingerOf(const Action &action) const
{
    const Touches down = m_router->touches();
    if (down.isEmpty() || action.op <= Op::PressOverForeign || action.subject < fingerCount)
        return action.subject % fingerCount;
    return down[action.subject % down.size()].id;
}
