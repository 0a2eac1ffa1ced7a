#pragma once

#include "stocktypes.h"

#include <QtQuick/QQuickItem>

#include <algorithm>

// What part an item plays in Qt's delivery.
namespace touchstage {

/// The item itself, or the nearest one that the object is declared in.
QQuickItem *itemOf(QObject *object);
bool isHandler(const QObject *object);
QObjectList handlersOf(const QQuickItem *item);
template<typename Predicate>
bool anyHandlerOf(const QQuickItem *item, Predicate predicate)
{
    // Any handler makes its item accept every button.
    return item->acceptedMouseButtons() == Qt::AllButtons
           && std::any_of(
               item->children().begin(), item->children().end(),
               [&](const QObject *child) { return isHandler(child) && predicate(child); });
}
inline bool hasHandlers(const QQuickItem *item)
{
    return anyHandlerOf(item, [](const QObject *) { return true; });
}
/// Whether it takes input of its own. A Text does only for its links.
bool isInputItem(const QQuickItem *item);
/// Whether it is a stock item that filters its children's events.
bool isStockFilter(const QQuickItem *item);
/// Whether a stock item inside `limit` filters the item's events, as a Flickable does.
bool isFiltered(const QQuickItem *item, const QQuickItem *limit = nullptr);
/// Whether the item or an ancestor could take a press from it later.
bool hasThieves(const QQuickItem *item);
/// Whether it is a Flickable of any kind. Null is not.
bool isView(const QQuickItem *item);
/// Whether it is, or is in, a row that a ListView or GridView keeps ready out of sight. Such a row
/// is neither painted nor given input, and yet says that it is visible.
bool isCulled(const QQuickItem *item);
/// Any handler makes its item seem to accept buttons.
bool takesPressesItself(const QQuickItem *item);
/// For a stock item that is a part of one of ours, which speaks for it: it takes no presses itself.
void markAsPart(QQuickItem *item);
/// Whether it is sure to decline a press there: a Text beside its links, or an empty overlay.
bool letsPressPass(const QQuickItem *item, QPointF scenePosition);
/// Whether a view around the item would keep a press from it, to delay it or to stop by it.
bool isPressHeldBack(const QQuickItem *item);
/// If the item is a SwipeDelegate that has slid aside at the point, the action that shows there.
QQuickItem *swipeActionAt(const QQuickItem *item, QPointF scenePosition);
/// Whether it paints anything of its own.
bool paints(const QQuickItem *item);
/// Whether QML's Drag is active on it.
bool isBeingDragged(const QQuickItem *item);

} // namespace touchstage
