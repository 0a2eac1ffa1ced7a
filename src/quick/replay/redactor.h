#pragma once

#include "recordedpresses.h"
#include "transcript.h"

#include <optional>

namespace touchstage {

/// Puts one mark into a recording for a whole secret, and takes back the events that turn out to
/// give it away: the way of the mouse or of the focus to a key, and presses on a keypad that nobody
/// has marked.
class Redactor
{
public:
    /// What was shown when an event came.
    struct Scene
    {
        bool hasCoveredPassword = false;
        bool hasSensitiveItem = false;
    };

    Redactor(Transcript &transcript, RecordedPresses &down, QSize windowSize)
        : m_transcript(transcript), m_down(down), m_size(windowSize)
    {
    }

    bool isInSecret() const { return m_trail.isInSecret; }
    /// Whether the mouse's place, for hover or the wheel, would tell where it last pressed a
    /// secret.
    bool betrays(const RecordedEvent &event, QPointF position) const;
    /// The recording's position before the event that is being read.
    qint64 position() const { return m_before.position; }
    /// The window's, as the recording has it.
    QSize size() const { return m_size; }

    /// Before each event is read.
    void begin(qint64 time);
    /// Each press is noted as it comes, before anybody knows whether it is kept.
    void notePress(const RecordedEvent &event, QPointF position);
    void keep(RecordedEvent &&event, Scene scene);
    void resize(QSize size, qint64 time);
    /// The event is a part of a secret.
    void leaveOut();

    // A password has changed. Each returns whether there was anything to take back.
    bool takeBackSinceCover() { return takeBack(m_trail.cover); }
    bool takeBackLastPress() { return takeBack(m_trail.lastPress); }

    /// What comes next has nothing to do with what came before.
    void restart() { m_trail = {}; }

private:
    struct Checkpoint
    {
        qint64 position = 0;
        qsizetype pressesDown = 0;
        QSize size = {};
        bool isInSecret = false;
    };
    using Start = std::optional<Checkpoint>;
    struct Trail
    {
        Start hover;
        Start approach; // hover, and the keys that move the focus
        Start lastPress;
        Start cover;
        std::optional<QPointF> secretCursor;
        qint64 secretTime = 0;
        bool isInSecret = false;
    };

    bool takeBack(Start from);
    void mark();

    Transcript &m_transcript;
    RecordedPresses &m_down;
    QSize m_size;
    Trail m_trail;
    Checkpoint m_before;
    qint64 m_time = 0;
    std::optional<QPointF> m_cursor; // if the last press was a mouse's or a stylus's
};

} // namespace touchstage
