#pragma once

#include "stocktypes.h"

#include <QtQuick/QQuickItem>

// The properties of stock objects that delivery depends on.
namespace touchstage {

inline bool isPressed(const QObject *object)
{
    return object->property("pressed").toBool();
}

/// A MouseArea's `enabled` is its own, and not the item's.
inline bool isSwitchedOff(const QObject *object)
{
    return !object->property("enabled").toBool()
           || (isA(object, Stock::Flickable) && !object->property("interactive").toBool());
}

inline qreal marginOf(const QObject *handler)
{
    return handler->property("margin").toReal();
}

inline bool passesClicksOn(const QObject *object)
{
    return isA(object, Stock::MouseArea) && object->property("propagateComposedEvents").toBool();
}

inline bool delaysPresses(const QObject *object)
{
    return isA(object, Stock::Flickable) && object->property("pressDelay").toInt() > 0;
}

inline QQuickItem *contentItemOf(const QObject *flickable)
{
    return flickable->property("contentItem").value<QQuickItem *>();
}

inline bool isDragging(const QObject *flickable)
{
    return flickable->property("dragging").toBool();
}

/// Whether it is dragging, or moving with no flick.
inline bool isHandDriven(const QObject *flickable)
{
    return isDragging(flickable)
           || (flickable->property("moving").toBool() && !flickable->property("flicking").toBool());
}

} // namespace touchstage
