#pragma once

#include "finger.h"

namespace touchstage {

/// Qt's grabs on one finger.
class Grabs
{
public:
    explicit Grabs(const Finger &finger);

    QObject *exclusive() const;
    QList<QPointer<QObject>> passive() const;
    /// The exclusive grabber, unless it is an item of ours, or else the latest passive one.
    QObject *stockHolder() const;
    void setExclusive(QObject *grabber);

    /// Ends the gestures of the stock items and handlers that the finger excludes. An exclusive
    /// grab goes to `heir`.
    void cancelExcluded(QQuickItem *heir);

private:
    QTouchEvent &cancelEvent();
    void cancelItem(QQuickItem *item, QQuickItem *heir);
    void releaseAround(QQuickItem *item);
    void sendCancel(QQuickItem *item);
    void ungrabMouse(QQuickItem *item);

    const Finger &m_finger;
    QTouchEvent m_access; // any event of the device can read the grabs
    std::optional<QTouchEvent> m_cancel;
};

/// Whether it is an item of the library's.
bool isOurGrabber(const QObject *grabber);
/// Qt has one slot for a touch that acts as a mouse. This frees it, and cancels nothing else.
void freeTouchMouse(QQuickWindow &window);

} // namespace touchstage
