#pragma once

#include <QtQuick/QQuickItem>

namespace touchstage {

/// A Flickable that is switched off plays no more part in delivery than a plain Item.
void switchFlickable(QQuickItem *flickable, bool on);
/// Scrolls as little as will show a rectangle of the item, which is inside the Flickable.
void scrollIntoView(QQuickItem *flickable, const QQuickItem *item, const QRectF &rect,
                    Qt::Orientation orientation);

} // namespace touchstage
