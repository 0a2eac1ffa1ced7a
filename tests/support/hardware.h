#pragma once

#include <QAnimationDriver>
#include <QPointingDevice>
#include <QWindow>

namespace touchstage::test {

// Runs animations on simulated time, so that flicks and transitions cost no wall time.
class AnimationClock : public QAnimationDriver
{
public:
    qint64 elapsed() const override { return m_elapsed; }
    void tick(int ms);
    bool isTicking() const { return m_ticking; }

protected:
    void start() override;

private:
    qint64 m_elapsed = 0;
    bool m_ticking = false;
};

// Registers a device that can tell its position, and `extra`. The application owns it.
const QPointingDevice *plug(const char *name, QInputDevice::DeviceType type,
                            QPointingDevice::PointerType pointer, QInputDevice::Capabilities extra,
                            int points, int buttons);

// The window system speaks in device pixels.
QPointF nativeLocal(const QWindow &window, QPointF at);
QPointF nativeGlobal(const QWindow &window, QPointF at);

// The simulated devices. A program has one set at a time, made after its QGuiApplication.
struct Devices
{
    static constexpr int frameMs = 16;

    Devices();

    ulong nextTimestamp() { return timestamp += frameMs; }

    const QPointingDevice *mouse;
    const QPointingDevice *screen;
    const QPointingDevice *trackpad;
    const QPointingDevice *stylus;
    ulong timestamp = 1000;
};

// What outlives a single window: the devices, and the clock that all animations then follow.
struct Hardware : Devices
{
    Hardware() { clock.install(); }
    ~Hardware() { clock.uninstall(); }
    Q_DISABLE_COPY_MOVE(Hardware)

    AnimationClock clock;
};

} // namespace touchstage::test
