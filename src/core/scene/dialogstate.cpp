#include <touchstage/dialogstate.h>

namespace touchstage {

bool DialogState::advance(Phase from, Phase to)
{
    if (m_phase != from)
        return false;
    m_phase = to;
    return true;
}

bool DialogState::open()
{
    if (!advance(Phase::Closed, Phase::Opening))
        return false;
    ++m_opening;
    return true;
}

bool DialogState::finishOpening()
{
    return advance(Phase::Opening, Phase::Open);
}

bool DialogState::requestClose()
{
    if (m_phase != Phase::Opening && m_phase != Phase::Open)
        return false;
    m_beforeRequest = m_phase;
    m_phase = Phase::Deciding;
    return true;
}

bool DialogState::veto()
{
    return advance(Phase::Deciding, m_beforeRequest);
}

bool DialogState::commit()
{
    return advance(Phase::Deciding, Phase::Closing);
}

bool DialogState::finishClosing()
{
    return advance(Phase::Closing, Phase::Closed);
}

} // namespace touchstage
