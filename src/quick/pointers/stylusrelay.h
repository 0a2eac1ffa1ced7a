#pragma once

#include "fingertable.h"

namespace touchstage {

/// Joins the two halves of a stylus event. Qt shows the tablet event to pointer handlers alone, and
/// unless one accepts it, follows it with a mouse event for the items.
class StylusRelay : public QObject
{
public:
    using Changes = FingerTable::Changes;

    explicit StylusRelay(QQuickWindow &window) : m_window(window) {}

    /// Keeps what the tablet event has changed until its mouse event comes.
    void await(const QTabletEvent &tablet, const Changes &changes);
    bool isAwaiting() const { return m_awaited.has_value(); }
    /// Whether it is the move that Qt sends ahead of the awaited press or release.
    bool isAhead(const QPointerEvent &event) const;
    /// The changes, if this is the awaited event. If it is another, the awaited one is sent first.
    std::optional<Changes> take(const QPointerEvent &event);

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

    void sendInsteadOfQt();

    QQuickWindow &m_window;
    std::optional<Awaited> m_awaited;
    bool m_checkIsDue = false;
};

} // namespace touchstage
