#pragma once

#include <touchstage/router.h>

// How the QML Stage shares a router's scene with Qt Quick's own delivery. UNSTABLE: this header may
// change in any release.
namespace touchstage {

class Walk;

/// Something among the nodes that another system delivers to, such as a stock Qt Quick item.
class TOUCHSTAGE_CORE_EXPORT Foreign : public Tracked
{
public:
    enum class Relation {
        Above, ///< Painted after the node, or inside it.
        Same,  ///< The other system reaches the node through it.
        Beneath,
        Around, ///< It is beneath the node, which is inside it.
    };

    virtual Relation relationTo(const Node &node) const = 0;
    // These two are faster forms of relationTo(), and must agree with it.
    virtual bool mayBeAroundAny() const { return true; }
    virtual bool isAround(const Node &node) const { return relationTo(node) == Relation::Around; }
    /// Whether it is a part of the node, which then stays hovered while the mouse is over it.
    virtual bool isInside(const Node & /*node*/) const { return false; }

    /// For explanations: Candidate, Disabled or Clipped, and Scene or BehindStage. Until a
    /// real press is concluded, it may be set to Took or Declined to say what the thing really did.
    Verdict state = Verdict::Candidate;
    Step step = Step::Scene;
    bool ahead = false; ///< It is offered a press right after step 1.
    bool listed = true; ///< False if it only tells the route where to wait.
};

/// Where a finger's route stands.
enum class Progress {
    Unknown, ///< The router does not know the finger.
    Waiting, ///< It has come to something foreign.
    Ended,   ///< It was taken here, or stopped by a cover.
    TakenByForeign,
    Passed, ///< Nobody took it; it goes on behind the stage.
};

/// A node at a point, and what keeps it from being hit there.
struct Sighting
{
    Node *node = nullptr;
    bool disabled = false;
    bool clipped = false;
};

/// A router as another system drives it, which visits its own things and reports its progress.
class TOUCHSTAGE_CORE_EXPORT HostedRouting
{
public:
    using Ids = QVarLengthArray<int, 10>;
    /// The foreign things under a finger, from top to bottom.
    using ForeignAt = std::function<std::vector<Foreign *>(const Touch &)>;

    /// It must not outlive the router.
    explicit HostedRouting(Router &router) : m_state(router.m_state) {}

    // Presses

    // Only a route observer is told of `explainedAt`'s things, which must live until the route is
    // over. They have no say in who gets the press.

    /// Runs step 1 alone. start() takes such a finger further, unless miss() ends its route.
    void announce(const Touches &touches, const ForeignAt &explainedAt);
    /// The other system has not brought an announced finger to the scene.
    void miss(int id, Foreign *taker);
    /// Takes each finger, by id, up to the first foreign thing under it. `foreignAt` need list no
    /// more than that one if there is an `explainedAt`.
    void start(const Touches &touches, const ForeignAt &foreignAt,
               const ForeignAt &explainedAt = {});
    /// The other system is about to offer these fingers to `foreign`. What comes first hears first.
    void reach(const Ids &ids, const Foreign &foreign);
    void takenByForeign(int id, Foreign &taker);
    /// Runs the rest of the route.
    void finish(const Ids &ids);
    /// The other system is done with these fingers: finishes their routes, and reports them.
    void conclude(const Ids &ids);
    Progress progress(int id) const;
    /// The node that a finger came down on, if any.
    Node *targetOf(int id) const;
    /// What covers a press that is coming down: the guard line if it is guarded. This uses up a
    /// double-tap guard, since the router may hear no more of that press.
    Node *coverOf(const Touch &touch);
    /// Whether anybody who ended the route still holds the finger.
    bool isHeld(int id) const;
    /// The node of that holder, or the root. Null if there is no such holder.
    Node *grip(int id) const;
    bool isStealable(int id) const;
    /// Whatever becomes of the finger, it is no tap outside the modal.
    void keepFromModal(int id);
    /// The other system has taken the finger from those who ended its route.
    void steal(int id);

    /// Whoever holds a press or a key, with repeats.
    std::vector<const Receiver *> holders() const;
    /// The targets of the presses and keys that are held at the node or inside it, with repeats.
    std::vector<Node *> targetsHeldIn(const Node &holder) const;
    /// Cancels those of them whose target is `target` or inside it.
    void cancelTouches(const Node &holder, const Node &target, CancelReason reason);

    /// Gives a step to whoever has taken the trackpad's pinch. If nobody has, it returns false, and
    /// the step needs a Passage.
    bool continuePinch(const Touch &pointer, const Pinch &step);

    // Guards drop a press unless it goes to step 1, or to something above the guard line.

    /// Returns how long after the first tap the dialog was first shown, or nothing if the guard
    /// is no longer needed. `pause` is the time from that tap to the press in question.
    using Delay = std::function<std::optional<qint64>(qint64 pause)>;
    static std::optional<qint64> noDelay(qint64) { return 0; }
    /// Drops the next press if it makes a double tap with this finger.
    void guardDoubleTap(int id, qint64 interval, Delay delay = noDelay);
    /// The same for a tap that the router did not get, or that is over.
    void guardDoubleTap(const Touch &firstTap, qint64 interval, Delay delay);
    void setGuarded(bool guarded);
    void setGuardLine(Node *line);

    // Router's calls of the same names. `over` is the topmost foreign thing that hovers there.

    bool mouseMove(const Touch &pointer, const Foreign *over);
    /// Give the position if the mouse has been dragged since it last hovered.
    void refreshHover(const Foreign *over, std::optional<QPointF> position = {});
    /// The mouse exits the hovered node, and hovers over nothing until the next move or refresh.
    void dropHover();
    /// `foreign` is what is at the point, from top to bottom.
    Route explain(QPointF point, const std::vector<Foreign *> &foreign);

    /// Every visible target that contains the point, from top to bottom.
    std::vector<Sighting> nodesAt(QPointF point);

private:
    friend class Passage;
    const std::shared_ptr<RouterState> &m_state;
};

/// The route of the wheel or of a key, which waits for the other system as a press does.
class TOUCHSTAGE_CORE_EXPORT Passage
{
public:
    /// Runs step 1 for an event of type Scrolled, Pinched, KeyDown, KeyTyped or KeyUp.
    Passage(Router &router, const Event &event);
    /// A KeyUp now ends the key for the takers that it missed.
    ~Passage();
    Q_DISABLE_COPY_MOVE(Passage)

    void reach(const Foreign &foreign);
    void takenByForeign();
    void finish();
    Progress progress() const;

private:
    std::shared_ptr<RouterState> m_state;
    std::unique_ptr<Walk> m_walk;
};

} // namespace touchstage
