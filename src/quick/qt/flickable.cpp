#include "flickable.h"

namespace touchstage {

void switchFlickable(QQuickItem *flickable, bool on)
{
    flickable->setProperty("interactive", on);
    flickable->setAcceptedMouseButtons(on ? Qt::LeftButton : Qt::NoButton);
    flickable->setAcceptTouchEvents(on);
    flickable->setFiltersChildMouseEvents(on);
}

void scrollIntoView(QQuickItem *flickable, const QQuickItem *item, const QRectF &rect,
                    Qt::Orientation orientation)
{
    const bool sideways = orientation == Qt::Horizontal;
    const QRectF seen = flickable->mapRectFromItem(item, rect);
    const qreal start = sideways ? seen.left() : seen.top();
    const qreal excess =
        sideways ? seen.right() - flickable->width() : seen.bottom() - flickable->height();
    // One that is too large may show any part of itself.
    const qreal distance = std::clamp<qreal>(0, std::min(start, excess), std::max(start, excess));
    const char *offset = sideways ? "contentX" : "contentY";
    if (distance != 0)
        flickable->setProperty(offset, flickable->property(offset).toReal() + distance);
}

} // namespace touchstage
