#pragma once

#include <touchstage/export.h>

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
    };

    Phase phase() const { return m_phase; }
    /// Counts the openings, so that a caller can tell whether its own is still the current one.
    quint64 opening() const { return m_opening; }

    bool open();
    bool finishOpening();
    bool requestClose();
    bool veto();
    bool commit();
    bool finishClosing();

private:
    bool advance(Phase from, Phase to);

    Phase m_phase = Phase::Closed;
    Phase m_beforeRequest = Phase::Closed;
    quint64 m_opening = 0;
};

} // namespace touchstage
