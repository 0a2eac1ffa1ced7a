#include "standinmask.h"

#include "itemtraits.h"
#include "stockproperties.h"

namespace touchstage {

namespace {

// Shape.BoundingRectContains and Shape.FillContains
constexpr int byMask = 0;
constexpr int byFill = 1;
constexpr qreal noMargin = -1e-6; // which tells it from a 0 of the program's

} // namespace

StandInMask::StandInMask(QQuickItem *item, Denial denies)
    : m_denies(std::move(denies)), m_item(item)
{
}

void StandInMask::putOn()
{
    if (!m_item)
        return;
    if (m_item->containmentMask() != this) {
        const QSignalBlocker quiet(m_item);
        m_original = m_item->containmentMask();
        m_item->setContainmentMask(this);
    }
    if (isA(m_item, Stock::Shape) && m_item->property("containsMode").toInt() == byFill)
        m_containsMode.emplace(m_item, "containsMode", byMask);
    const QObjectList handlers = m_dropsMargins ? handlersOf(m_item) : QObjectList();
    for (QObject *handler : handlers) {
        if (marginOf(handler) > 0)
            m_handlerProperties.emplace_back(handler, "margin", noMargin);
    }
}

void StandInMask::muteHandlers()
{
    const QObjectList handlers = m_item ? handlersOf(m_item) : QObjectList();
    for (QObject *handler : handlers) {
        if (!handler->property("active").toBool())
            m_handlerProperties.emplace_front(handler, "acceptedDevices", 0);
    }
}

void StandInMask::takeOff()
{
    m_handlerProperties.clear();
    m_containsMode.reset();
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
    bool inside = point.x() >= 0 && point.x() < m_item->width() && point.y() >= 0
                  && point.y() < m_item->height();
    if (m_original)
        QMetaObject::invokeMethod(m_original, "contains", Q_RETURN_ARG(bool, inside),
                                  Q_ARG(QPointF, point));
    return inside;
}

} // namespace touchstage
