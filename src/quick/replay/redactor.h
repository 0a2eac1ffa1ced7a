#pragma once

#include "recordedpresses.h"
#include "transcript.h"

#include <array>
#include <optional>

namespace touchstage {

/// Puts one mark into a recording for a whole secret, and takes back the events that turn out to
/// give it away: the way of the mouse or of the focus to a key, and presses on a keypad that nobody
/// has marked. It also recognises the input that would give it away afterwards.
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
    /// Whether the press that was noted last repeats a secret one: a bounce, or one tap too many.
    bool repeatsSecret() const { return m_repeatsSecret; }
    /// Whether the place is that of a secret press, and no press has been kept since.
    bool isAtSecret(QPointF position) const;
    /// The recording's position before the event that is being read.
    qint64 position() const { return m_before.position; }
    /// The window's, as the recording has it.
    QSize size() const { return m_size; }

    /// Before each event is read.
    void begin(qint64 time);
    /// Each press is noted as it comes, before anybody knows whether it is kept.
    void notePress(const RecordedEvent &event, int id, QPointF position);
    void noteRelease(const RecordedEvent &event, int id);
    /// The event's handlers have returned, which may have taken long.
    void noteDelivery(qint64 time);
    /// Whether a press or a release that is kept may be the cause of a change at this time.
    bool hasRecentPress(qint64 time) const { return startSince(time - longestDelay).has_value(); }
    void keep(RecordedEvent &&event, Scene scene);
    void resize(QSize size, qint64 time);
    /// The event is a part of a secret.
    void leaveOut();

    // A password has changed. Each returns whether there was anything to take back.
    bool takeBackSinceCover() { return takeBack(m_trail.cover); }
    bool takeBackLastPress() { return takeBack(m_trail.lastPress); }
    bool takeBackPressAfterSecret()
    {
        return m_trail.lastPress && m_trail.lastPress->isInSecret && takeBackLastPress();
    }
    bool takeBackRecentPresses(qint64 time) { return takeBack(startSince(time - longestDelay)); }
    bool takeBackWholeEntry(qint64 time)
    {
        return takeBack(startSince(std::max(time - longestEntry, m_trail.secretTime)));
    }

    /// What comes next has nothing to do with what came before.
    void restart();

private:
    // In milliseconds: how long after a press or a release a keypad may write its digit, and how
    // long a user may take to enter a password.
    static constexpr qint64 longestDelay = 500;
    static constexpr qint64 longestEntry = 60'000;

    struct Checkpoint
    {
        qint64 position = 0;
        qsizetype pressesDown = 0;
        QSize size = {};
        bool isInSecret = false;
    };
    using Start = std::optional<Checkpoint>;
    struct Press
    {
        RecordedEvent::Type type;
        int screen;
        int id;
        QPointF position;
        qint64 time; // of its release, once it is up
        Start start; // none if it is a part of a secret
        bool isDown;

        bool isOf(const RecordedEvent &event, int itsId) const
        {
            return type == event.type && screen == event.screen && id == itsId;
        }
        bool isRepeatedBy(const Press &next) const;
    };
    struct Trail
    {
        Start hover;
        Start approach; // hover, and the keys that move the focus
        Start lastPress;
        Start cover;
        qint64 secretTime = 0;
        bool isInSecret = false;
    };
    struct Recent
    {
        Checkpoint start; // of the press
        qint64 time;      // of the press or of its release
    };

    void noteLastPress(Checkpoint start);
    Start startSince(qint64 time) const;
    bool takeBack(Start from);
    void mark();

    Transcript &m_transcript;
    RecordedPresses &m_down;
    QSize m_size;
    Trail m_trail;
    Checkpoint m_before;
    qint64 m_time = 0;
    QList<Press> m_presses; // those that are down, the last one, and the last secret one
    QList<Recent> m_recent;
    bool m_repeatsSecret = false;
    // For the mouse and for the stylus, until it is pressed in the open. They may share a cursor.
    std::array<std::optional<QPointF>, 2> m_secretCursors;
    std::optional<QPointF> m_cursor; // if the last press was a mouse's or a stylus's
};

} // namespace touchstage
