#pragma once

#include "finger.h"
#include "qt/pointgrabs.h"

namespace touchstage {

/// Whether it is an item of the library's.
bool isOurGrabber(const QObject *grabber);
/// Whether any of the fingers has a grab by which it can come back to the item.
bool isHeld(const QQuickItem *item, const Fingers &fingers);

/// Qt's grabs on one finger.
class FingerGrabs : public PointGrabs
{
public:
    explicit FingerGrabs(const Finger &finger)
        : PointGrabs(finger.device(), finger.point()), m_finger(finger)
    {
    }

    bool isTakenByStock() const { return exclusive() && !isOurGrabber(exclusive()); }
    /// The exclusive grabber, unless it is an item of ours, or else the latest passive one.
    QObject *stockHolder() const;

    /// Whether it is a Drawer that has the finger, or watches it for a swipe from the edge.
    bool isHeldBy(const QObject *popup) const;
    bool isWatchedByDrawer() const;

    /// Whether a stock item or handler that the finger excludes has a grab on it.
    bool hasExcludedGrabber() const;

    GrabFacts facts(StageHost &host) const;
    void grant(GrabDue due, const StageHost &host);
    /// Ends the gestures of the stock items and handlers that the finger excludes. An exclusive
    /// grab goes to `heir`.
    void cancelExcluded(const QPointer<QQuickItem> &heir);
    /// The same for those around a grabber. They only filter its events, and hold no grab to lose.
    void releaseAround(QQuickItem *item);
    void stop(QQuickItem *view) { stopFlickable(view, m_finger.touch().button); }

private:
    bool isExcluded(QObject *grabber) const;
    void cancelItem(const QPointer<QQuickItem> &item, const QPointer<QQuickItem> &heir);

    const Finger &m_finger;
};

} // namespace touchstage
