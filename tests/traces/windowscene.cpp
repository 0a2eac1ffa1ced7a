#include "scenereplay.h"
#include "windowreplay.h"

#include <touchstage/stagerouter.h>

using namespace touchstage;

class WindowScene final : public QObject, public SceneReplay
{
    Q_OBJECT

public:
    explicit WindowScene(Platform &platform) : m_window(platform, "ActorStage.qml", *this) {}

    Q_INVOKABLE QStringList report(const QString &listener, const QString &type,
                                   const QVariantMap &event)
    {
        return heard({listener, typeNamed(type), event["target"].toString(),
                      event["related"].toString(), event["local"].toPointF(),
                      event["pointId"].toInt(), CancelReason(event["cancelReason"].toInt())});
    }
    /// The processor after the Stage hears an event exactly when the Stage has not handled it.
    Q_INVOKABLE void notePassed(const QString &type) { m_passed << type; }

private:
    void addActor(const Actor &actor) override
    {
        QVariantMap properties{{"objectName", actor.id},
                               {"x", actor.geometry.x()},
                               {"y", actor.geometry.y()},
                               {"width", actor.geometry.width()},
                               {"height", actor.geometry.height()},
                               {"scale", actor.scale},
                               {"rotation", actor.rotation}};
        if (const auto &window = actor.window) {
            properties.insert({{"movable", window->movable},
                               {"resizable", window->resizable},
                               {"keepWithinStage", window->keepWithinStage},
                               {"titleBarHeight", window->titleBarHeight},
                               {"resizeBorder", window->resizeBorder},
                               {"minimumWidth", window->minimumSize.width()},
                               {"minimumHeight", window->minimumSize.height()}});
        }
        m_window.call("addActor", {actor.parent, actor.slot == Slot::Title, properties});
    }
    void addListener(const QString &actor, const QString &id, Phase phase) override
    {
        m_window.call("addListener", {actor, id, phase == Phase::Capture});
    }

    bool touchDown(const Pointer &pointer) override
    {
        rig().touch(QEventPoint::Pressed, {{pointer.id, pointer.position}});
        return wasHandled("touchDown");
    }
    bool touchDragged(const Pointer &pointer) override
    {
        return follow(QEventPoint::Updated, pointer);
    }
    bool touchUp(const Pointer &pointer) override { return follow(QEventPoint::Released, pointer); }
    bool mouseMoved(QPointF position) override
    {
        rig().mouse(QEvent::MouseMove, position);
        return wasHandled("mouseMoved");
    }
    bool scrolled(QPointF position, int) override
    {
        rig().wheel(position);
        return wasHandled("scrolled");
    }
    KeyPressAnswer keyPress(const Key &key) override
    {
        rig().key(QEvent::KeyPress, key.code, {}, key.text);
        return {wasHandled("keyDown"), wasHandled("keyTyped")};
    }
    bool keyRelease(const Key &key) override
    {
        rig().key(QEvent::KeyRelease, key.code, {}, key.text);
        return wasHandled("keyUp");
    }

    // The Stage's cancelTouches() ends keys too, which libgdx's cancelTouchFocus does not.
    void cancelTouches() override { routerOf(&m_window.stage())->cancelFingers(); }
    void setKeyboardFocus(const QString &id) override { m_window.call("giveKeyboardFocus", {id}); }
    void setScrollFocus(const QString &id) override { m_window.call("giveScrollFocus", {id}); }
    void setVisible(const QString &id, bool visible) override { set(id, "visible", visible); }
    void setTouchable(const QString &id, Touchable mode) override
    {
        set(id, "touchable", int(mode));
    }
    void setModal(const QString &id, bool modal) override { set(id, "modal", modal); }
    void move(const QString &id, QPointF to) override
    {
        m_window.call("move", {id, to.x(), to.y()});
    }
    void toFront(const QString &id) override { m_window.call("raise", {id}); }
    void remove(const QString &id) override { m_window.call("remove", {id}); }

    QString hit(QPointF point, HitMode mode) override
    {
        return m_window.call("idAt", {point.x(), point.y(), mode == HitMode::Touchable}).toString();
    }
    QStringList paintOrder() override { return actorsInside(m_window.stage()); }
    QRectF geometry(const QString &id) override
    {
        const auto *item = m_window.stage().findChild<QQuickItem *>(id);
        return {item->position(), item->size()};
    }

    QJsonObject perform(const QJsonObject &step) override
    {
        m_passed.clear();
        return SceneReplay::perform(step);
    }

    /// A drag or a release counts as handled if something in the scene holds that finger.
    bool follow(QEventPoint::State state, const Pointer &pointer)
    {
        const std::vector<Receiver *> holders = routerOf(&m_window.stage())->holders(pointer.id);
        const bool held = std::any_of(holders.begin(), holders.end(),
                                      [](const Receiver *holder) { return holder->node(); });
        rig().touch(state, {{pointer.id, pointer.position}});
        return held;
    }

    static QStringList actorsInside(const QQuickItem &item)
    {
        QStringList ids;
        for (const QQuickItem *child : item.childItems()) {
            if (child->inherits("touchstage::Actor"))
                ids << child->objectName();
            ids << actorsInside(*child);
        }
        return ids;
    }

    test::Rig &rig() { return m_window.rig(); }
    bool wasHandled(const QString &type) const { return !m_passed.contains(type); }
    void set(const QString &id, const char *property, const QVariant &value)
    {
        m_window.call("set", {id, property, value});
    }

    QStringList m_passed;
    StagedWindow m_window;
};

QString replaySceneOnWindow(Platform &platform, const Scenario &scenario)
{
    return WindowScene(platform).run(scenario);
}

#include "windowscene.moc"
