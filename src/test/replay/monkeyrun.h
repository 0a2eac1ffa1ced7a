#pragma once

#include "monkeystep.h"

#include <touchstage/stagetester.h>

namespace touchstage {

class Playback;

/// Steps that are played one after another on a screen that has just been reset.
class MonkeyRun
{
public:
    MonkeyRun(Playback &player, const MonkeyOptions &options);

    /// Plays the step and checks the screen.
    void take(const MonkeyStep &step);

    /// Empty while all is well. It may be there from the start.
    QString fault() const { return m_fault; }
    const QList<MonkeyStep> &steps() const { return m_steps; }
    const MonkeyHands &hands() const { return m_hands; }
    /// The whole of a file.
    QByteArray recording() const;

private:
    QString findFault();

    Playback *m_player;
    const MonkeyOptions *m_options;
    RecordingHeader m_header;
    MonkeyHands m_hands;
    QList<MonkeyStep> m_steps;
    std::vector<RecordedEvent> m_events;
    QString m_fault;
};

} // namespace touchstage
