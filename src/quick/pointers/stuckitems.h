#pragma once

#include "finger.h"

namespace touchstage {

/// Cancels the stock items that are still pressed when no finger can come back to them.
///
/// Qt loses track of an item in several ways once a few fingers are down, and a finger of ours must
/// not be the cause of that. A gesture in which nothing of ours has a hand is left to Qt.
class StuckItems
{
public:
    /// A press is being shown to the item, and so to the filters around it.
    void watch(QQuickItem *item);
    /// The same for every item under the fingers. We hear of a press after the stock filters do,
    /// and not at all if one of them opens a modal.
    void watchUnder(const Fingers &fingers, QQuickItem *root);
    /// Something of ours has taken or covered one of the fingers.
    void noteInvolvement() { m_involved = true; }
    /// After the event has been delivered. `down` is the live list, since a cancel's handler may
    /// spin an event loop.
    void dismiss(const QPointerEvent &event, const Fingers &down);

private:
    void add(QQuickItem *item);

    QVarLengthArray<QPointer<QQuickItem>, 8> m_items;
    bool m_involved = false;
};

} // namespace touchstage
