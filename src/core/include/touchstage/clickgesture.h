#pragma once

#include <touchstage/export.h>
#include <touchstage/touch.h>

#include <optional>

namespace touchstage {

/// Tells clicks and long presses from one finger's touches. It takes its time from them.
class TOUCHSTAGE_CORE_EXPORT ClickGesture
{
public:
    struct Thresholds
    {
        qreal slop = 10;             ///< A finger this near its start has not moved.
        qreal multiTapDistance = 40; ///< From one click to the next press.
        qint64 multiTapInterval = 400;
        qint64 longPressTime = 800;
    };

    /// Whether the finger is over the thing to be clicked.
    enum class Over { No, Yes };

    Thresholds thresholds;

    /// Returns false if it is following another finger.
    bool press(const Touch &touch);
    void move(const Touch &touch, Over over);
    /// Returns whether that was a click.
    bool release(const Touch &touch, Over over);
    void cancel();
    /// Returns true once, when the press has become a long one. That suppresses its click.
    bool advance(qint64 time);

    bool follows(int id) const { return m_finger == id; }
    bool isPressed() const { return m_pressed; }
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
