#pragma once

#include <touchstage/window.h>

#include <QtQuick/QQuickItem>

namespace touchstage {

/// Pushes a window onto a Stage that shrinks, and returns it to its place when there is room again.
/// No binding breaks, but one that fires because of the resize does not undo a drag.
class WindowParking
{
public:
    WindowParking(QQuickItem *window, const Window &node) : m_window(window), m_node(node) {}

    void noteMove(QPointF now, QPointF before);
    /// A finger has put it where it is.
    void noteDrag();
    void noteResizeOfStage() { m_stageWasResized = true; }
    bool isPushDue() const { return m_stageWasResized; }
    void push();
    /// Call once a frame's bindings and layouts have run, and after any push that was due.
    void settle();

private:
    struct Axis
    {
        qreal given = 0; // by the program
        std::optional<qreal> dragged;
        bool rebound = false; // a binding has moved it in this frame
    };

    void noteMove(Axis &axis, qreal place, bool isBound);

    QQuickItem *m_window;
    const Window &m_node;
    Axis m_x;
    Axis m_y;
    bool m_stageWasResized = false;
    bool m_wasOnStage = false;
    bool m_pushing = false;
};

} // namespace touchstage
