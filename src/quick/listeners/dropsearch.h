#pragma once

#include <touchstage/dragsession.h>

class QQuickItem;
class QQuickWindow;

namespace touchstage {

/// Takes the session to what a press would find, in any Stage of the window. The touch is in the
/// coordinates of `stage`.
void moveSession(DragSession &session, const QQuickItem &stage, const Touch &touch);
/// Scrolls the innermost Flickable or Viewport that can, of those at whose edge a point of the
/// window is, for so many seconds. Returns that one, or null.
QQuickItem *scrollAtEdge(const DragSession &session, QQuickWindow &window, QPointF position,
                         qreal seconds);

} // namespace touchstage
