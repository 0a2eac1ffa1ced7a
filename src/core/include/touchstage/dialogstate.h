#pragma once

#include <touchstage/export.h>

#include <optional>

namespace touchstage {

/// The life of a dialog, which gives one result for each opening. Each call returns whether the
/// step was allowed.
class TOUCHSTAGE_CORE_EXPORT DialogState
{
public:
    enum class Phase {
        Closed,
        Opening,
        Open,
        Deciding, ///< Somebody wants to close it, and may yet be vetoed.
        Closing,
        // Only take() leads to these.
        Deferred,   ///< It is to open as soon as the call or the creation that is under way ends.
        Waiting,    ///< It is to open as soon as somebody could see it.
        Announcing, ///< It has begun to open, and is not on the screen yet.
        Showing,    ///< It is being put on the screen.
        Hidden,     ///< It has left the screen, and has yet to say that it is closed.
    };

    enum class Step {
        Defer, ///< A dialog that is closing goes on with that, and is Deferred afterwards.
        Wait,
        Withdraw, ///< Takes back Defer or Wait.
        Announce,
        Show,
        FinishShowing,
        FinishOpening,
        RequestClose,
        Veto,
        Commit,
        Hide,
        FinishClosing,
    };

    Phase phase() const { return m_phase; }
    /// Counts the openings, so that a caller can tell whether its own is still the current one.
    quint64 opening() const { return m_opening; }
    bool isOpeningDue() const { return m_reopens || isIn({Phase::Deferred, Phase::Waiting}); }
    /// Whether an opening has begun, and has not ended.
    bool isActive() const { return !isIn({Phase::Closed, Phase::Deferred, Phase::Waiting}); }
    bool awaitsAnswer() const { return isIn({Phase::Showing, Phase::Opening, Phase::Open}); }
    bool isClosing() const { return isIn({Phase::Closing, Phase::Hidden}); }
    /// A request to close changes neither of these two until it is committed.
    bool isOpen() const { return (m_phase == Phase::Deciding ? m_before : m_phase) == Phase::Open; }
    bool isOnScreen() const;

    bool take(Step step);
    bool open() { return take(Step::Announce) && take(Step::Show) && take(Step::FinishShowing); }
    bool finishOpening() { return take(Step::FinishOpening); }
    bool requestClose() { return take(Step::RequestClose); }
    bool veto() { return take(Step::Veto); }
    bool commit() { return take(Step::Commit); }
    bool finishClosing() { return take(Step::FinishClosing); }

private:
    bool isIn(std::initializer_list<Phase> phases) const;
    std::optional<Phase> phaseAfter(Step step) const;

    Phase m_phase = Phase::Closed;
    Phase m_before = Phase::Closed; // the phase before the last step
    quint64 m_opening = 0;
    bool m_reopens = false;
};

} // namespace touchstage
