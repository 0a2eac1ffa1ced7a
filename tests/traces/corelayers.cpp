#include "corereplay.h"
#include "layerreplay.h"

#include <touchstage/router.h>

#include <map>

using namespace touchstage;

namespace {

/// A layer of cocos2d-x: a delegate of either kind, of which at most one is registered.
class Layer final : public TargetedDelegate, public StandardDelegate
{
public:
    using Phase = LayerReplay::Phase;

    Layer(LayerReplay &replay, const QString &name) : m_replay(replay), m_name(name) {}

    Delegate &delegate()
    {
        if (mode == LayerReplay::Mode::OneByOne)
            return static_cast<TargetedDelegate &>(*this);
        return static_cast<StandardDelegate &>(*this);
    }

    LayerReplay::Mode mode = LayerReplay::Mode::OneByOne;

private:
    void touchBegan(Offer &offer) override
    {
        report(Phase::Began, {offer.touch()});
        if (m_replay.claims(m_name, offer.touch().position))
            offer.claim();
    }
    void touchMoved(const Touch &touch) override { report(Phase::Moved, {touch}); }
    void touchEnded(const Touch &touch) override { report(Phase::Ended, {touch}); }
    void touchCanceled(const Touch &touch) override { report(Phase::Cancelled, {touch}); }
    void touchesBegan(const Touches &touches) override { report(Phase::Began, touches); }
    void touchesMoved(const Touches &touches) override { report(Phase::Moved, touches); }
    void touchesEnded(const Touches &touches) override { report(Phase::Ended, touches); }
    void touchesCanceled(const Touches &touches) override { report(Phase::Cancelled, touches); }

    void report(Phase phase, const Touches &touches)
    {
        QList<int> ids;
        for (const Touch &touch : touches)
            ids << touch.id;
        m_replay.called(m_name, phase, ids);
    }

    LayerReplay &m_replay;
    QString m_name;
};

class CoreLayers final : public LayerReplay
{
    void addLayer(const QString &layer) override { m_layers.try_emplace(layer, *this, layer); }

    void setEnabled(const QString &layer, bool enabled) override
    {
        if (enabled)
            m_router.dispatcher().add(m_layers.at(layer).delegate());
        else
            m_router.dispatcher().remove(m_layers.at(layer).delegate());
    }

    void setPriority(const QString &layer, int priority) override
    {
        m_layers.at(layer).TargetedDelegate::setPriority(priority);
        m_layers.at(layer).StandardDelegate::setPriority(priority);
    }

    void setMode(const QString &layer, Mode mode) override
    {
        if (m_layers.at(layer).mode == mode)
            return;
        const bool enabled = m_layers.at(layer).delegate().dispatcher();
        setEnabled(layer, false);
        m_layers.at(layer).mode = mode;
        setEnabled(layer, enabled);
    }

    void setSwallows(const QString &layer, bool swallows) override
    {
        m_layers.at(layer).setSwallowsTouches(swallows);
    }

    void touch(Phase phase, const std::vector<Point> &points) override
    {
        Touches touches;
        QVarLengthArray<int, 10> ids;
        for (const Point &point : points) {
            touches.append({point.id, point.position});
            ids.append(point.id);
        }
        if (phase == Phase::Began)
            m_router.press(touches);
        else if (phase == Phase::Moved)
            m_router.move(touches);
        else if (phase == Phase::Ended)
            m_router.release(touches);
        else
            m_router.cancel(ids);
    }

    /// Adds the lower-level operations of defects.json.
    void apply(const QJsonObject &change) override
    {
        const QString op = change["op"].toString();
        const QString layer = change["layer"].toString();
        if (op == "leaveScene" || op == "rawRemove" || op == "rawAdd")
            setEnabled(layer, op == "rawAdd");
        else if (op == "rawPriority")
            setPriority(layer, change["value"].toInt());
        else if (op == "rawSwallows")
            setSwallows(layer, change["value"].toBool());
        else if (op == "removeAll")
            m_router.dispatcher().clear();
        else if (op == "dispatchEvents")
            m_router.dispatcher().setEnabled(change["value"].toBool());
        else
            LayerReplay::apply(change);
    }

    Router m_router;
    std::map<QString, Layer> m_layers;
};

} // namespace

QString replayLayersOnCore(const Scenario &scenario)
{
    return CoreLayers().run(scenario);
}
