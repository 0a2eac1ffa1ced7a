#include "standinmask.h"

#include "itemtraits.h"
#include "stockproperties.h"

namespace touchstage {

namespace {

// Shape.BoundingRectContains and Shape.FillContains
constexpr int byMask = 0;
constexpr int byFill = 1;

} // namespace

StandInMask::StandInMask(QQuickItem *item, Denial denies)
    : m_denies(std::move(denies)), m_item(item), m_original(item->containmentMask())
{
    const QSignalBlocker quiet(item);
    item->setContainmentMask(this);
    if (isA(item, Stock::Shape) && item->property("containsMode").toInt() == byFill)
        m_containsMode.emplace(item, "containsMode", byMask);
    const QObjectList handlers = handlersOf(item);
    for (QObject *handler : handlers) {
        if (const qreal margin = marginOf(handler); margin > 0) {
            m_reach = std::max(m_reach, margin);
            m_margins.emplace_back(handler, "margin", 0);
        }
    }
}

StandInMask::~StandInMask()
{
    if (m_item && m_item->containmentMask() == this) {
        const QSignalBlocker quiet(m_item);
        m_item->setContainmentMask(m_original);
    }
}

// The handlers in a Flickable belong to its content item, and MouseAreas pass clicks to each other.
bool StandInMask::isNeededBy(const QQuickItem *item)
{
    return hasHandlers(item) || isA(item, Stock::MouseArea)
           || (isA(item, Stock::Flickable) && hasHandlers(contentItemOf(item)));
}

bool StandInMask::contains(const QPointF &point) const
{
    if (m_denies(m_item, m_item->mapToScene(point)))
        return false;
    if (m_containsMode) {
        const ScopedOverride fill(m_item, "containsMode", byFill);
        return m_item->contains(point);
    }
    if (const auto *shape = qobject_cast<QQuickItem *>(m_original))
        return shape->contains(point - shape->position());
    bool inside = point.x() >= -m_reach && point.x() < m_item->width() + m_reach
                  && point.y() >= -m_reach && point.y() < m_item->height() + m_reach;
    if (m_original)
        QMetaObject::invokeMethod(m_original, "contains", Q_RETURN_ARG(bool, inside),
                                  Q_ARG(QPointF, point));
    return inside;
}

} // namespace touchstage
