#pragma once

#include "mirror/itemnode.h"

#include <touchstage/route.h>

#include <QtCore/QPointer>

#include <memory>

namespace touchstage {

class Bridge;

/// An item that Qt delivers to, or a pointer handler of one, as the router sees it.
class StockItem : public Foreign, public Representative
{
public:
    explicit StockItem(QQuickItem *item, QObject *handler = nullptr);

    Relation relationTo(const Node &node) const override;
    QObject *represented() const override { return m_object; }

    /// For an item of ours: the route waits for Qt to come to it, so that a Flickable around it has
    /// its say first.
    void setAwaited() { m_awaited = true; }

private:
    QPointer<QQuickItem> m_item;
    QPointer<QObject> m_object;
    bool m_awaited = false;
};

/// Owns the foreign things at a point, in the form that the router takes.
class StockList
{
public:
    StockItem &add(QQuickItem *item, QObject *handler = nullptr);
    StockItem *find(const QObject *object) const;
    std::vector<Foreign *> foreign() const;

private:
    std::vector<std::unique_ptr<StockItem>> m_items;
};

using Items = QVarLengthArray<QQuickItem *, 16>;

/// The items that Qt would offer a press to at a point of the window, from top to bottom.
Items itemsAt(QQuickItem *root, QPointF scenePosition);
/// Whether any stock item or handler in the window could hear of a press there.
bool hasStockAt(QQuickItem *root, QPointF scenePosition);
/// The topmost item in the window that takes hover at a point, apart from the Stage's own.
QQuickItem *topStockHoverAt(const Bridge &bridge, QQuickItem *root, QPointF scenePosition);
/// The first stock item in the Stage that the route of a press would have to wait for.
void listFirstStop(StockList &list, const Bridge &bridge, QPointF scenePosition);
/// Every stock item and handler in and behind the Stage, including those that the press cannot
/// reach.
void listEverything(StockList &list, const Bridge &bridge, QPointF scenePosition);
/// Those that are painted over the Stage, and so have a press before the Stage does.
void listAbove(StockList &list, const Bridge &bridge, QPointF scenePosition);
Step stepOf(const Bridge &bridge, const QQuickItem *item);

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
