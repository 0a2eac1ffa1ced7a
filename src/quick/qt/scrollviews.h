#pragma once

#include <QtCore/QRectF>

class QQuickItem;

// What gestures and dialogs need of the stock items that scroll or drag.
namespace touchstage {

/// Whether a Flickable around the item is moving with no finger to drag it.
bool isInCoastingView(const QQuickItem *item);
/// The least of 1 and the scales, in the window, of the Flickables around the item. A Flickable
/// measures a drag in its own pixels.
qreal leastScaleOfViewsAround(const QQuickItem *item);
/// Whether it is a Flickable, or has a DragHandler, that would take a drag that goes this way in
/// the window.
bool takesDrag(const QQuickItem *item, QPointF way);
/// Moves an interactive Flickable's view over its content, no farther than to its ends. Returns
/// whether it has moved; one that turns pages has not, and neither has any other item.
bool scrollFlickable(QQuickItem *item, QPointF distance);
/// Lets a list that snaps to its rows come to rest on one. Any other item, or null, will do.
void finishScrolling(QQuickItem *item);
/// Scrolls and finishes, as for a key. A list that would snap back to the same row goes to the
/// next.
bool stepFlickable(QQuickItem *item, QPointF distance);
/// Scrolls as little as will show a rectangle of the item, which is inside the Flickable.
void scrollIntoView(QQuickItem *flickable, const QQuickItem *item, const QRectF &rect,
                    Qt::Orientation orientation);
/// A Flickable that is switched off plays no more part in delivery than a plain Item.
void switchFlickable(QQuickItem *flickable, bool on);

} // namespace touchstage
