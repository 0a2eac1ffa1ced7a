#pragma once

#include "grabsync.h"

namespace touchstage {

/// Joins the two halves of a stylus event. Qt shows the tablet event to pointer handlers alone, and
/// unless one accepts it, follows it with a mouse event for the items.
class StylusRelay : public QObject
{
public:
    using Changes = FingerTable::Changes;

    StylusRelay(const WindowStack &stages, const FingerTable &table, GrabSync &grabs, HitMask &mask)
        : m_stages(stages), m_qt(stages.delivery()), m_table(table), m_grabs(grabs), m_mask(mask)
    {
    }

    /// Whatever of ours comes before the first stock item hears a press first. Unless that takes
    /// it, Qt delivers the event as it does with no Stage. Returns whether a mouse event is to
    /// follow, and keeps the changes until then.
    bool offerToHandlers(QTabletEvent &event, const Changes &changes);
    bool isAwaiting() const { return m_awaited.has_value(); }
    /// Whether it is the move that Qt sends ahead of the awaited press or release.
    bool isAhead(const QPointerEvent &event) const;
    /// The changes, if this is the awaited event. If it is another, the awaited one is sent first.
    std::optional<Changes> take(const QPointerEvent &event);

    // Where the platform makes no mouse events of a stylus, we do. Stock items get those only for
    // the sake of a route that has to pass them.

    bool needsMouseEvents(const QPointingDevice &stylus) const;
    void concludeWithoutItems(const Fingers &pressed);

private:
    struct Awaited
    {
        QEvent::Type type;
        QPointer<const QPointingDevice> device;
        QPointF position;
        QPointF globalPosition;
        Qt::MouseButton button;
        Qt::MouseButtons buttons;
        Qt::KeyboardModifiers modifiers;
        quint64 timestamp;
        Changes changes;
    };

    void await(const QTabletEvent &tablet, const Changes &changes);
    void sendInsteadOfQt();

    const WindowStack &m_stages;
    QtDelivery &m_qt;
    const FingerTable &m_table;
    GrabSync &m_grabs;
    HitMask &m_mask;
    std::optional<Awaited> m_awaited;
    bool m_checkIsDue = false;
};

} // namespace touchstage
