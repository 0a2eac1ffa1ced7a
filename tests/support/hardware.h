#pragma once

#include <QAnimationDriver>
#include <QPointingDevice>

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

// What outlives a single window: the simulated devices and the clocks. A program has one at a
// time, made after its QGuiApplication.
struct Hardware
{
    Hardware();
    ~Hardware();
    Q_DISABLE_COPY_MOVE(Hardware)

    const QPointingDevice *mouse;
    const QPointingDevice *screen;
    const QPointingDevice *trackpad;
    const QPointingDevice *stylus;
    AnimationClock clock;
    ulong timestamp = 1000;
};

} // namespace touchstage::test
