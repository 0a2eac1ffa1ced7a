#include "corereplay.h"
#include "scenereplay.h"

#include <touchstage/router.h>

using namespace touchstage;

namespace {

template<typename Base>
class Forwarding final : public Base
{
public:
    explicit Forwarding(std::function<void(Event &)> hear) : m_hear(std::move(hear)) {}
    void hear(Event &event) override { m_hear(event); }

private:
    std::function<void(Event &)> m_hear;
};

class CoreScene final : public SceneReplay
{
public:
    CoreScene()
    {
        scene().setSize(stageSize);
        m_nodes["root"] = &scene().root();
        m_router.beforeStage().add(m_processorAhead);
    }

private:
    void addActor(const Actor &actor) override
    {
        if (actor.window) {
            auto window = std::make_unique<Window>(actor.geometry);
            window->options = *actor.window;
            m_actors.push_back(std::move(window));
        } else {
            m_actors.push_back(std::make_unique<Node>(actor.geometry));
        }
        Node &node = *m_actors.back();
        m_nodes[actor.id] = &node;
        node.setScale(actor.scale);
        node.setRotation(actor.rotation);
        if (actor.slot == Slot::Title)
            window(actor.parent).addTitleChild(node);
        else
            m_nodes[actor.parent]->addChild(node);
    }

    void addListener(const QString &actor, const QString &id, Phase phase) override
    {
        Node *node = m_nodes[actor];
        m_listeners.push_back(std::make_unique<Forwarding<Listener>>([=](Event &event) {
            const QStringList verdicts =
                heard({id, event.type, idOf(event.target), idOf(event.related),
                       node->mapFromStage(event.touch.position), event.touch.id,
                       event.touch.cancelReason});
            if (verdicts.contains("handle"))
                event.handle();
            if (verdicts.contains("stop"))
                event.stop();
            if (verdicts.contains("cancel"))
                event.cancel();
        }));
        m_listeners.back()->setPhase(phase);
        node->addListener(*m_listeners.back());
    }

    bool touchDown(const Pointer &pointer) override { return m_router.press(touches(pointer)); }
    bool touchDragged(const Pointer &pointer) override { return m_router.move(touches(pointer)); }
    bool touchUp(const Pointer &pointer) override { return m_router.release(touches(pointer)); }
    bool mouseMoved(QPointF position) override { return m_router.mouseMove({0, position}); }
    bool scrolled(QPointF position, int notches) override
    {
        return m_router.scroll({0, position}, {{0, -120 * notches}});
    }
    KeyPressAnswer keyPress(const Key &key) override
    {
        return {m_router.keyDown(key), m_router.keyTyped(key)};
    }
    bool keyRelease(const Key &key) override { return m_router.keyUp(key); }

    void cancelTouches() override { m_router.cancelTouches(); }
    void setKeyboardFocus(const QString &id) override { scene().setKeyboardFocus(node(id)); }
    void setScrollFocus(const QString &id) override { scene().setScrollFocus(node(id)); }
    void setVisible(const QString &id, bool visible) override { node(id)->setVisible(visible); }
    void setTouchable(const QString &id, Touchable mode) override { node(id)->setTouchable(mode); }
    void setModal(const QString &id, bool modal) override { window(id).setModal(modal); }
    void move(const QString &id, QPointF position) override
    {
        node(id)->setGeometry({position, geometry(id).size()});
    }
    void toFront(const QString &id) override { node(id)->toFront(); }
    void remove(const QString &id) override { node(id)->remove(); }

    QString hit(QPointF point, HitMode mode) override { return idOf(scene().hit(point, mode)); }
    QStringList paintOrder() override { return descendantsOf(scene().root()); }
    QRectF geometry(const QString &id) override { return node(id)->geometry(); }

    /// Adds the inputs and outputs that only defects.json has.
    QJsonObject perform(const QJsonObject &step) override
    {
        m_takenAhead = step["takenAhead"].toBool();
        m_button = step["button"].toInt();
        QJsonObject output = SceneReplay::perform(step);
        output["keyboardFocusAfter"] = idOrNull(idOf(scene().keyboardFocus()));
        output["scrollFocusAfter"] = idOrNull(idOf(scene().scrollFocus()));
        return output;
    }

    void change(const QJsonObject &step) override
    {
        if (step["op"] == "frame")
            m_router.refreshHover();
        else if (step["op"] == "systemCancel")
            m_router.cancel({step["pointer"].toInt()});
        else
            SceneReplay::change(step);
    }

    Touches touches(const Pointer &pointer) const
    {
        // Each mouse button is a finger of its own.
        Touch touch{pointer.id + 100 * m_button, pointer.position};
        touch.button = Qt::MouseButton(Qt::LeftButton << m_button);
        return {touch};
    }

    QStringList descendantsOf(const Node &node) const
    {
        QStringList ids;
        for (Node *child : node.children())
            ids << idOf(child) << descendantsOf(*child);
        return ids;
    }

    Scene &scene() { return m_router.scene(); }
    Node *node(const QString &id) const { return m_nodes.value(id); }
    Window &window(const QString &id) const { return dynamic_cast<Window &>(*node(id)); }
    QString idOf(Node *node) const { return m_nodes.key(node); }

    Router m_router;
    QHash<QString, Node *> m_nodes;
    std::vector<std::unique_ptr<Node>> m_actors;
    std::vector<std::unique_ptr<Listener>> m_listeners;
    bool m_takenAhead = false;
    int m_button = 0;
    Forwarding<Processor> m_processorAhead{[this](Event &event) {
        if (m_takenAhead)
            event.handle();
    }};
};

} // namespace

QString replaySceneOnCore(const Scenario &scenario)
{
    return CoreScene().run(scenario);
}
