#pragma once

#include <touchstage/window.h>

namespace touchstage {

/// One finger moving or resizing a window. What it does is fixed at the press.
class WindowDrag
{
public:
    /// Nothing, if a press there neither moves nor resizes the window.
    static std::optional<WindowDrag> begin(const Window &window, const Touch &touch);

    int finger() const { return m_finger; }
    void follow(Window &window, QPointF position) const;

private:
    QRectF resized(const Window &window, QPointF position) const;

    int m_finger = 0;
    Qt::Edges m_edges;
    QPointF m_grip; // in the window's coordinates
    QSizeF m_size;
    QTransform m_toParent;
};

} // namespace touchstage
