#include "rig.h"

/// Bad input and bad programs: each is refused or canceled, and the next touch works.
class Limits : public RigTest
{
    Q_OBJECT

    Node &chainOf(int length)
    {
        Node *deepest = &rig->root();
        for (int depth = 1; depth <= length; ++depth)
            deepest = &rig->node(QString::number(depth), Rig::box, deepest);
        return *deepest;
    }

private slots:
    void unknownFingerIsIgnored()
    {
        rig->before(Takes);
        rig->allAtOnce("all");
        QVERIFY(!rig->move());
        QVERIFY(!rig->release());
        rig->router->cancel({0});
        rig->hosted().finish({0});
        rig->hosted().steal(0);
        QVERIFY(!rig->router->press({}));
        QCOMPARE(rig->heard(), "");
    }

    void positionThatIsNotFiniteIsIgnored_data()
    {
        QTest::addColumn<QPointF>("point");
        QTest::newRow("NaN") << QPointF(qQNaN(), 50);
        QTest::newRow("infinite") << QPointF(50, qInf());
    }
    void positionThatIsNotFiniteIsIgnored()
    {
        QFETCH(QPointF, point);
        rig->listener("root", Takes, rig->root());
        QVERIFY(!rig->press(point));
        rig->hover(point);
        rig->scroll(point);
        QCOMPARE(rig->scene().hit(point), nullptr);
        rig->press();
        rig->move(point);
        rig->release();
        QCOMPARE(rig->heard(), "root down, root up");
    }

    void releaseAtNaNStillEndsThePress()
    {
        auto &actor = rig->actor("actor", Takes);
        rig->press();
        rig->release({qQNaN(), qQNaN()});
        QCOMPARE(rig->heard(), "actor down, actor cancel System");
        QCOMPARE(actor.last.position, Rig::inBox);
    }

    void farAwayPressIsRoutedLikeAnyOther()
    {
        rig->actor("actor", Takes);
        rig->layer("layer", Takes);
        rig->press({1e300, -1e300});
        QCOMPARE(rig->heard(), "layer down");
    }

    void idThatComesTwiceInOneEventEndsOnce()
    {
        rig->allAtOnce("all");
        const Touches twice{{3, Rig::inBox}, {3, Rig::inBox}};
        rig->router->press(twice);
        rig->router->move(twice);
        rig->router->release(twice);
        QCOMPARE(rig->heard(), "all down 3, all drag 3, all up 3");
    }

    void anyIntegerIsAnId()
    {
        rig->actor("actor", Takes);
        const Touches extremes{{INT_MAX, Rig::inBox}, {INT_MIN, Rig::inBox}};
        rig->router->press(extremes);
        rig->heard();
        rig->router->release(extremes);
        QCOMPARE(rig->heard(), "actor up -2147483648, actor up 2147483647");
    }

    void eachOf256FingersEndsOnce()
    {
        rig->actor("actor", Takes);
        Touches touches;
        QStringList ends;
        for (int id = 1; id <= 256; ++id) {
            touches.append({id, Rig::inBox});
            ends << QString(id <= 128 ? "actor up %1" : "actor cancel %1 System").arg(id);
        }
        rig->router->press(touches);
        QCOMPARE(std::exchange(rig->log, {}).size(), 256);
        touches.resize(128);
        rig->router->release(touches);
        rig->router->cancelAll();
        QCOMPARE(rig->log, ends);
        QVERIFY(rig->router->touches().isEmpty());
    }

    void degenerateNodesAreNeverHitAndHideNothing()
    {
        Node &sound = rig->node("sound");
        for (int i = 0; i < 50; ++i) {
            rig->node("flat").setScale(0);
            rig->node("lost", {qQNaN(), 0, 100, 100});
            rig->node("shapeless", {0, 0, qQNaN(), 100});
            rig->node("negative", {100, 100, -100, -100});
            rig->node("dizzy").setRotation(qQNaN());
        }
        QCOMPARE(rig->scene().hit(Rig::inBox), &sound);
    }

    void nodesBeyondTheMaximumDepthAreNotHitAndOverflowNoStack()
    {
        Node &deepest = chainOf(Node::maximumDepth);
        QCOMPARE(rig->scene().hit(Rig::inBox), &deepest);
        expectWarning("nested deeper than 1000");
        rig->node("too deep", Rig::box, &deepest);
        QCOMPARE(rig->scene().hit(Rig::inBox), &deepest);

        Node *top = &rig->make<Node>("bottom", Rig::box);
        for (int i = 0; i < 200'000; ++i) {
            Node *child = std::exchange(top, &rig->make<Node>({}, Rig::box));
            top->addChild(*child);
        }
        top->setOpaque(true);
        rig->root().addChild(*top);
        rig->listener("root", Takes, rig->root());
        QVERIFY(!rig->router->explain(Rig::inBox).entries.empty());
        rig->press();
        top->remove();
        rig->release();
        QCOMPARE(rig->heard(), "root down, root up");
    }

    void nodeRefusesToEncloseItself()
    {
        Node &outer = rig->node("outer");
        Node &inner = rig->node("inner", Rig::box, &outer);
        expectWarning("own ancestor");
        inner.addChild(outer);
        QCOMPARE(outer.parent(), &rig->root());
    }

    void multiplexerRefusesACycle()
    {
        Multiplexer outer;
        Multiplexer inner;
        outer.add(inner);
        expectWarning("itself");
        inner.add(outer);
        QVERIFY(inner.processors().empty());
    }

    void endlessNestedInputIsRefusedAndEveryPressEnds()
    {
        int presses = 0;
        rig->actor("actor", Takes).on("down", [&] { rig->press(Rig::inBox, ++presses); });
        expectWarning("32 deep is refused");
        rig->press();
        QCOMPARE(presses, Router::maximumNesting);
        rig->router->cancelAll();
        QCOMPARE(rig->log.filter("cancel").size(), presses);
    }

    void aPressThatEndsBeforeAnybodyHasHeardOfItIsDropped()
    {
        auto &actor = rig->actor("actor", Takes);
        rig->press();
        actor.on("cancel", [&] { rig->release(); });
        rig->press();
        QCOMPARE(rig->heard(), "actor down, actor cancel System");
        QVERIFY(rig->router->touches().isEmpty());
    }

    void pressingAgainFromEveryCancelComesToAnEnd()
    {
        auto &actor = rig->actor("actor", Takes);
        actor.on("cancel", [&] { rig->press(); });
        rig->press();
        rig->router->cancelTouches();
        rig->press();
        rig->release();
        QCOMPARE(rig->log.filter("down").size(),
                 rig->log.filter("cancel").size() + rig->log.filter("up").size());
    }

    void destroyingTheRouterCancelsWhatIsHeld()
    {
        rig->actor("actor", Takes);
        rig->press();
        rig->router.reset();
        QCOMPARE(rig->heard(), "actor down, actor cancel Removed");
    }
};

TOUCHSTAGE_APPLESS_SUITE(Limits)
#include "tst_limits.moc"
