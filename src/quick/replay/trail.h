#pragma once

#include <touchstage/detail/recording.h>

#include <optional>

namespace touchstage {

/// The latest events that were recorded and may yet turn out to give a secret away: the way of the
/// mouse or of the focus to a key, and presses on a keypad that nobody has marked.
///
/// It also knows whether a secret is being entered, since all of that gets one mark.
class Trail
{
public:
    /// The state of a recording before an event.
    struct Checkpoint
    {
        qint64 position = 0; ///< The Transcript's.
        qsizetype pressesDown = 0;
        QSize size = {};
        bool isInSecret = false;
    };
    /// What was shown when an event came.
    struct Scene
    {
        bool hasCoveredPassword = false;
        bool hasSensitiveItem = false;
    };
    using Start = std::optional<Checkpoint>;

    bool isInSecret() const { return m_isInSecret; }
    /// Whether the mouse's place, for hover or the wheel, would tell where it last pressed a
    /// secret.
    bool betrays(const RecordedEvent &event, QPointF position) const;

    /// Each press is noted as it comes, before anybody knows whether it is kept.
    void notePress(const RecordedEvent &event, QPointF position);
    void noteKept(const RecordedEvent &event, const Checkpoint &before, Scene scene);
    void noteSecret(qint64 time);

    // Where to go back to, if anywhere.

    /// For a press that is known to be secret.
    Start wayToSecret() const { return m_isInSecret ? m_approach : m_cursor ? m_hover : Start(); }
    /// For a password that has changed at a press.
    Start lastPress() const { return m_lastPress; }
    /// For a password that has changed beneath a cover, or as that went.
    Start sinceCover() const { return m_cover; }

private:
    Start m_hover;
    Start m_approach; // hover, and the keys that move the focus
    Start m_lastPress;
    Start m_cover;
    std::optional<QPointF> m_cursor; // if the last press was a mouse's or a stylus's
    std::optional<QPointF> m_secretCursor;
    qint64 m_secretTime = 0;
    bool m_isInSecret = false;
};

} // namespace touchstage
