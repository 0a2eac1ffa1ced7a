#pragma once

#include <QtCore/QPointer>
#include <QtGui/QPointingDevice>
#include <QtQuick/QQuickItem>

#include <functional>
#include <optional>

namespace touchstage {

/// Qt's grabs on one point of a device, and the ways to make a stock item let go of that point.
class PointGrabs
{
public:
    using Grabbers = QList<QPointer<QObject>>;

    PointGrabs(const QPointingDevice *device, const QEventPoint &point);

    QObject *exclusive() const { return m_access.exclusiveGrabber(m_point); }
    Grabbers passive() const { return m_access.passiveGrabbers(m_point); }
    /// Whether the item, a descendant, or a handler of either has a grab.
    bool isHeldInside(const QQuickItem *item) const;

    void setExclusive(QObject *grabber);
    /// The same, where an item may lose the grab whose handlers can spin an event loop.
    void takeFrom(const QQuickItem *item, QQuickItem *heir);
    /// Makes the passive grabs anew, and tells nobody.
    void relistPassive();
    /// Removes the chosen passive grabs, tells nobody, and returns who had them.
    Grabbers removePassive(const std::function<bool(QObject *)> &chosen);

    // These leave the grabs alone.

    /// Tells one of those that removePassive() has returned.
    void cancelPassive(const QPointer<QObject> &grabber);
    /// Sends an item or a handler a TouchCancel.
    void sendCancel(QObject *receiver);
    /// Tells the item that it has lost the mouse.
    void ungrabMouse(QQuickItem *item);
    void stopFlickable(const QPointer<QQuickItem> &flickable, Qt::MouseButton button);
    void stopSplitView(QQuickItem *view, Qt::MouseButton button);

private:
    QTouchEvent &cancelEvent();

    QPointer<QPointingDevice> m_device;
    const QEventPoint &m_point;
    QPointerEvent m_access; // any event of the device can read the grabs
    std::optional<QTouchEvent> m_cancel;
};

/// Sets the exclusive grabber of a point of the event's device, and tells nobody.
void grabQuietly(QPointerEvent &event, const QEventPoint &point, QObject *grabber);
/// Qt has one slot for a touch that acts as a mouse. This frees it, and cancels nothing else.
void freeTouchMouse(QQuickWindow &window);
/// Gives the touch screen a record for point 0. Qt adds that whenever a handler hides an item,
/// which moves the record whose grab it may be in the middle of changing.
void reserveMousePoint(const QPointingDevice *screen);

} // namespace touchstage
