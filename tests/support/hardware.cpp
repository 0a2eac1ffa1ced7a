#include "hardware.h"

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <private/qhighdpiscaling_p.h>
#include <qpa/qwindowsysteminterface.h>
#include <qpa/qwindowsysteminterface_p.h>

namespace touchstage::test {
namespace {

using Type = QInputDevice::DeviceType;
using Pointer = QPointingDevice::PointerType;
using Can = QInputDevice::Capability;

} // namespace

const QPointingDevice *plug(const char *name, Type type, Pointer pointer,
                            QInputDevice::Capabilities extra, int points, int buttons)
{
    static qint64 systemId = 1000;
    auto *device = new QPointingDevice(name, ++systemId, type, pointer, extra | Can::Position,
                                       points, buttons, {}, {}, QCoreApplication::instance());
    QWindowSystemInterface::registerInputDevice(device);
    return device;
}

QPointF nativeLocal(const QWindow &window, QPointF at)
{
    return QHighDpi::toNativeLocalPosition(at, &window);
}

QPointF nativeGlobal(const QWindow &window, QPointF at)
{
    return QHighDpi::toNativeGlobalPosition(window.mapToGlobal(at), &window);
}

void AnimationClock::tick(int ms)
{
    if (!isRunning())
        return;
    m_elapsed += ms;
    const QScopedValueRollback ticking(m_ticking, true);
    advance();
}

void AnimationClock::start()
{
    m_elapsed = 0;
    QAnimationDriver::start();
}

Devices::Devices()
    : mouse(plug("mouse", Type::Mouse, Pointer::Generic, Can::Hover | Can::Scroll, 1, 3)),
      screen(plug("touchscreen", Type::TouchScreen, Pointer::Finger, Can::Area, 10, 0)),
      trackpad(
          plug("trackpad", Type::TouchPad, Pointer::Finger, Can::Scroll | Can::PixelScroll, 5, 2)),
      stylus(plug("stylus", Type::Stylus, Pointer::Pen, Can::Hover | Can::Pressure, 1, 3))
{
    // As on X11 and Wayland: Qt makes a mouse event of a stylus event that nobody accepts.
    QWindowSystemInterfacePrivate::TabletEvent::setPlatformSynthesizesMouse(false);
}

} // namespace touchstage::test
