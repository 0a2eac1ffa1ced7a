#pragma once

#include "mirror/itemnode.h"

#include <touchstage/detail/hosted.h>

#include <QtCore/QPointer>

#include <memory>

namespace touchstage {

/// An item that Qt delivers to, or a pointer handler of one, as the router sees it.
class StockItem : public Foreign, public Representative
{
public:
    explicit StockItem(QQuickItem *item, QObject *handler = nullptr);

    Relation relationTo(const Node &node) const override;
    bool mayBeAroundAny() const override;
    bool isAround(const Node &node) const override;
    bool isInside(const Node &node) const override;
    QObject *represented() const override { return m_object; }

    /// For an item of ours: the route waits for Qt to come to it, so that a Flickable around it has
    /// its say first.
    void setAwaited() { m_awaited = true; }

    /// Of the overlay or a popup's item: the modal Popup that lets no press get past this.
    QPointer<QObject> modalPopup;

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

} // namespace touchstage
