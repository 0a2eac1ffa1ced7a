#pragma once

#include "fingertable.h"

namespace touchstage {

/// Keeps Qt's grabs in line with what the routers have decided, and tells a router when one of its
/// presses is stolen.
class GrabSync : public QObject
{
public:
    GrabSync(QtDelivery &qt, const FingerTable &table);

    void watch(const QPointingDevice *device);

    /// Settles the fingers whose grabs could wait until Qt Quick delivers again.
    void catchUp();
    /// Qt is about to deliver the event that has made these changes.
    void prepare(const FingerTable::Changes &changes);
    /// Takes Qt's grabs from those that the finger excludes, and leaves it with one that keeps
    /// others out.
    void settle(const std::shared_ptr<Finger> &finger);
    /// A modal has come or gone over these fingers. Call it once they have their new covers.
    void noteInterrupted(const Fingers &fingers);
    /// And this, once their routers have been told.
    void settleInterrupted(const Fingers &fingers);
    /// For when a delivery is over, since that has to wait until then.
    void settleIfDue();
    /// Cancels the presses that have been stolen. Not for while a pointer handler is running.
    void reportThefts();

    /// Whether a modal has come or gone, in this very event, between the item and its fingers.
    bool isCutOff(const QQuickItem *item, const QPointerEvent &event) const;
    /// Cancels the holders of the fingers that lift in the event. Qt is about to drop their grabs.
    void cancelLifting(const QPointerEvent &event);
    /// A Stage has left. Qt would go on feeding the stock items that went with it, in any window.
    void confineToWindow();
    void cancelStockGestures(StageHost &host, QQuickItem *subtree);
    /// The stock item or handler that has the finger with this id, if any.
    QObject *stockHolderOf(int id) const;

private:
    void settleAll();
    bool isBesideDrawerSwipe(const Finger &finger, const StageHost &host) const;
    void freeViewsAround(const Finger &finger, QPointer<QQuickItem> item);
    void cancelViewWithoutWindow(Finger &finger);
    void grabChanged(QObject *grabber, QPointingDevice::GrabTransition transition,
                     const QPointerEvent *, const QEventPoint &point);
    void noteWatcher(const QObject *watcher, const Fingers &fingers);
    void noteLoser(QQuickItem *loser, const Fingers &fingers);
    void noteThief(QObject *grabber, const Fingers &fingers);

    QtDelivery &m_qt;
    const FingerTable &m_table;
    Fingers m_filtersToStop; // those around their grabbers have heard nothing of a new modal
    Fingers m_drawerFingers; // a Drawer has watched these, and may still
    bool m_settling = false;
    bool m_settlingIsDue = false;
};

} // namespace touchstage
