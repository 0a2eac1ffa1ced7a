#pragma once

#include "stockitems.h"

// Searches that find items in the order in which Qt delivers to them.
namespace touchstage {

class RouteStart;
class StageHost;

using Items = QVarLengthArray<QQuickItem *, 16>;

/// The items that Qt would offer a press to at a point of the window, from top to bottom.
Items itemsAt(QQuickItem *root, QPointF scenePosition);
/// Whether any stock item or handler in the window could hear of a press there.
bool hasStockAt(QQuickItem *root, QPointF scenePosition);
/// Whether Qt could offer a press there to anything after the Stage and all that is in it.
bool hasTargetBehind(QQuickItem *stage, QPointF scenePosition);
/// The topmost item in the window that takes hover at a point, apart from the Stage's own.
QQuickItem *topStockHoverAt(const StageHost &host, QQuickItem *root, QPointF scenePosition);
/// Whether the item or a descendant paints the point, or is a stock item that takes input there.
bool showsAnythingAt(QQuickItem *item, QPointF scenePosition);
/// The first stock item that the route of a press from `start` would have to wait for, if any.
StockItem *addFirstStop(StockList &list, const StageHost &host, const RouteStart &start,
                        QPointF scenePosition);
/// Every stock item and handler there, including those in and behind the Stage that the press
/// cannot reach.
void listEverything(StockList &list, const StageHost &host, QPointF scenePosition);
Step stepOf(const StageHost &host, const QQuickItem *item);

} // namespace touchstage
