#include "layerreplay.h"
#include "windowreplay.h"

class WindowLayers final : public QObject, public LayerReplay
{
    Q_OBJECT

public:
    explicit WindowLayers(Platform &platform) : m_window(platform, "LayerStage.qml", *this) {}

    Q_INVOKABLE void report(const QString &layer, const QString &phase, const QList<int> &ids)
    {
        called(layer, phaseNamed(phase), ids);
    }
    Q_INVOKABLE bool wants(const QString &layer, qreal x, qreal y) const
    {
        return claims(layer, {x, y});
    }

private:
    void addLayer(const QString &layer) override { m_window.call("addLayer", {layer}); }
    void setEnabled(const QString &layer, bool enabled) override
    {
        m_window.call("set", {layer, "touchEnabled", enabled});
    }
    void setPriority(const QString &layer, int priority) override
    {
        m_window.call("set", {layer, "priority", priority});
    }
    void setMode(const QString &layer, Mode mode) override
    {
        m_window.call("setAllAtOnce", {layer, mode == Mode::AllAtOnce});
    }
    void setSwallows(const QString &layer, bool swallows) override
    {
        m_window.call("set", {layer, "swallowsTouches", swallows});
    }

    void touch(Phase phase, const std::vector<Point> &points) override
    {
        if (phase == Phase::Cancelled)
            return m_window.rig().cancelTouch();
        QList<touchstage::test::Rig::Finger> fingers;
        for (const Point &point : points)
            fingers.append({point.id, point.position});
        m_window.rig().touch(phase == Phase::Began   ? QEventPoint::Pressed
                             : phase == Phase::Moved ? QEventPoint::Updated
                                                     : QEventPoint::Released,
                             fingers);
    }

    StagedWindow m_window;
};

QString replayLayersOnWindow(Platform &platform, const Scenario &scenario)
{
    return WindowLayers(platform).run(scenario);
}

#include "windowlayers.moc"
