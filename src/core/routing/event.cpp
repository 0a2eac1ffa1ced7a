#include <touchstage/event.h>

#include "claim.h"

#include <touchstage/node.h>

namespace touchstage {

Event::Event(EventType type, const Touch &touch) : type(type), touch(touch) {}

Event::~Event() = default;

Node *Event::rowFor(Node *node) const
{
    node = node ? node->subjectFor(target) : nullptr;
    while (node && !node->isRow())
        node = node->parent();
    return node;
}

int Event::indexFor(Node *node) const
{
    const Node *row = rowFor(node);
    return row ? row->row() : -1;
}

Contest *Event::contest() const
{
    return m_claim ? m_claim->contest() : nullptr;
}

void Event::handle()
{
    m_handled = true;
    if (m_claim)
        m_claim->take(Taking::EndsRoute);
}

void Event::watch()
{
    if (m_claim)
        m_claim->take(Taking::Watches);
}

} // namespace touchstage
