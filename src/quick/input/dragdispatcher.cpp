#include "dragdispatcher.h"

#include "mirror/sceneitem.h"
#include "qt/itemtraits.h"

#include <QtCore/QCoreApplication>

namespace touchstage {

bool stopsPointers(const QQuickItem *item)
{
    if (const auto *ours = qobject_cast<const SceneItem *>(item))
        return ours->mirrorNode() && ours->node().isOpaque();
    return qobject_cast<const Backdrop *>(item) || qobject_cast<const RouteStart *>(item)
           || qobject_cast<const PointerShield *>(item);
}

void DragDispatcher::follow(const QEvent &event)
{
    if (event.type() == QEvent::DragEnter || event.type() == QEvent::DragMove)
        m_position = static_cast<const QDropEvent &>(event).position();
    else
        m_position.reset();
}

bool DragDispatcher::beforeItem(const QQuickItem *item, QDropEvent &event)
{
    if (!stopsPointers(item))
        return false;
    // What moves along with the drag is no cover.
    for (; item && !qobject_cast<const Marker *>(item); item = item->parentItem()) {
        if (isBeingDragged(item))
            return false;
    }
    event.setDropAction(Qt::IgnoreAction);
    return true;
}

void DragDispatcher::endDragUnder(const ModalStack &modals) const
{
    const StageHost &host = modals.host();
    QDragLeaveEvent leave;
    if (m_position && host.delivery() && modals.willCover(*m_position))
        QCoreApplication::sendEvent(&host.delivery()->window(), &leave);
}

} // namespace touchstage
