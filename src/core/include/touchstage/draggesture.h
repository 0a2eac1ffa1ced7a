#pragma once

#include <touchstage/export.h>
#include <touchstage/touch.h>

#include <optional>

namespace touchstage {

/// The rules of a drag and a swipe, for one finger's touches.
class TOUCHSTAGE_CORE_EXPORT DragGesture
{
public:
    /// A drag starts when the finger is farther than this from its start, on either axis.
    qreal threshold = 10;
    /// With only one of the two, the finger must have gone at least as far along it as across it.
    Qt::Orientations axis = Qt::Horizontal | Qt::Vertical;

    /// The edge that a release is a swipe towards, if it is one. The velocity is in pixels a
    /// second.
    static std::optional<Qt::Edge> swipeOf(QPointF velocity, Qt::Orientations axis);

    /// Returns false if it is following another finger.
    bool press(const Touch &touch);
    /// Returns whether this move started the drag.
    bool move(const Touch &touch);
    /// For a release and a cancel alike.
    void end();

    bool follows(int id) const { return m_finger == id; }
    bool isDragging() const { return m_dragging; }

private:
    std::optional<int> m_finger;
    bool m_dragging = false;
};

} // namespace touchstage
