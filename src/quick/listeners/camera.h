#pragma once

#include <QtCore/QRectF>
#include <QtGui/QTransform>

namespace touchstage {

/// Which part of some content a view shows.
struct Camera
{
    QPointF center; ///< The content's point at the middle of the view.
    qreal zoom = 1;
    qreal angle = 0;

    QTransform contentToView(QSizeF view) const
    {
        return QTransform::fromTranslate(view.width() / 2, view.height() / 2)
            .rotate(angle)
            .scale(zoom, zoom)
            .translate(-center.x(), -center.y());
    }

    /// A way in the view, as one in the content.
    QPointF wayInContent(QPointF way) const { return QTransform().rotate(-angle).map(way) / zoom; }

    QPointF contentAt(QPointF point, QSizeF view) const
    {
        return center + wayInContent(point - QRectF({}, view).center());
    }

    /// Moves so that a point of the content is at a point of the view.
    void pin(QPointF content, QPointF point, QSizeF view)
    {
        center = content - wayInContent(point - QRectF({}, view).center());
    }

    /// Moves as little as it must to show nothing outside the bounds. Along an axis on which they
    /// are too small for that, it centres them.
    void keepWithin(const QRectF &bounds, QSizeF view)
    {
        const QSizeF seen = QTransform().rotate(-angle).mapRect(QRectF({}, view)).size() / zoom;
        const auto keep = [](qreal value, qreal middle, qreal excess) {
            return qBound(middle - std::max(excess, 0.0) / 2, value,
                          middle + std::max(excess, 0.0) / 2);
        };
        center = {keep(center.x(), bounds.center().x(), bounds.width() - seen.width()),
                  keep(center.y(), bounds.center().y(), bounds.height() - seen.height())};
    }
};

} // namespace touchstage
