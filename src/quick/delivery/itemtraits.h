#pragma once

#include <QtQuick/QQuickItem>

// What part an item plays in Qt's delivery.
namespace touchstage {

bool isHandler(const QObject *object);
QObjectList handlersOf(const QQuickItem *item);
bool hasHandlers(const QQuickItem *item);
/// Whether it is an item of the library's, of any Stage.
bool isOurs(const QQuickItem *item);
/// Whether it takes input of its own. A Text does only for its links.
bool isInputItem(const QQuickItem *item);
/// Whether a stock item inside `limit` filters the item's events, as a Flickable does.
bool isFiltered(const QQuickItem *item, const QQuickItem *limit = nullptr);
/// Whether the item or an ancestor could take a press from it later.
bool hasThieves(const QQuickItem *item);

} // namespace touchstage
