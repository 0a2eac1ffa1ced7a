#pragma once

#include <touchstage/export.h>
#include <touchstage/touch.h>

#include <optional>

namespace touchstage {

/// Distances are in the window's pixels; see Scene::setWindowMapping(). Times are in milliseconds.
struct GestureThresholds
{
    qreal slop = 10;             ///< A finger this near its start has not moved.
    qreal multiTapDistance = 40; ///< From one click to the next press.
    qint64 multiTapInterval = 400;
    qint64 longPressTime = 800;
};

/// The rules of clicks and long presses. It takes its time from the touches.
class TOUCHSTAGE_CORE_EXPORT ClickGesture
{
public:
    using Thresholds = GestureThresholds;

    /// Whether the finger is over the thing to be clicked.
    enum class Over {
        No, ///< A finger that has barely moved stays on, even past the edge of a small button.
        Yes,
        FarOff, ///< It is off, however little it has moved: the thing may have moved instead.
    };

    Thresholds thresholds;

    /// Returns false if it is following another finger.
    bool press(const Touch &touch);
    /// A further finger keeps it pressed, and makes one click with the others unless any moves.
    void addFinger(const Touch &touch);
    void move(const Touch &touch, Over over);
    /// Returns whether that was a click, which comes with the last finger.
    bool release(const Touch &touch, Over over);
    void cancel();
    /// Returns true once, when the press has become a long one. That suppresses its click.
    bool advance(qint64 time);

    bool follows(int id) const;
    bool isPressed() const { return m_pressed; }
    /// Whether the press came soon after the last click, and near it.
    bool repeats() const { return m_repeats; }
    int tapCount() const { return m_tapCount; }
    /// When the press becomes a long one, if it rests until then.
    qint64 longPressTime() const { return m_pressTime + thresholds.longPressTime; }

private:
    enum class Hold { Resting, Moved, Long };
    enum class Count { One, Several, SeveralThatStrayed };
    struct Finger
    {
        int id;
        QPointF position;
        QPointF anchor; // where it was when the latest finger landed
        bool isOver = true;
    };

    void updatePressed(bool mayStayOn);

    QVarLengthArray<Finger, 2> m_fingers;
    std::optional<Touch> m_lastClick;
    qint64 m_pressTime = 0;
    Hold m_hold = Hold::Resting;
    Count m_count = Count::One;
    bool m_pressed = false;
    bool m_repeats = false;
    int m_tapCount = 0;
};

} // namespace touchstage
