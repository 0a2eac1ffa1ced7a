#pragma once

#include "modal/modalstack.h"

namespace touchstage {

/// Stops Qt's drag and drop at a cover, and ends it when a modal opens.
class DragDispatcher
{
public:
    /// The window has been sent a drag event.
    void follow(const QEvent &event);
    /// Qt is about to send the event to the item. Returns whether that ends its route.
    static bool beforeItem(const QQuickItem *item, QDropEvent &event);
    void endDragUnder(const ModalStack &modals) const;

private:
    std::optional<QPointF> m_position;
};

/// Whether hover and drags end at the item.
bool stopsPointers(const QQuickItem *item);

} // namespace touchstage
