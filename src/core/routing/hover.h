#pragma once

#include "propagation.h"

namespace touchstage {

/// What the mouse is over. Whoever hears Entered hears Exited, even if the node has gone.
class Hover
{
public:
    Node *node() const { return m_node; }
    const std::optional<Touch> &pointer() const { return m_pointer; }
    void setPointer(const std::optional<Touch> &pointer) { m_pointer = pointer; }
    bool isOverAnything() const { return !m_path.isEmpty(); }

    /// Its ancestors beneath the cover hear nothing.
    void moveTo(Node *node, const Touch &pointer, const Node *cover = nullptr);

private:
    std::optional<Touch> m_pointer;
    Handle<Node> m_node;
    Path m_path;
    quint64 m_changes = 0;
};

} // namespace touchstage
