#include "world.h"

#include <algorithm>

namespace {

void appendShown(Node &node, std::vector<Node *> &shown)
{
    if (!node.isVisible())
        return;
    shown.push_back(&node);
    for (Node *child : node.children())
        appendShown(*child, shown);
}

Node *topModalOf(const std::vector<Node *> &shown)
{
    const auto top = std::find_if(shown.rbegin(), shown.rend(), [](Node *node) {
        const auto *window = dynamic_cast<Window *>(node);
        return window && window->isModal();
    });
    return top == shown.rend() ? nullptr : *top;
}

} // namespace

void World::fail(const char *fault)
{
    if (m_fault.empty())
        m_fault = fault;
}

std::vector<Node *> World::shownInPaintOrder() const
{
    std::vector<Node *> shown;
    appendShown(m_router->scene().root(), shown);
    return shown;
}

const char *World::whyDeaf(Probe &probe) const
{
    if (!m_router || !probe.receiver().isEnabled() || !probe.isAttached(*m_router))
        return "a receiver that is disabled or removed hears or holds something";
    const std::vector<Node *> shown = shownInPaintOrder();
    const Node *node = probe.receiver().node();
    const auto place = node ? std::find(shown.begin(), shown.end(), node) : shown.begin();
    if (place == shown.end())
        return "a receiver that is not shown hears or holds something";

    const Node *modal = topModalOf(shown);
    const bool hearsAnyway = probe.kind == Probe::Kind::BeforeStage || node == shown.front();
    if (modal && !hearsAnyway && place < std::find(shown.begin(), shown.end(), modal))
        return "a receiver beneath a modal hears or holds something";
    return nullptr;
}

void World::checkMayHear(Probe &probe)
{
    if (const char *why = whyDeaf(probe))
        fail(why);
}

void World::checkState()
{
    if (m_router->scene().topModal() != topModalOf(shownInPaintOrder()))
        fail("the top modal is not the topmost one that is shown");
    const Node *focus = m_router->scene().keyboardFocus();
    if (focus && (!focus->isShown() || m_router->scene().isBlocked(*focus)))
        fail("a node that is hidden or blocked has the focus");

    for (const auto &probe : m_probes) {
        if (!probe || (probe->fingers.empty() && probe->keys.empty()))
            continue;
        checkMayHear(*probe);
        for (const int finger : probe->fingers) {
            if (HostedRouting(*m_router).progress(finger) == Progress::Unknown)
                fail("a press never ended for its holder");
        }
    }
}

// What must follow from an action during which no callback did anything.
void World::checkUndisturbed(const Action &action, int finger)
{
    const bool liftsFinger = action.op == Op::Release || action.op == Op::Cancel;
    for (const auto &probe : m_probes) {
        if (!probe)
            continue;
        const bool holds = probe->fingers.count(finger);
        if ((liftsFinger && holds) || (action.op == Op::CancelAll && !probe->fingers.empty()))
            fail("a press never ended for its holder");
        if ((action.op == Op::KeyUp && probe->keys.count(Qt::Key_A + action.subject % 3))
            || (action.op == Op::CancelAll && !probe->keys.empty())) {
            fail("a key never ended for its taker");
        }
        if (action.op == Op::Move && action.detail % 2 && probe->drags != int(holds))
            fail("a holder did not hear a move exactly once");
    }

    if (action.op == Op::Press && !topModalOf(shownInPaintOrder())) {
        for (const Route::Entry &entry : m_router->explain(action.point).entries) {
            if (entry.verdict == Verdict::BlockedByModal)
                fail("something is blocked though no modal is shown");
        }
    }
}
