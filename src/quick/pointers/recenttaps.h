#pragma once

#include "fingertable.h"

#include <QtCore/QScopedValueRollback>

namespace touchstage {

/// The fingers that a program may be answering right now: those of the event that is being
/// delivered, or else the one that has just lifted.
class RecentTaps : public QObject
{
public:
    using Delivery = QScopedValueRollback<const FingerTable::Changes *>;

    /// They are the changes' fingers for as long as the result lives.
    Delivery during(const FingerTable::Changes &changes, const WindowClock &clock);
    /// Remembers the latest tap. A dialog that comes or goes before the event loop's next turn
    /// counts as its result, and so does a modal that opens within the double-tap interval.
    void remember(const std::shared_ptr<Finger> &lifted);
    /// A modal may also open before the first tap has lifted.
    void notePress(const std::shared_ptr<Finger> &pressed) { m_lastTap = pressed; }
    /// Has the Stage drop the second tap, if one of them turns out to be a double tap.
    void guardDoubleTap(StageHost &host, ModalStack::Change change);

protected:
    void customEvent(QEvent *event) override;

private:
    const FingerTable::Changes *m_changes = nullptr; // of the innermost event
    std::shared_ptr<Finger> m_lastTap;
    bool m_hasJustTapped = false;
    bool m_guardsOnlyModal = false; // The latest guard is of no use once its modal has gone.
    qint64 m_readAt = 0;            // the run time of the latest press or release
};

} // namespace touchstage
