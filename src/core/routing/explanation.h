#pragma once

#include <touchstage/detail/hosted.h>

#include <QtCore/QHash>

namespace touchstage {

/// Writes down a route: first from a rehearsal of the walk, and then what came of the real one.
class Explanation
{
public:
    Explanation(Scene &scene, QPointF position, Node *cover);

    void list(Step step, Tracked *subject, Verdict verdict);
    /// The nodes at the point that come before `next`.
    std::vector<Sighting> takeNodesBefore(const Foreign *next);
    /// The nodes at the point that are above the target, as far as its first ancestor.
    std::vector<Sighting> takeNodesAbove(const Node &target);

    void setContenders(std::vector<Handle<Recognizer>> contenders)
    {
        m_route.contenders = std::move(contenders);
    }

    enum class Answer { Declined, Took, EndedRoute };
    void record(Tracked *subject, Answer answer);
    void recordForeignTaker(Foreign &taker);

    const Route &plan() const { return m_route; }
    Route outcome() const;

private:
    std::vector<Sighting> takeNodesUntil(const std::function<bool(const Node &)> &stop);
    Route::Entry *entryOf(const Tracked *subject);

    Route m_route;
    QHash<const Tracked *, std::size_t> m_places; // among the entries
    std::vector<Sighting> m_nodes;
    std::size_t m_nextNode = 0;
    bool m_ended = false;
};

} // namespace touchstage
