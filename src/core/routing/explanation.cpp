#include "explanation.h"

#include <algorithm>

namespace touchstage {

Explanation::Explanation(Scene &scene, QPointF position, Node *cover)
    : m_route{position, scene.topModal(), cover, {}, {}}, m_nodes(scene.nodesAt(position))
{
}

void Explanation::list(Step step, Tracked *subject, Verdict verdict)
{
    if (!subject || entryOf(subject))
        return;
    m_places.insert(subject, m_route.entries.size());
    m_route.entries.push_back({step, subject, verdict});
}

Route::Entry *Explanation::entryOf(const Tracked *subject)
{
    const auto place = m_places.constFind(subject);
    Route::Entry *entry = place == m_places.cend() ? nullptr : &m_route.entries[*place];
    // Something new may have the address of one that was destroyed.
    return entry && entry->subject == subject ? entry : nullptr;
}

std::vector<Sighting> Explanation::takeNodesUntil(const std::function<bool(const Node &)> &stop)
{
    std::vector<Sighting> nodes;
    while (m_nextNode < m_nodes.size() && !stop(*m_nodes[m_nextNode].node))
        nodes.push_back(m_nodes[m_nextNode++]);
    return nodes;
}

std::vector<Sighting> Explanation::takeNodesBefore(const Foreign *next)
{
    return takeNodesUntil([next](const Node &node) {
        return next && next->relationTo(node) == Foreign::Relation::Above;
    });
}

std::vector<Sighting> Explanation::takeNodesAbove(const Node &target)
{
    return takeNodesUntil(
        [&target](const Node &node) { return node.encloses(target) || !target.isBeneath(node); });
}

void Explanation::record(Tracked *subject, Answer answer)
{
    Route::Entry *entry = entryOf(subject);
    if (entry && entry->verdict != Verdict::Took)
        entry->verdict = answer == Answer::Declined ? Verdict::Declined : Verdict::Took;
    if (answer != Answer::Declined && !m_ended
        && (!m_route.takenBy || answer == Answer::EndedRoute))
        m_route.takenBy = subject;
    m_ended |= answer == Answer::EndedRoute;
}

void Explanation::recordForeignTaker(Foreign &taker)
{
    list(taker.step, &taker, Verdict::Candidate);
    record(&taker, Answer::EndedRoute);
}

// A candidate that was not heard from either declined before the route ended, or came too late.
Route Explanation::outcome() const
{
    Route route = m_route;
    const auto isGone = [](const Route::Entry &entry) { return !entry.subject; };
    route.entries.erase(std::remove_if(route.entries.begin(), route.entries.end(), isGone),
                        route.entries.end());
    bool over = false;
    for (Route::Entry &entry : route.entries) {
        if (entry.verdict == Verdict::Candidate) {
            const auto *foreign = dynamic_cast<const Foreign *>(entry.subject.get());
            if (foreign && foreign->state != Verdict::Candidate)
                entry.verdict = foreign->state;
            else
                entry.verdict = foreign && !over ? Verdict::Declined : Verdict::Covered;
        }
        over |= m_ended && entry.subject == route.takenBy;
    }
    return route;
}

} // namespace touchstage
