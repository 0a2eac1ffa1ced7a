#include "delegateholder.h"

#include "mirror/sceneitem.h"
#include "qt/itemtraits.h"

#include <QtGui/QCursor>

namespace touchstage {

namespace {

bool needsQtDelivery(const QQuickItem *item)
{
    const bool takesPresses =
        isOurs(item) ? hasHandlers(item) : isInputItem(item) || isA(item, Stock::Loader);
    if (takesPresses || item->flags() & QQuickItem::ItemAcceptsDrops
        || item->cursor().shape() != Qt::ArrowCursor
        || (item->acceptHoverEvents() && !isA(item, Stock::Text)))
        return true;
    const QList<QQuickItem *> children = item->childItems();
    return std::any_of(children.begin(), children.end(), needsQtDelivery);
}

} // namespace

void DelegateHolder::setSight(const Sight &sight)
{
    // A turned clip is dear to draw, and a far one is misplaced.
    setFlag(ItemClipsChildrenToShape, !m_hasStockInput && sight.isUpright() && !sight.isFar());
    const QRectF area = sight.area().rect();
    if (sight.isEmpty()
        || (m_shown.contains(sight.area()) && m_shown.rect().width() < 6 * area.width()))
        return;
    m_shown = Edges::of(area.adjusted(-area.width(), -area.height(), area.width(), area.height()));
    // The renderer reads the clip when the size changes.
    setWidth(width() == 0 ? std::numeric_limits<float>::min() : 0);
}

void DelegateHolder::examine(const QQuickItem *item)
{
    if (m_hasStockInput || !needsQtDelivery(item))
        return;
    m_hasStockInput = true;
    setFlag(ItemClipsChildrenToShape, false);
}

} // namespace touchstage
