#pragma once

#include <touchstage/detail/recording.h>

#include <QtCore/QMap>

#include <vector>

namespace touchstage {

/// One thing that the monkey does. Any can be left out of a run, and the rest still make sense.
struct MonkeyStep
{
    enum class Kind {
        Tap,
        DoubleTap,
        LongPress,
        Drag,
        Flick,
        Pinch,
        // These leave a finger or a button down, or need one that is.
        Press,
        Move,
        Release,
        MousePress,
        MouseRelease,
        Cancel,
        Click,
        DoubleClick,
        Hover,
        Wheel,
        Key,
    };

    Kind kind = Kind::Tap;
    /// A finger, a mouse button, a number of the wheel's notches, or a key with its modifiers.
    int which = 0;
    QPointF at;
    QPointF to;
    QString target; ///< What it was aimed at.
    int pause = 0;  ///< After it, in milliseconds.

    QString text() const;
};

/// Turns steps into events, and knows what they have left down.
class MonkeyHands
{
public:
    static constexpr int restingFingers = 3;

    std::vector<RecordedEvent> perform(const MonkeyStep &step);

    QList<int> fingers() const { return m_fingers.keys(); }
    bool isMouseDown() const { return m_isMouseDown; }
    bool isIdle() const { return m_fingers.isEmpty() && !m_isMouseDown; }

private:
    void gesture(const MonkeyStep &step);
    void touch(QEventPoint::State state, const QMap<int, QPointF> &fingers);
    void tap(QPointF at, int holdTime);
    void slide(int finger, QPointF to, int moves);
    void mouse(QEventPoint::State state, int button);
    void moveMouse(QPointF to);
    void click(QPointF at, int button);
    void type(int combination);
    RecordedEvent &emitEvent(RecordedEvent::Type type);

    std::vector<RecordedEvent> m_events;
    qint64 m_time = 0;
    QMap<int, QPointF> m_fingers;
    QPointF m_cursor;
    bool m_isMouseDown = false;
};

} // namespace touchstage
