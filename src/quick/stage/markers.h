#pragma once

#include "items/frame.h"

#include <functional>

// The items that give a Stage a place in Qt's delivery. Their events are intercepted.
namespace touchstage {

class RouteStart;

/// Answers Qt's questions to a Stage's markers.
class MarkerOwner : public QObject
{
public:
    virtual QQuickItem *stage() const = 0;
    virtual bool startsRouteAt(const RouteStart &start, QPointF point) = 0;
    virtual bool endsRouteAt(QPointF point) = 0;
    virtual bool filterChild(QQuickItem *target, QEvent *event) = 0;
};

/// Takes every press that Qt finds it under. By itself it is under none.
class Marker : public Frame
{
    Q_OBJECT

public:
    Marker(QQuickItem *parent, MarkerOwner &owner);

    MarkerOwner *markerOwner() const { return m_owner; }
    /// Whether a route is over when Qt comes to it.
    virtual bool endsRoutes() const { return false; }
    bool contains(const QPointF &) const override { return false; }
    bool isWithin(QPointF point) const { return Frame::contains(point); }

protected:
    bool childMouseEventFilter(QQuickItem *target, QEvent *event) override;
    /// For one that has the program's items inside it.
    void letClicksPassIn();

private:
    QPointer<MarkerOwner> m_owner;
};

/// Above the content, and above each level that has left the Stage: the first of them to be offered
/// an event.
class RouteStart : public Marker
{
    Q_OBJECT

public:
    RouteStart(QQuickItem *parent, MarkerOwner &owner);

    /// If set, the points of the window at which it counts.
    std::function<bool(QPointF)> appliesAt;
    bool isAt(QPointF scenePosition) const;
    /// Until this is called, Qt's searches for hover and for a cursor need not enter the Stage.
    void joinHoverDelivery();
    bool contains(const QPointF &point) const override;
};

/// Around everything: the last to be offered an event.
class RouteEnd : public Marker
{
    Q_OBJECT

public:
    RouteEnd(QQuickItem *parent, MarkerOwner &owner);
    bool endsRoutes() const override { return true; }
    bool contains(const QPointF &point) const override;
};

/// Around a modal or a Foreground.
class ModalRoot : public Marker
{
    Q_OBJECT

public:
    ModalRoot(QQuickItem *parent, MarkerOwner &owner);
    /// Whether it has left the Stage for the window's root.
    bool isOut() const { return parentItem() != home(); }
    bool endsRoutes() const override { return isOut(); }
};

/// Holds Qt's grab on a finger of ours.
class GrabHolder : public Marker
{
public:
    enum class Grip { Stealable, Exclusive };
    GrabHolder(Grip grip, QQuickItem *parent, MarkerOwner &owner);
};

/// Keeps hover and drags from passing through a popup that is outside the overlay.
class PointerShield : public Frame
{
    Q_OBJECT

public:
    PointerShield(QQuickItem *parent, QQuickItem *owner);
};

/// Has the item end hover, the cursor's shape and drags, for all that is beneath it.
void setStopsPointers(QQuickItem *item, bool stops);

} // namespace touchstage
