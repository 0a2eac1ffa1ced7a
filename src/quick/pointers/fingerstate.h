#pragma once

#include <optional>

// The life of a finger, and who should have Qt's grab on it, as functions of plain values.
namespace touchstage {

enum class FingerState {
    Searching, ///< Nobody has it yet.
    Deferred,  ///< A Flickable with a pressDelay has it, and is going to offer it again.
    Ours,      ///< A Stage has ended its route.
    Covered, ///< Only its cover has. Above that, a PinchHandler may yet want the finger, or a stock
             ///< item may hold another button of the mouse.
    Stolen,  ///< A stock item has taken it from a Stage, whose router is yet to be told.
    Stock,   ///< It is Qt's.
    Ended,   ///< Released, canceled or lost.
};

enum class FingerTransition {
    Offered,
    Delayed,
    TakenByStage,
    StoppedByCover,
    OfferOver,
    TakenByThief,
    TheftReported,
    CoverChanged,
    Lifted,
};

/// Nothing, if that cannot happen in this state.
constexpr std::optional<FingerState> stateAfter(FingerState state, FingerTransition transition)
{
    using S = FingerState;
    using T = FingerTransition;
    const auto provided = [](bool possible, S next) {
        return possible ? std::optional(next) : std::nullopt;
    };
    if (state == S::Ended)
        return state; // a handler's event loop can bring the release at any step

    switch (transition) {
    case T::Offered:
        return state == S::Deferred || state == S::Stock ? S::Searching : state;
    case T::Delayed:
        return provided(state != S::Ours && state != S::Covered && state != S::Stolen, S::Deferred);
    case T::TakenByStage:
        return S::Ours;
    case T::StoppedByCover:
        return S::Covered;
    case T::OfferOver:
        return state == S::Searching ? S::Stock : state;
    case T::TakenByThief:
        return provided(state == S::Ours || state == S::Covered, S::Stolen);
    case T::TheftReported:
        return provided(state == S::Stolen, S::Stock);
    case T::CoverChanged:
        return state == S::Covered ? S::Ours : state == S::Deferred ? S::Stock : state;
    case T::Lifted:
        return S::Ended;
    }
    return std::nullopt;
}

/// All that decides who should have Qt's grab on a finger that is ours or has a cover.
struct GrabFacts
{
    /// A stock item or handler with a grab. `Above` is painted over the Stage.
    enum class Rival { None, Within, Above };
    /// Who holds the press, if a stock item could steal it. `Filtered` is inside a Flickable.
    enum class Holder { Safe, Stealable, Filtered };

    FingerState state = FingerState::Stock;
    Holder holder = Holder::Safe;
    Rival exclusive = Rival::None;
    Rival passive = Rival::None;
    bool weHaveTheGrab = false;
    bool keptFromThieves = false; ///< Its holder prevents stealing.
    /// A Drawer watches another finger, and nobody watches this one. Qt shows the Drawer no moves
    /// while the first finger's holder keeps its grab.
    bool isBesideDrawerSwipe = false;
    bool coverChanged = false;
    bool underPopup = false;
    bool underModal = false;
};

enum class GrabDue {
    Unchanged,
    Stealable, ///< Our GrabHolder that lets stock items take the finger.
    Exclusive, ///< The one that does not.
    Holder,    ///< The item itself: a Flickable sees only the moves that go to a descendant.
};

constexpr GrabDue grabDueFor(const GrabFacts &facts)
{
    using Rival = GrabFacts::Rival;
    using Holder = GrabFacts::Holder;
    if (facts.state == FingerState::Covered)
        return facts.exclusive == Rival::None ? GrabDue::Stealable : GrabDue::Unchanged;
    if (facts.state == FingerState::Ours && facts.exclusive != Rival::Above) {
        if (facts.holder != Holder::Safe)
            return facts.holder == Holder::Filtered ? GrabDue::Holder : GrabDue::Stealable;
        if (facts.isBesideDrawerSwipe)
            return GrabDue::Stealable;
        // A handler above the Stage, which saw the press first, may yet make a drag of it.
        return facts.passive == Rival::Above && !facts.keptFromThieves ? GrabDue::Stealable
                                                                       : GrabDue::Exclusive;
    }
    if (facts.coverChanged && facts.exclusive == Rival::None && facts.passive == Rival::None)
        return GrabDue::Exclusive;
    // Taking a grab from an item has Qt show the move to a Flickable twice, which then steals it.
    if (facts.underModal && !facts.coverChanged && facts.passive != Rival::None)
        return GrabDue::Unchanged;
    // A Popup's overlay works only if we take no grab.
    const bool isFree = !facts.weHaveTheGrab && facts.exclusive == Rival::None;
    return isFree && facts.state != FingerState::Deferred && !facts.underPopup ? GrabDue::Stealable
                                                                               : GrabDue::Unchanged;
}

} // namespace touchstage
