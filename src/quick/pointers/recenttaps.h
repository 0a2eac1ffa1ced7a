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
    /// counts as its result. A modal that appears within the double-tap interval is guarded too,
    /// for as long as it is open.
    void remember(const std::shared_ptr<Finger> &lifted);
    /// Remembers the latest press, which counts as a first tap if a modal opens while it is down.
    void notePress(const std::shared_ptr<Finger> &pressed) { m_lastPress = pressed; }
    /// Has the Stage drop the second tap, if one of them turns out to be a double tap. If a popup
    /// is given, only a first tap on that popup counts.
    void guardDoubleTap(StageHost &host, ModalStack::Change change, quint64 popupSerial = 0);

protected:
    void customEvent(QEvent *event) override;

private:
    const FingerTable::Changes *m_changes = nullptr; // of the innermost event
    std::shared_ptr<Finger> m_lastTap;
    std::shared_ptr<Finger> m_lastPress;
    bool m_hasJustTapped = false;
    qint64 m_readAt = 0; // the run time of the latest press or release
};

} // namespace touchstage
