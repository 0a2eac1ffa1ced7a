#pragma once

#include <touchstage/recognizer.h>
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

/// Who is offered a press, who is passed over, and by which rule.
struct TOUCHSTAGE_CORE_EXPORT Route
{
    struct Entry
    {
        Step step;
        Handle<Tracked> subject; ///< A Processor, a Delegate, a Node or a stock item.
        Verdict verdict;
    };

    QPointF position;
    Handle<Window> modal;
    Handle<Node> cover;
    std::vector<Entry> entries;
    Handle<Tracked> takenBy; ///< Who ended a real press's route; failing that, its first holder.
    /// Those that compete for the finger, from the innermost.
    std::vector<Handle<Recognizer>> contenders = {};
    int pointId = 0; ///< Of a real press.
};

/// Such as "blockedByModal".
TOUCHSTAGE_CORE_EXPORT const char *nameOf(Verdict verdict);
/// Such as "ModalOpened".
TOUCHSTAGE_CORE_EXPORT const char *nameOf(CancelReason reason);

} // namespace touchstage
