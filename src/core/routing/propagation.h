#pragma once

#include "receiverref.h"

#include <touchstage/node.h>
#include <touchstage/recognizer.h>

namespace touchstage {

class Claim;

/// From a target up to its root.
using Path = QVarLengthArray<Handle<Node>, 16>;

/// Leaves out the nodes that are beneath the cover, except the root.
Path pathTo(Node &target, const Node *cover = nullptr);

/// An event's way down a path and up again, past the listeners that are there as it sets out.
class Propagation
{
public:
    Propagation(const Path &path, Event &event);

    void run(Claim *claim);
    /// The nodes that have a listener on the way that may take a press, in order, with repeats.
    std::vector<Node *> takers() const;
    /// The recognizers that would compete for a finger.
    std::vector<Handle<Recognizer>> contenders() const;

private:
    struct Stop
    {
        ReceiverRef listener;
        bool startsGroup;
    };

    void appendListeners(const Node *node, Phase phase);
    bool mayHear(const Node &node) const;

    Event &m_event;
    QVarLengthArray<Stop, 16> m_stops;
};

} // namespace touchstage
