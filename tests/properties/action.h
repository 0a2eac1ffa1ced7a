#pragma once

#include <QtCore/QPointF>

#include <ostream>

/// Input first, then changes to the scene, then changes to the receivers.
enum class Op {
    Press,
    PressTwo,
    PressOverForeign,
    Move,
    Release,
    ReleaseTwo,
    Cancel,
    Hover,
    Scroll,
    KeyDown,
    KeyUp,
    KeyTyped,
    ReachForeign,
    ForeignTakes,
    Conclude,
    Steal,
    CancelTouches,
    CancelAll,
    RefreshHover,
    Guard,
    ReplaceRouter,
    MakeNode,
    DestroyNode,
    RemoveNode,
    Reparent,
    SetVisible,
    SetModal,
    SetOpaque,
    SetTouchable,
    ToFront,
    Focus,
    MakeProbe,
    DestroyProbe,
    RetireProbe,
    SetEnabled,
    SetAttached,
    SetPriority,
    SetDispatching,
};

/// One thing that a device or a program does. Any action is allowed at any time.
struct Action
{
    static Action fromBits(quint64 bits);
    bool isInput() const { return op <= Op::KeyTyped; }

    Op op;
    int subject; ///< Picks a finger, a key, a node or a probe.
    int detail;
    QPointF point;
    int delay; ///< Unless 0, it happens inside a callback, that many from now.
};

std::ostream &operator<<(std::ostream &stream, const Action &action);
