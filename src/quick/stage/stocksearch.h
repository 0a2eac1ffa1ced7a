#pragma once

#include "itemsearch.h"
#include "stockitems.h"

// The stock items that a Stage's routes and explanations have to do with.
namespace touchstage {

class RouteStart;
class StageHost;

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
