#include "veil.h"

#include "bridge.h"
#include "items/itemtree.h"
#include "itemtraits.h"
#include "stocksearch.h"

#include <algorithm>

namespace touchstage {

namespace {

// Whether it can hear of a finger without an event that we could filter. The handlers in a
// Flickable belong to its content item, whose contains() asks the Flickable's, and MouseAreas pass
// clicks to each other.
bool isReachedDirectly(const QQuickItem *item)
{
    return hasHandlers(item) || item->inherits("QQuickMouseArea")
           || (item->inherits("QQuickFlickable")
               && hasHandlers(item->property("contentItem").value<QQuickItem *>()));
}

} // namespace

class Veil::Mask : public QObject
{
    Q_OBJECT

public:
    Mask(const Veil &veil, QQuickItem *item)
        : m_veil(veil), m_item(item), m_original(item->containmentMask())
    {
        const QSignalBlocker quiet(item);
        item->setContainmentMask(this);
        // A Shape that is hit by its fill does not ask the mask.
        m_hitByFill =
            item->inherits("QQuickShape") && item->property("containsMode").toInt() == byFill;
        if (m_hitByFill)
            setQuietly(m_item, "containsMode", byMask);
        // A handler with a margin does not ask the mask.
        const QObjectList handlers = handlersOf(item);
        for (QObject *handler : handlers) {
            if (const qreal margin = handler->property("margin").toReal(); margin > 0) {
                m_margins.emplace_back(handler, margin);
                m_reach = std::max(m_reach, margin);
                setQuietly(handler, "margin", 0);
            }
        }
    }

    ~Mask() override
    {
        for (const auto &[handler, margin] : m_margins) {
            if (handler && handler->property("margin").toReal() == 0)
                setQuietly(handler, "margin", margin);
        }
        if (m_item && m_hitByFill)
            setQuietly(m_item, "containsMode", byFill);
        if (m_item && m_item->containmentMask() == this) {
            const QSignalBlocker quiet(m_item);
            m_item->setContainmentMask(m_original);
        }
    }

    Q_INVOKABLE bool contains(const QPointF &point) const
    {
        if (m_veil.denies(m_item, m_item->mapToScene(point)))
            return false;
        if (m_hitByFill)
            return fillContains(point);
        if (const auto *shape = qobject_cast<QQuickItem *>(m_original))
            return shape->contains(point - shape->position());
        bool inside = point.x() >= -m_reach && point.x() < m_item->width() + m_reach
                      && point.y() >= -m_reach && point.y() < m_item->height() + m_reach;
        if (m_original)
            QMetaObject::invokeMethod(m_original, "contains", Q_RETURN_ARG(bool, inside),
                                      Q_ARG(QPointF, point));
        return inside;
    }

private:
    // Shape.BoundingRectContains and Shape.FillContains
    static constexpr int byMask = 0;
    static constexpr int byFill = 1;

    bool fillContains(QPointF point) const
    {
        setQuietly(m_item, "containsMode", byFill);
        const bool inside = m_item->contains(point);
        setQuietly(m_item, "containsMode", byMask);
        return inside;
    }

    const Veil &m_veil;
    QPointer<QQuickItem> m_item;
    QPointer<QObject> m_original;
    std::vector<std::pair<QPointer<QObject>, qreal>> m_margins;
    qreal m_reach = 0;
    bool m_hitByFill = false;
};

Veil::Veil() = default;
Veil::~Veil() = default;

void Veil::hide(const std::shared_ptr<Finger> &finger, QQuickItem *root)
{
    if (std::find(m_fingers.begin(), m_fingers.end(), finger) == m_fingers.end())
        m_fingers.push_back(finger);
    for (QQuickItem *item : itemsAt(root, finger->touch.position)) {
        const bool around = encloses(item, finger->cover);
        if (((around || isOurs(item)) && !isReachedDirectly(item)) || !finger->excludes(item))
            continue;
        if (around && finger->offering
            && item->flags().testFlag(QQuickItem::ItemClipsChildrenToShape))
            m_waiting.emplace_back(item);
        else
            drape(item);
    }
}

void Veil::tighten()
{
    for (const QPointer<QQuickItem> &item : m_waiting) {
        if (item)
            drape(item);
    }
    m_waiting.clear();
}

void Veil::lift()
{
    m_waiting.clear();
    m_masks.clear();
    m_fingers.clear();
}

void Veil::unveiled(const std::function<void()> &query)
{
    std::vector<std::shared_ptr<Finger>> fingers = std::exchange(m_fingers, {});
    query();
    m_fingers = std::move(fingers);
}

void Veil::drape(QQuickItem *item)
{
    if (!qobject_cast<Mask *>(item->containmentMask()))
        m_masks.push_back(std::make_unique<Mask>(*this, item));
}

bool Veil::denies(const QQuickItem *item, QPointF scenePosition) const
{
    const auto isAt = [scenePosition](QPointF position) {
        return (position - scenePosition).manhattanLength() < 0.05;
    };
    // Qt may still deliver the move before the latest, which it had held back.
    return std::any_of(m_fingers.begin(), m_fingers.end(),
                       [&](const std::shared_ptr<Finger> &finger) {
                           return (isAt(finger->touch.position) || isAt(finger->previous))
                                  && finger->excludes(item);
                       });
}

} // namespace touchstage

#include "veil.moc"
