#pragma once

#include <touchstage/window.h>

namespace touchstage {

/// The steps of a route, in order.
enum class Step : quint8 {
    BeforeStage = 1,
    EarlyLayers,
    Scene,
    LateLayers,
    AllAtOnceLayers,
    AfterStage,
    BehindStage,
};

enum class Verdict : quint8 {
    Candidate,
    BlockedByModal,
    CoveredByOpaque,
    Covered, ///< A higher node is the hit, or the route had ended.
    Disabled,
    Clipped,
    Took,
    Declined,
    Guarded,
};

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
    /// Whether it is a part of the node, which then stays hovered while the mouse is over it.
    virtual bool isInside(const Node & /*node*/) const { return false; }

    /// For explanations: Candidate, Disabled or Clipped, and Scene or BehindStage. Until a
    /// real press is concluded, it may be set to Took or Declined to say what the thing really did.
    Verdict state = Verdict::Candidate;
    Step step = Step::Scene;
    bool listed = true; ///< False if it only tells the route where to wait.
};

/// Who is offered a press, who is passed over, and by which rule.
struct TOUCHSTAGE_CORE_EXPORT Route
{
    struct Entry
    {
        Step step;
        Handle<Tracked> subject; ///< A Processor, a Delegate, a Node or a Foreign.
        Verdict verdict;
    };

    QPointF position;
    Handle<Window> modal;
    Handle<Node> cover;
    std::vector<Entry> entries;
    Handle<Tracked> takenBy; ///< Who ended a real press's route; failing that, its first holder.
    int pointId = 0;         ///< Of a real press.
};

/// Such as "blockedByModal".
TOUCHSTAGE_CORE_EXPORT const char *nameOf(Verdict verdict);
/// Such as "ModalOpened".
TOUCHSTAGE_CORE_EXPORT const char *nameOf(CancelReason reason);

} // namespace touchstage
