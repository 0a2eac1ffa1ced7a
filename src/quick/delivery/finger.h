#pragma once

#include "filterpause.h"
#include "stockitems.h"

#include <QtGui/QPointingDevice>

#include <algorithm>
#include <functional>
#include <memory>

namespace touchstage {

class Bridge;

/// A finger, a mouse button or a stylus tip that is down in a window, and who may hear of it.
struct Finger
{
    /// A Stage whose router knows the finger.
    struct Visit
    {
        QPointer<Bridge> bridge;
        std::shared_ptr<StockList> stock;
    };

    QPointer<const QPointingDevice> device;
    QEventPoint point;
    Touch touch; ///< In the window's coordinates.
    QPointF previous;
    bool isTouch = false;

    QVarLengthArray<Visit, 2> visits;
    QPointer<QQuickItem> cover;  ///< Nothing beneath this hears of the finger.
    QPointer<Bridge> ender;      ///< The Stage that ended its route, until it is stolen.
    QPointer<Bridge> robbed;     ///< The ender, from the theft until its router is told.
    QPointer<QQuickItem> holder; ///< Only its ancestors may steal the press. Null if none may.
    const QQuickWindow *confinedTo = nullptr; ///< If set, no item in another window hears of it.
    std::unique_ptr<FilterPause> filterPause;

    // Who had a grab when the first Stage was asked. Anybody else has taken the press since.
    QPointer<QObject> grabberBefore;
    qsizetype passiveCountBefore = 0;

    bool offering = false; ///< Qt is looking for somebody to take it.
    bool delayed = false;  ///< A Flickable with a pressDelay is going to offer it again.
    bool wasDelayed = false;
    bool interrupted = false;   ///< A modal has come or gone since it was pressed.
    bool filtersToStop = false; ///< Since then, those around its grabber have heard nothing.
    /// Only its cover has ended the route. Above that, a PinchHandler may yet want the finger, or a
    /// stock item may hold another button of the mouse.
    bool unclaimed = false;
    bool underModal = false;
    bool underSeal = false;      ///< The Popup's overlay works only if we take no grab.
    bool twinned = false;        ///< A stylus that Qt is shown as a mouse.
    bool bypassing = false;      ///< Qt Quick has seen nothing of it, so it needs no grab.
    bool passesClicksOn = false; ///< Its MouseArea has propagateComposedEvents.
    bool up = false;

    Visit *visitTo(const Bridge *bridge);
    /// Whether the item must hear nothing of this finger.
    bool excludes(const QQuickItem *item) const;
    /// Makes the item the cover, unless it is null or there is a higher one.
    void raiseCover(QQuickItem *item);
    bool isShaded() const { return cover || ender; }
    /// Asks the ender who holds the press, if any stock item could steal it from them.
    void updateHolder();
    /// The item that should have Qt's grab while there is an ender.
    QQuickItem *rightfulGrabber() const;
    /// The touch in a Stage's coordinates.
    Touch touchIn(const Bridge &bridge) const;
};

using Fingers = QVarLengthArray<std::shared_ptr<Finger>, 10>;

template<typename Predicate>
Fingers those(const Fingers &fingers, Predicate predicate)
{
    Fingers chosen;
    for (const std::shared_ptr<Finger> &finger : fingers) {
        if (predicate(*finger))
            chosen.append(finger);
    }
    return chosen;
}

template<typename Predicate>
bool any(const Fingers &fingers, Predicate predicate)
{
    return std::any_of(fingers.begin(), fingers.end(), [&](const std::shared_ptr<Finger> &finger) {
        return std::invoke(predicate, *finger);
    });
}

/// An event that a program makes may have no timestamp.
qint64 timeOf(const QInputEvent &event);
/// A pointer event's point, in the window's coordinates.
Touch touchOf(const QPointerEvent &event, const QEventPoint &point);
/// A finger that goes down at that point.
std::shared_ptr<Finger> fingerOf(const QPointerEvent &event, const QEventPoint &point);

} // namespace touchstage
