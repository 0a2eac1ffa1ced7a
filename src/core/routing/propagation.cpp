#include "propagation.h"

#include "claim.h"

#include <touchstage/scene.h>

namespace touchstage {

Path pathTo(Node &target, const Node *cover)
{
    Path path;
    for (Node *node = &target; node; node = node->parent()) {
        const bool matters = node == &target || node->firstListener();
        if (matters && !(cover && node->parent() && node->isBeneath(*cover)))
            path.append(node);
    }
    return path;
}

bool Node::fire(Event &event)
{
    event.target = this;
    Propagation(pathTo(*this), event).run(nullptr);
    return event.isCanceled();
}

Propagation::Propagation(const Path &path, Event &event) : m_event(event)
{
    for (auto node = path.crbegin(); node != path.crend(); ++node)
        appendListeners(*node, Phase::Capture);
    for (const Handle<Node> &node : path) {
        appendListeners(node, Phase::Bubble);
        if (!event.bubbles)
            break;
    }
}

void Propagation::appendListeners(const Node *node, Phase phase)
{
    bool first = true;
    for (Listener *listener = node ? node->firstListener() : nullptr; listener;
         listener = listener->next()) {
        if (listener->phase() == phase && listener->isEnabled())
            m_stops.append({listener, std::exchange(first, false)});
    }
}

// An earlier listener may have hidden the node, or opened a modal over it.
bool Propagation::mayHear(const Node &node) const
{
    if (m_event.type == EventType::Custom || m_event.type == EventType::Exited)
        return true;
    return node.isLive() && !(node.parent() && node.scene()->isBlocked(node));
}

void Propagation::run(Claim *claim)
{
    for (const Stop &stop : m_stops) {
        if ((stop.startsGroup && m_event.isStopped()) || (claim && claim->isTooLate()))
            return;
        auto *listener = static_cast<Listener *>(stop.listener.get());
        if (!listener || !mayHear(*listener->node()))
            continue;
        if (claim)
            claim->offer(stop.listener, m_event);
        else
            listener->hear(m_event);
    }
}

std::vector<Handle<Recognizer>> Propagation::contenders() const
{
    std::vector<Handle<Recognizer>> found;
    const Node *clicked = nullptr;
    const Node *keeper = nullptr;
    for (const Stop &stop : m_stops) {
        auto *recognizer = dynamic_cast<Recognizer *>(stop.listener.get());
        if (!recognizer || !recognizer->acceptedButtons.testFlag(m_event.touch.button))
            continue;
        const Node *node = recognizer->node();
        const bool clicks = recognizer->kind() == Recognizer::Kind::Click;
        if ((keeper && keeper != node) || (clicks && clicked && clicked != node)
            || node->scene()->isBlocked(*node))
            continue;
        found.emplace_back(recognizer);
        clicked = clicks ? node : clicked;
        keeper = recognizer->preventsStealing() ? node : keeper;
    }
    return found;
}

std::vector<Node *> Propagation::takers() const
{
    std::vector<Node *> nodes;
    nodes.reserve(m_stops.size());
    for (const Stop &stop : m_stops) {
        const auto *listener = static_cast<const Listener *>(stop.listener.get());
        if (listener->mayTakePresses())
            nodes.push_back(listener->node());
    }
    return nodes;
}

} // namespace touchstage
