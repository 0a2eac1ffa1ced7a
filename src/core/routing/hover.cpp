#include "hover.h"

namespace touchstage {

void Hover::moveTo(Node *node, const Touch &pointer, const Node *cover)
{
    if (node == m_node && (node || !isOverAnything()))
        return;
    const Handle<Node> before = m_node;
    const Handle<Node> after = node;
    const Path path = node ? pathTo(*node, cover) : Path();
    const quint64 change = ++m_changes;

    Event exited(EventType::Exited, pointer);
    exited.target = before;
    exited.related = after;
    Propagation leaving(m_path, exited);
    m_node = nullptr;
    m_path.clear();
    leaving.run(nullptr);
    if (change != m_changes || !after || !after->isLive())
        return;

    Event entered(EventType::Entered, pointer);
    entered.target = after;
    entered.related = before;
    m_node = after;
    m_path = path;
    Propagation(m_path, entered).run(nullptr);
}

} // namespace touchstage
