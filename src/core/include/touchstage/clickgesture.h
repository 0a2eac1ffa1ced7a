#pragma once

#include <touchstage/recognizer.h>

#include <optional>

namespace touchstage {

/// Tells clicks and long presses from one finger's touches. It takes its time from them.
class TOUCHSTAGE_CORE_EXPORT ClickGesture
{
public:
    using Thresholds = GestureThresholds;

    /// Whether the finger is over the thing to be clicked.
    enum class Over { No, Yes };

    Thresholds thresholds;

    /// Returns false if it is following another finger.
    bool press(const Touch &touch);
    void move(const Touch &touch, Over over);
    /// Returns whether that was a click.
    bool release(const Touch &touch, Over over);
    /// The finger is off the thing, however little it has moved, and makes no long press.
    void leave();
    void cancel();
    /// Returns true once, when the press has become a long one. That suppresses its click.
    bool advance(qint64 time);

    bool follows(int id) const { return m_finger == id; }
    bool isPressed() const { return m_pressed; }
    /// Whether the press came soon after the last click, and near it.
    bool repeats() const { return m_repeats; }
    int tapCount() const { return m_tapCount; }

private:
    enum class Hold { Resting, Moved, Long };

    std::optional<int> m_finger;
    std::optional<Touch> m_lastClick;
    qint64 m_pressTime = 0;
    Hold m_hold = Hold::Resting;
    bool m_pressed = false;
    bool m_repeats = false;
    int m_tapCount = 0;
};

} // namespace touchstage
