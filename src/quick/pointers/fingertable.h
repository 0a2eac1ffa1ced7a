#pragma once

#include "finger.h"

#include <map>

namespace touchstage {

/// The fingers that are down in a window. It tells what each pointer event means for them, however
/// badly the device behaves.
class FingerTable
{
public:
    struct Changes
    {
        Fingers lost; ///< Their releases never came.
        Fingers pressed;
        Fingers replayed; ///< By a Flickable with a pressDelay.
        Fingers moved;
        Fingers released;
        Fingers late; ///< Those of the released whose presses a Flickable has yet to replay.
    };

    explicit FingerTable(const WindowClock &clock) : m_clock(clock) {}

    /// Adds the pressed fingers. The lost and the released stay until they are removed.
    Changes read(const QPointerEvent &event);
    void remove(const Fingers &fingers);
    void forget(const QPointingDevice *unplugged);

    const Fingers &all() const { return m_fingers; }
    Fingers of(const QPointingDevice *device) const;
    /// Several mouse buttons share one point.
    Fingers at(const QPointingDevice *device, int pointId) const;

private:
    struct Moment
    {
        qint64 stamp = 0;
        qint64 arrival = 0;
    };

    Qt::MouseButtons buttonsDown(const QSinglePointEvent &event);
    void findUnlisted(const QPointerEvent &event, Changes &changes) const;
    void readTouches(const QPointerEvent &event, Changes &changes);
    void readButtons(const QSinglePointEvent &event, Changes &changes);
    void press(const QPointerEvent &event, const QEventPoint &point, std::shared_ptr<Finger> known,
               Changes &changes);

    const WindowClock &m_clock;
    Fingers m_fingers;
    std::map<const QPointingDevice *, Moment> m_latest; // of each one's last event
};

bool isTabletEvent(const QEvent &event);

} // namespace touchstage
