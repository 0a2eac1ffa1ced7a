#pragma once

#include "claim.h"
#include "delegateorder.h"
#include "explanation.h"

#include <touchstage/detail/hosted.h>

#include <QtCore/QSet>

namespace touchstage {

/// Everybody whom a route can pass, and what they hold.
struct RouteParts
{
    Scene scene;
    PriorityDispatcher dispatcher;
    Multiplexer beforeStage;
    Multiplexer afterStage;
    Holds holds;
};

/// One event's way along the route. It alone knows the order of the steps.
///
/// It can pause at a foreign thing and go on later. Wherever a method takes `next`, that is the
/// foreign thing that the route has come to, or null for the end.
class Walk
{
public:
    using Group = QVarLengthArray<std::shared_ptr<Walk>, 10>;

    /// Marks walks as being taken further, so that a callback cannot run their steps again.
    class Underway
    {
    public:
        explicit Underway(const Group &walks) : m_walks(walks) { mark(true); }
        ~Underway() { mark(false); }
        Q_DISABLE_COPY_MOVE(Underway)

    private:
        void mark(bool underway) const
        {
            for (const std::shared_ptr<Walk> &walk : m_walks)
                walk->m_underway = underway;
        }

        const Group &m_walks;
    };

    explicit Walk(RouteParts &parts) : m_parts(parts) {}

    /// Fixes who takes part. `press` is what receivers can hold, if anything.
    void begin(const Event &event, const std::shared_ptr<Press> &press);
    /// Drops the press, except for step 1 and what is above the line.
    void guard(Node *line);
    /// Writes down where this walk would go, by going there without calling anybody.
    const Route &rehearse(const std::vector<Foreign *> &foreign);

    void runFirstStep();
    /// Ends a route that has had no more than its first step.
    void miss(Foreign *taker);
    bool isOnlyAnnounced() const { return m_announced && !m_started; }
    void runEarlySteps();
    void runScene(const Foreign *next);
    void runSceneAndLateLayers(const Foreign *next);
    static void runAllAtOnceLayers(const Group &walks, const Foreign *next);
    void runLastSteps();
    void yieldToForeign(Foreign *taker);
    /// Hands over what the rehearsal foresaw, with what really happened.
    std::optional<Route> takeOutcome();

    /// Null if the route never comes to it, because it is beneath the cover.
    const Foreign *reachable(const Foreign *foreign) const;
    Progress progress() const { return m_progress; }
    bool isHandled() const;
    bool isUnderway() const { return m_underway; }
    EventType type() const { return m_type; }
    const std::shared_ptr<Press> &press() const { return m_press; }
    /// Null if there is none, or if it has left the scene and so covers everything.
    const Node *currentCover() const;
    Node *hit() const { return m_hit; }

private:
    bool isOver() const;
    bool goesOn();
    void prepare(Event &event) const;
    Claim claimFor(Step step);
    bool willBeCovered(const Node &area) const;
    Verdict coverVerdict() const;
    bool isCovered(const Node *node) const;
    std::optional<Verdict> judge(const Node *area) const;
    bool admits(const ReceiverRef &ref, Step step, const Foreign *next);
    Node *pickTarget();

    void runProcessors(const ReceiverRefs &processors, Step step);
    void runOneByOne(const std::vector<ReceiverRef> &layers, Step step, const Foreign *next);
    void fire(Node &target);
    void listPassedOver(const std::vector<Sighting> &sightings);

    RouteParts &m_parts;
    std::shared_ptr<Press> m_press;
    EventType m_type = EventType::Custom;
    Touch m_touch;
    Key m_key;
    Scroll m_scroll;

    ReceiverRefs m_before;
    ReceiverRefs m_after;
    std::shared_ptr<const DelegateOrder> m_order;
    QSet<const ReceiverRef *> m_askedEarly; // late layers that came before a foreign thing
    Handle<Node> m_hit;
    Handle<Node> m_cover;
    quint64 m_modalEpoch = 0;
    quint64 m_changesAtStart = 0;
    std::unique_ptr<Explanation> m_explanation;

    Progress m_progress = Progress::Unknown;
    bool m_hasCover = false;
    bool m_underModal = false;
    bool m_guarded = false;
    bool m_announced = false;
    bool m_started = false;
    bool m_fired = false;
    bool m_askedLateLayers = false;
    bool m_underway = false;
    bool m_taken = false;
    bool m_rehearsing = false;
};

} // namespace touchstage
