#pragma once

#include <QtCore/QPointF>
#include <QtCore/QVarLengthArray>
#include <QtGui/QInputDevice>

namespace touchstage {

/// Why a press or a key ended without its release.
enum class CancelReason {
    NotCanceled,
    ModalOpened,
    Removed, ///< The holder was hidden, disabled, taken out or destroyed.
    Stolen,
    System, ///< A touch cancel, a lost release, or the window lost the input.
    Requested,
};

/// One finger at one moment, in stage coordinates. A mouse button or a stylus tip is a finger too.
struct Touch
{
    int id = 0;
    QPointF position;
    qint64 time = 0; ///< In milliseconds, on any clock of the caller's.
    qreal pressure = 1;
    Qt::MouseButton button = Qt::LeftButton;
    Qt::KeyboardModifiers modifiers = {};
    QInputDevice::DeviceType deviceType = QInputDevice::DeviceType::TouchScreen;

    // The router fills in the rest.
    QPointF start = {};
    QPointF delta = {};
    CancelReason cancelReason = CancelReason::NotCanceled;
    QPointF velocity = {}; ///< In pixels a second. It is zero once the finger has rested.

    QPointF previous() const { return position - delta; }
};

/// The fingers that changed in one event.
using Touches = QVarLengthArray<Touch, 10>;

struct Key
{
    int code = 0; ///< A Qt::Key.
    QString text = {};
    Qt::KeyboardModifiers modifiers = {};
    bool autoRepeat = false;
    quint32 scanCode = 0; ///< Tells apart two keys with one code, such as the two Shift keys.

    bool isSameKeyAs(const Key &other) const
    {
        return code == other.code && scanCode == other.scanCode;
    }
};

struct Scroll
{
    QPoint angleDelta;
    QPoint pixelDelta = {};
};

/// One step of a trackpad's pinch.
struct Pinch
{
    qreal scale = 1;
    qreal rotation = 0; ///< Clockwise, in degrees.
    QPointF shift = {};
};

} // namespace touchstage
