#pragma once

#include "finger.h"

namespace touchstage {

/// Whether it is an item of the library's.
bool isOurGrabber(const QObject *grabber);

/// Qt's grabs on one finger.
class Grabs
{
public:
    explicit Grabs(const Finger &finger);

    QObject *exclusive() const;
    QList<QPointer<QObject>> passive() const;
    bool isTakenByStock() const { return exclusive() && !isOurGrabber(exclusive()); }
    /// The exclusive grabber, unless it is an item of ours, or else the latest passive one.
    QObject *stockHolder() const;
    /// Whether the item, a descendant, or a handler of either has a grab.
    bool isHeldInside(const QQuickItem *item) const;
    void setExclusive(QObject *grabber);
    /// Makes the passive grabs anew, and tells nobody.
    void relistWatchers();

    /// Ends the gestures of the stock items and handlers that the finger excludes. An exclusive
    /// grab goes to `heir`.
    void cancelExcluded(QQuickItem *heir);
    /// The same for those around a grabber. They only filter its events, and hold no grab to lose.
    void releaseAround(QQuickItem *item);
    /// Sends an item or a handler a TouchCancel, and leaves the grabs alone.
    void sendCancel(QObject *receiver);
    /// Tells the item that it has lost the mouse, and leaves the grabs alone.
    void ungrabMouse(QQuickItem *item);
    /// Ends its drag, and leaves the grabs alone.
    void stopFlickable(QQuickItem *flickable);

private:
    QTouchEvent &cancelEvent();
    QPointingDevice *device() const;
    void takeFrom(const QQuickItem *item, QQuickItem *heir);
    bool isExcluded(QObject *grabber) const;
    QList<QPointer<QObject>> removeExcludedWatchers();
    void cancelItem(QQuickItem *item, QQuickItem *heir);
    void sendButton(QQuickItem *item, QEvent::Type type);

    const Finger &m_finger;
    QTouchEvent m_access; // any event of the device can read the grabs
    std::optional<QTouchEvent> m_cancel;
};

/// Whether it is a stock item or handler that is painted over the Stage.
bool isStockAbove(QObject *grabber, const Bridge &bridge);
/// Whether any of the fingers has a grab by which it can come back to the item.
bool isHeld(const QQuickItem *item, const Fingers &fingers);
/// Whether a Flickable is dragging, or moving with no flick.
bool isHandDriven(const QQuickItem *view);
/// Qt has one slot for a touch that acts as a mouse. This frees it, and cancels nothing else.
void freeTouchMouse(QQuickWindow &window);
/// Gives the touch screen a record for point 0. Qt adds that whenever a handler hides an item,
/// which moves the record whose grab it may be in the middle of changing.
void reserveMousePoint(const QPointingDevice *screen);

} // namespace touchstage
