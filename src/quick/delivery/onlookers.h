#pragma once

#include "finger.h"

namespace touchstage {

/// The stock items that have filtered a press event for an item inside them.
///
/// Qt shows them every finger over that item, whoever holds it. A MultiPointTouchArea is pressed
/// by that, and hears no more unless something inside it has a grab.
class Onlookers
{
public:
    void noteAround(const QQuickItem *item);
    /// Whether any of them has filtered for an Actor or a TouchLayer.
    bool sawOurs() const { return m_sawOurs; }
    /// Cancels those that none of the device's fingers will come back to.
    void dismiss(const Fingers &fingers);

private:
    QVarLengthArray<QPointer<QQuickItem>, 4> m_items;
    bool m_sawOurs = false;
};

} // namespace touchstage
