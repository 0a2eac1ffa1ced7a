#include <touchstage/dialogstate.h>

#include <algorithm>
#include <utility>

namespace touchstage {

// The table of transitions. It gives nothing if the step cannot be taken now.
std::optional<DialogState::Phase> DialogState::phaseAfter(Step step) const
{
    using P = Phase;
    const auto from = [this](std::initializer_list<Phase> phases, Phase next) {
        return isIn(phases) ? std::optional(next) : std::nullopt;
    };
    switch (step) {
    case Step::Defer:
        return isClosing() ? m_phase : from({P::Closed, P::Deferred, P::Waiting}, P::Deferred);
    case Step::Wait:
        return from({P::Closed, P::Deferred}, P::Waiting);
    case Step::Withdraw:
        return m_reopens ? m_phase : from({P::Deferred, P::Waiting}, P::Closed);
    case Step::Announce:
        return from({P::Closed}, P::Announcing);
    case Step::Show:
        return from({P::Announcing}, P::Showing);
    case Step::FinishShowing:
        return from({P::Showing}, P::Opening);
    case Step::FinishOpening:
        return from({P::Opening}, P::Open);
    case Step::RequestClose:
        return from({P::Announcing, P::Showing, P::Opening, P::Open}, P::Deciding);
    case Step::Veto:
        return from({P::Deciding}, m_before);
    case Step::Commit:
        return from({P::Deciding}, isOnScreen() ? P::Closing : P::Hidden);
    case Step::Hide:
        return from({P::Closing}, P::Hidden);
    case Step::FinishClosing:
        return from({P::Closing, P::Hidden}, m_reopens ? P::Deferred : P::Closed);
    }
    return std::nullopt;
}

bool DialogState::take(Step step)
{
    const std::optional<Phase> next = phaseAfter(step);
    if (!next)
        return false;
    m_before = std::exchange(m_phase, *next);
    m_reopens = isClosing() && step != Step::Withdraw && (m_reopens || step == Step::Defer);
    if (step == Step::Announce)
        ++m_opening;
    return true;
}

bool DialogState::isOnScreen() const
{
    if (m_phase == Phase::Deciding)
        return m_before != Phase::Announcing;
    return awaitsAnswer() || m_phase == Phase::Closing;
}

bool DialogState::isIn(std::initializer_list<Phase> phases) const
{
    return std::find(phases.begin(), phases.end(), m_phase) != phases.end();
}

} // namespace touchstage
