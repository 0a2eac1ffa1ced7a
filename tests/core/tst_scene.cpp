#include "rig.h"

namespace {

class Disc : public Node
{
public:
    using Node::Node;
    bool contains(QPointF point) const override { return QLineF(point, {50, 50}).length() < 50; }
};

/// Takes every hit, anywhere.
class Greedy : public Node
{
public:
    Node *hit(QPointF, HitMode) override { return this; }
    std::optional<QRectF> hitBounds() const override { return {}; }
};

/// Keeps its state outside the base class, as a mirror of another tree does.
class Mirrored : public Node
{
public:
    using Node::Node;
    bool isEnabled() const override { return m_enabled; }
    Stacking stacking() const override { return {m_z, Node::stacking().index}; }

    void setEnabled(bool enabled)
    {
        m_enabled = enabled;
        stateChanged();
    }
    void setZ(qreal z)
    {
        m_z = z;
        stateChanged();
    }

private:
    bool m_enabled = true;
    qreal m_z = 0;
};

} // namespace

/// Hits, fire() and hover.
class SceneTest : public RigTest
{
    Q_OBJECT

    QString hit(QPointF point = Rig::inBox, HitMode mode = HitMode::Touchable)
    {
        return rig->nameOf(rig->scene().hit(point, mode));
    }

    template<typename T>
    T &add(const QString &name, Node &parent)
    {
        auto &node = rig->make<T>(name);
        node.setGeometry(Rig::box);
        parent.addChild(node);
        return node;
    }

    /// Enough siblings that the root indexes them.
    void addCrowd()
    {
        for (int i = 0; i < 200; ++i)
            rig->node("extra", QRectF(1000 + i * 10, 0, 8, 8));
    }

private slots:
    void overriddenContainsShapesTheHit()
    {
        rig->node("back");
        add<Disc>("disc", rig->root());
        QCOMPARE(hit(), "disc");
        QCOMPARE(hit({5, 5}), "back");
    }

    void overriddenHitReachesOutsideItsBounds()
    {
        addCrowd();
        add<Greedy>("greedy", rig->node("group"));
        rig->node("top");
        QCOMPARE(hit({700, 500}), "greedy");
        QCOMPARE(hit(), "top");
    }

    void childThatSticksOutIsHitUnlessClipped()
    {
        addCrowd();
        Node &parent = rig->node("parent");
        Node &child = rig->node("child", {200, 0, 100, 100}, &parent);
        QCOMPARE(hit({250, 50}), "child");
        child.setGeometry({200, 200, 100, 100});
        QCOMPARE(hit({250, 250}), "child");
        parent.setClips(true);
        QCOMPARE(hit({250, 250}), "nothing");
    }

    void negativeZIsBeneathItsParent()
    {
        Node &parent = rig->node("parent");
        auto &child = add<Mirrored>("child", parent);
        QCOMPARE(hit(), "child");
        child.setZ(-1);
        QCOMPARE(hit(), "parent");
        parent.setTouchable(Touchable::ChildrenOnly);
        QCOMPARE(hit(), "child");
    }

    void zWinsOverSiblingOrder()
    {
        auto &first = add<Mirrored>("first", rig->root());
        Node &second = rig->node("second");
        first.setZ(1);
        QCOMPARE(hit(), "first");
        QVERIFY(second.isBeneath(first));
    }

    void toBackRestacks()
    {
        rig->node("first");
        rig->node("second").toBack();
        QCOMPARE(hit(), "first");
    }

    void disablingANodeCancelsAndHidesItFromHits()
    {
        auto &parent = add<Mirrored>("parent", rig->root());
        rig->actor("child", Takes, Rig::box, &parent);
        rig->press();
        parent.setEnabled(false);
        QCOMPARE(rig->heard(), "child down, child cancel Removed");
        QCOMPARE(hit(), "nothing");
        QCOMPARE(hit(Rig::inBox, HitMode::Visible), "child");
    }

    void pressSurvivesReparentingWithinTheScene()
    {
        Node &actor = *rig->actor("actor", Takes).node();
        rig->press();
        rig->node("other", Rig::elsewhere).addChild(actor);
        actor.setTouchable(Touchable::Disabled);
        rig->release();
        QCOMPARE(rig->heard(), "actor down, actor up");
    }

    void reparentingOutOfSightCancels()
    {
        Node &actor = *rig->actor("actor", Takes).node();
        Node &hidden = rig->node("hidden");
        hidden.setVisible(false);
        rig->press();
        hidden.addChild(actor);
        QCOMPARE(rig->heard(), "actor down, actor cancel Removed");
    }

    void movingToAnotherSceneCancels()
    {
        Router other;
        Node &actor = *rig->actor("actor", Takes).node();
        rig->press();
        other.scene().root().addChild(actor);
        QCOMPARE(rig->heard(), "actor down, actor cancel Removed");
    }

    void cancelTouchesCanBeLimitedToASubtree()
    {
        Node &group = rig->area();
        rig->actor("inside", Takes, Rig::box, &group);
        rig->actor("outside", Takes, Rig::elsewhere);
        rig->router->press({{0, Rig::inBox}, {1, Rig::elsewhere.center()}});
        rig->heard();
        rig->router->cancelTouches(&group);
        rig->router->release({{0, Rig::inBox}, {1, Rig::inBox}});
        QCOMPARE(rig->heard(), "inside cancel Requested, outside up 1");
    }

    void cancelTouchesOfADetachedNodeCancelsNothing()
    {
        rig->actor("actor", Takes);
        const Node detached;
        rig->press();
        rig->router->cancelTouches(&detached);
        QCOMPARE(rig->heard(), "actor down");
        rig->router->cancelTouches(&rig->root());
        QCOMPARE(rig->heard(), "actor cancel Requested");
    }

    void firedEventCapturesThenBubbles()
    {
        rig->listener("capture", Declines, rig->root(), Phase::Capture);
        rig->listener("bubble", Declines, rig->root());
        Node &target = *rig->actor("target", Takes).node();
        Event event;
        QVERIFY(!target.fire(event));
        QVERIFY(event.isHandled());
        QCOMPARE(event.target.get(), &target);
        QCOMPARE(rig->heard(), "capture custom, target custom, bubble custom");
    }

    void firedEventThatDoesNotBubbleStillCaptures()
    {
        rig->listener("capture", Declines, rig->root(), Phase::Capture);
        rig->listener("bubble", Declines, rig->root());
        Event event;
        event.bubbles = false;
        rig->actor("target", Declines).node()->fire(event);
        QCOMPARE(rig->heard(), "capture custom, target custom");
    }

    void fireReportsACancel()
    {
        rig->listener("veto", Declines, rig->root(), Phase::Capture).inspect = &Event::cancel;
        Event event;
        QVERIFY(rig->actor("target", Declines).node()->fire(event));
        QCOMPARE(rig->heard(), "veto custom");
    }

    void fireWorksOutsideAnyScene()
    {
        auto &parent = rig->make<Node>("parent");
        rig->listener("parent", Declines, parent);
        Event event;
        rig->actor("child", Declines, Rig::box, &parent).node()->fire(event);
        QCOMPARE(rig->heard(), "child custom, parent custom");
    }

    void hoverFollowsChangesUnderARestingMouse()
    {
        rig->actor("lower", Declines);
        Node &upper = *rig->actor("upper", Declines).node();
        rig->hover();
        QCOMPARE(rig->heard(), "upper hover, upper enter");
        upper.setGeometry(Rig::elsewhere);
        rig->router->refreshHover();
        QCOMPARE(rig->heard(), "upper exit, lower enter");
        rig->router->mouseLeave();
        rig->router->refreshHover();
        QCOMPARE(rig->heard(), "lower exit");
        QCOMPARE(rig->router->hovered(), nullptr);
    }

    void ancestorBeneathAModalHearsNoHoverInsideIt()
    {
        rig->actor("page", Declines).node()->addChild(rig->modal());
        rig->hover(Rig::elsewhere.center());
        rig->router->mouseLeave();
        QCOMPARE(rig->heard(), "");
    }

    void hoveredNodeHearsOneExit_data()
    {
        QTest::addColumn<int>("change");
        QTest::newRow("hidden") << 0;
        QTest::newRow("removed") << 1;
        QTest::newRow("covered by a modal") << 2;
    }
    void hoveredNodeHearsOneExit()
    {
        QFETCH(int, change);
        Node &actor = *rig->actor("actor", Declines).node();
        rig->hover();
        rig->heard();
        if (change == 0)
            actor.setVisible(false);
        else if (change == 1)
            actor.remove();
        else
            rig->modal();
        rig->router->refreshHover();
        rig->hover({60, 60});
        QCOMPARE(rig->heard(), "actor exit");
    }
};

TOUCHSTAGE_APPLESS_SUITE(SceneTest)
#include "tst_scene.moc"
