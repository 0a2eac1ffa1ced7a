#pragma once

#include "player.h"

#include <touchstage/stagetester.h>

namespace touchstage {

/// Plays events, each at its time. While it lives, no other time passes.
class Playback : public Player
{
public:
    /// A window that has no Stage gets one meanwhile, as it had when it was recorded.
    explicit Playback(QQuickWindow &window, SteppedTime::Pace pace = SteppedTime::Pace::Fast);
    ~Playback() override;

    /// The next event's time is counted from now.
    void restartTime() { m_eventTime = 0; }
    /// Returns who took each of its points that is a press.
    QList<Taker> play(const RecordedEvent &event);

private:
    const SteppedTime::Pace m_pace;
    QPointer<QObject> m_attachment;
    std::optional<SteppedTime::Pause> m_pause;
    qint64 m_eventTime = 0;
};

/// The window that a tester works on when it is given none: one that has a Stage if there is any,
/// and among those `preferred`, or else the one with the focus. Null if none is shown.
QQuickWindow *windowToPlayOn(QQuickWindow *preferred = nullptr);

/// Reads the whole file. Returns what is wrong with it, or an empty string.
QString faultOfRecording(const QUrl &recording);
/// StageTester::replay(), for a recording that has no fault and a window that is shown.
QStringList playRecording(const QUrl &recording, QQuickWindow &window, ReplayMode mode);

} // namespace touchstage
