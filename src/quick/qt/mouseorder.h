#pragma once

#include <QtGui/QPointerEvent>

#include <functional>

namespace touchstage {

/// Drops a mouse press that its own release has overtaken.
///
/// Qt puts a move of its own before a mouse press in a new place. A handler of that move may spin
/// an event loop, in which the release arrives.
class MouseOrder
{
public:
    /// Calls `send` unless the event is to be dropped.
    void deliver(QPointerEvent &event, const std::function<void()> &send);

private:
    Qt::MouseButtons m_releasedButtons;
    struct
    {
        quint64 timestamp = 0;
        Qt::MouseButtons buttons;
    } m_overtaken; // the releases that came while the latest move was being delivered
};

} // namespace touchstage
