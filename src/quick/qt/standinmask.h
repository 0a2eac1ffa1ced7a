#pragma once

#include "scopedoverride.h"

#include <QtQuick/QQuickItem>

#include <functional>
#include <list>
#include <optional>

namespace touchstage {

/// A containmentMask that an item wears for as long as this lives. It answers as the item would,
/// except at the points that it is to deny. No signal is emitted and no binding breaks.
class StandInMask : public QObject
{
    Q_OBJECT

public:
    using Denial = std::function<bool(const QQuickItem *item, QPointF scenePosition)>;

    StandInMask(QQuickItem *item, Denial denies);
    ~StandInMask() override;

    /// Whether the item can hear of a finger with no event that a filter could stop.
    static bool isNeededBy(const QQuickItem *item);

    Q_INVOKABLE bool contains(const QPointF &point) const;

private:
    Denial m_denies;
    QPointer<QQuickItem> m_item;
    QPointer<QObject> m_original;
    std::optional<ScopedOverride> m_containsMode;
    std::list<ScopedOverride> m_margins;
    qreal m_reach = 0;
};

} // namespace touchstage
