#include "stockitems.h"

#include "items/itemtree.h"
#include "mirror/mirror.h"
#include "mirror/sceneitem.h"

#include <algorithm>

namespace touchstage {

StockItem::StockItem(QQuickItem *item, QObject *handler)
    : m_item(item), m_object(handler ? handler : item)
{
}

Foreign::Relation StockItem::relationTo(const Node &node) const
{
    // A row that is hit as a box is above whatever its view's delegates have there.
    if (node.isRow() && encloses(itemOf(node.parent()), m_item))
        return Relation::Beneath;
    const Node *mirrored = &node;
    while (mirrored && !itemOf(mirrored))
        mirrored = mirrored->parent();
    const QQuickItem *other = itemOf(mirrored);
    if (!m_item || !other)
        return Relation::Above;
    const bool around = encloses(m_item, other);
    if (around && m_awaited)
        return Relation::Above;
    if (m_item == other)
        return mirrored == &node ? Relation::Same : Relation::Around;
    if (!isBeneath(m_item, other))
        return Relation::Above;
    return around && (!isOurs(m_item) || hasHandlers(m_item)) ? Relation::Around
                                                              : Relation::Beneath;
}

bool StockItem::mayBeAroundAny() const
{
    const Node *node = mirror::nodeOf(m_item);
    return m_item && (!m_item->childItems().isEmpty() || (node && node->hasChildren()));
}

bool StockItem::isAround(const Node &node) const
{
    const QQuickItem *other = itemOf(&node);
    return (!other || encloses(m_item, other)) && Foreign::isAround(node);
}

bool StockItem::isInside(const Node &node) const
{
    return encloses(itemOf(&node), m_item);
}

StockItem &StockList::add(QQuickItem *item, QObject *handler)
{
    return *m_items.emplace_back(std::make_unique<StockItem>(item, handler));
}

StockItem *StockList::find(const QObject *object) const
{
    const auto found = std::find_if(m_items.begin(), m_items.end(), [object](const auto &item) {
        return item->represented() == object;
    });
    return found == m_items.end() ? nullptr : found->get();
}

std::vector<Foreign *> StockList::foreign() const
{
    std::vector<Foreign *> things;
    things.reserve(m_items.size());
    for (const std::unique_ptr<StockItem> &item : m_items)
        things.push_back(item.get());
    return things;
}

} // namespace touchstage
