#pragma once

#include "scopedoverride.h"

#include <QtQuick/QQuickItem>

#include <functional>
#include <list>
#include <optional>

namespace touchstage {

/// A containmentMask that answers as its item would, except at the points that it is to deny. No
/// signal is emitted and no binding breaks.
class StandInMask : public QObject
{
    Q_OBJECT

public:
    using Denial = std::function<bool(const QQuickItem *item, QPointF scenePosition)>;

    StandInMask(QQuickItem *item, Denial denies);
    ~StandInMask() override { takeOff(); }

    /// Whether the item can hear of a finger with no event that a filter could stop.
    static bool isNeededBy(const QQuickItem *item);

    QQuickItem *item() const { return m_item; }
    /// Has the item's handlers do without their margins too, which they test without asking a mask.
    void dropMargins() { m_dropsMargins = true; }
    /// Has those of the item's handlers that are not active ignore all input, until takeOff().
    void muteHandlers();
    void putOn();
    void takeOff();

    Q_INVOKABLE bool contains(const QPointF &point) const;

private:
    Denial m_denies;
    QPointer<QQuickItem> m_item;
    QPointer<QObject> m_original;
    std::optional<ScopedOverride> m_containsMode;
    std::list<ScopedOverride> m_handlerProperties;
    bool m_dropsMargins = false;
};

} // namespace touchstage
