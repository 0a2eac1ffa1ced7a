#include "rig.h"

/// The seven steps, covers, processors and guards.
class RouteOfAPress : public RigTest
{
    Q_OBJECT

    /// A receiver at each of steps 1 to 6 but 5, of which only the named one takes a press.
    void fillSteps(const QString &taker = {})
    {
        const auto answer = [&](const char *name) { return taker == name ? Takes : Declines; };
        rig->after(answer("after"));
        rig->layer("late", answer("late"), 0);
        rig->actor("actor", answer("actor"));
        rig->layer("early", answer("early"), -1);
        rig->before(answer("before"));
    }

    bool pressAt(qint64 time, QPointF point = Rig::inBox)
    {
        return rig->router->press({{0, point, time}});
    }

    void tapGuardingTheNext()
    {
        pressAt(1000);
        rig->hosted().guardDoubleTap(0, 400);
        rig->router->release({{0, Rig::inBox, 1010}});
        rig->heard();
    }

private slots:
    void endsAtItsTaker_data()
    {
        QTest::addColumn<QString>("pressed");
        QTest::addColumn<QString>("released");
        QTest::newRow("before") << "before down"
                                << "before up";
        QTest::newRow("early") << "before down, early down"
                               << "before up, early up";
        QTest::newRow("actor") << "before down, early down, actor down"
                               << "before up, actor up";
        QTest::newRow("late") << "before down, early down, actor down, late down"
                              << "before up, late up";
        QTest::newRow("after") << "before down, early down, actor down, late down, after down"
                               << "before up, after up";
    }
    void endsAtItsTaker()
    {
        fillSteps(QTest::currentDataTag());
        QVERIFY(rig->press());
        QTEST(rig->heard(), "pressed");
        QVERIFY(rig->release());
        QTEST(rig->heard(), "released");
    }

    void passesBehindTheStageWhenNobodyTakesIt()
    {
        fillSteps();
        QVERIFY(!rig->press());
        QCOMPARE(rig->hosted().progress(0), Progress::Passed);
        rig->heard();
        QVERIFY(!rig->move());
        QCOMPARE(rig->heard(), "before drag, after drag");
    }

    void endsAtAnAllAtOnceLayer()
    {
        rig->allAtOnce("all").setPriority(-100);
        fillSteps();
        QVERIFY(rig->press());
        QCOMPARE(rig->heard(), "before down, early down, actor down, late down, all down");
    }

    void eachFingerTakesItsOwnRoute()
    {
        rig->actor("actor", Takes);
        rig->allAtOnce("all");
        rig->router->press({{2, {300, 300}}, {1, Rig::inBox}, {0, {200, 200}}});
        QCOMPARE(rig->heard(), "actor down 1, all down 0 2");
        rig->router->move({{1, {300, 300}}, {2, Rig::inBox}});
        QCOMPARE(rig->heard(), "actor drag 1, all drag 2");
    }

    void movesGoToHoldersInTheOrderOfTheSteps()
    {
        rig->allAtOnce("all");
        auto &late = rig->layer("late", Takes, 1);
        late.setSwallowsTouches(false);
        rig->actor("watcher", Declines).inspect = [](Event &event) { event.watch(); };
        rig->layer("early", Takes, -1).setSwallowsTouches(false);
        rig->before();
        rig->press();
        rig->heard();
        rig->move();
        QCOMPARE(rig->heard(), "before drag, early drag, watcher drag, late drag, all drag");
        late.setPriority(-2);
        rig->release();
        QCOMPARE(rig->heard(), "before up, late up, early up, watcher up, all up");
    }

    void stopAloneDoesNotEndTheRoute()
    {
        rig->listener("root", Takes, rig->root());
        rig->actor("actor", Declines).inspect = [](Event &event) { event.stop(); };
        rig->layer("late", Takes);
        rig->press();
        QCOMPARE(rig->heard(), "actor down, late down");
    }

    void touchesCarryTheirStartAndDelta()
    {
        auto &layer = rig->layer("layer", Takes);
        rig->press({10, 20});
        rig->move({15, 20});
        rig->move({18, 30});
        QCOMPARE(layer.last.start, QPointF(10, 20));
        QCOMPARE(layer.last.delta, QPointF(3, 10));
    }

    void layerHearsOnlyPressesThatBeginInItsArea()
    {
        rig->layer("layer", Takes, 0, &rig->area(Rig::box));
        QVERIFY(!rig->press({200, 200}, 1));
        rig->press();
        rig->move({200, 200});
        QCOMPARE(rig->heard(), "layer down, layer drag");
    }

    void layerIsClippedByItsAncestors()
    {
        Node &frame = rig->area({0, 0, 20, 20});
        frame.setClips(true);
        rig->layer("layer", Takes, 0, &rig->area(Rig::box, &frame));
        QVERIFY(!rig->press());
        QVERIFY(rig->press({10, 10}, 1));
    }

    void modalSkipsEverythingBeneathItWhateverItsPriority()
    {
        fillSteps();
        rig->layer("greedy", Takes, -1000, &rig->area());
        rig->allAtOnce("all");
        rig->listener("root", Declines, rig->root());
        rig->modal();
        QVERIFY(rig->press());
        QCOMPARE(rig->heard(), "before down, root down");
    }

    void layersInsideAndAboveAModalWork()
    {
        Window &modal = rig->modal("modal", Rig::box);
        rig->layer("inside", Declines, 1, &rig->area(Rig::box, &modal));
        rig->area().addChild(modal);
        rig->allAtOnce("above", &rig->area());
        rig->press();
        QCOMPARE(rig->heard(), "inside down, above down");
    }

    void modalCancelsOnlyWhatItCovers()
    {
        rig->before();
        rig->layer("beneath", Takes, -2).setSwallowsTouches(false);
        Window &dialog = rig->window("dialog", Rig::elsewhere);
        rig->actor("above", Takes);
        rig->press();
        rig->heard();
        dialog.setModal(true);
        QCOMPARE(rig->heard(), "beneath cancel ModalOpened");
        rig->release();
        QCOMPARE(rig->heard(), "before up, above up");
    }

    void modalThatIsNotShownBlocksNothing()
    {
        rig->actor("actor", Takes);
        Node &group = rig->area();
        group.addChild(rig->modal());
        group.setVisible(false);
        QCOMPARE(rig->scene().topModal(), nullptr);
        rig->press();
        QCOMPARE(rig->heard(), "actor down");
    }

    void opaqueNodeCoversOnlyWhereItIs()
    {
        rig->layer("beneath", Declines, -1, &rig->area());
        rig->after();
        rig->node("panel").setOpaque(true);
        rig->layer("above", Declines, 5, &rig->area());
        QVERIFY(rig->press());
        QVERIFY(rig->hover());
        QVERIFY(rig->scroll());
        QCOMPARE(rig->heard(), "above down");
        QVERIFY(!rig->press({200, 200}, 1));
        QCOMPARE(rig->heard(), "beneath down 1, above down 1, after down 1");
    }

    void opaqueNodeCoversUnderAHigherHit()
    {
        rig->layer("beneath", Takes);
        rig->node("panel").setOpaque(true);
        rig->actor("label", Declines);
        rig->press();
        QCOMPARE(rig->heard(), "label down");
    }

    void untouchableOpaqueNodeStillCovers()
    {
        rig->actor("beneath", Takes);
        Node &panel = rig->node("panel");
        panel.setOpaque(true);
        panel.setTouchable(Touchable::ChildrenOnly);
        rig->press();
        rig->hover();
        rig->scroll();
        QCOMPARE(rig->heard(), "");
    }

    void processorThatHandlesAMoveHidesItFromNoHolder()
    {
        auto &before = rig->before();
        rig->actor("actor", Takes);
        rig->press();
        rig->heard();
        before.answer = Takes;
        rig->move();
        QCOMPARE(rig->heard(), "before drag, actor drag");
    }

    void nestedMultiplexersRunInOrder()
    {
        Multiplexer &outer = rig->router->beforeStage();
        auto &inner = rig->make<Multiplexer>("inner");
        rig->processor("a", Declines, outer);
        outer.add(inner);
        rig->processor("d", Takes, outer);
        rig->processor("b", Declines, inner);
        rig->processor("c", Takes, inner);
        rig->press();
        rig->release();
        QCOMPARE(rig->heard(), "a down, b down, c down, a up, b up, c up");
    }

    void removingAMultiplexerCancelsWhatItsProcessorsHold()
    {
        auto &inner = rig->make<Multiplexer>("inner");
        rig->router->beforeStage().add(inner);
        rig->processor("a", Takes, inner);
        rig->press();
        rig->router->beforeStage().remove(inner);
        rig->release();
        QCOMPARE(rig->heard(), "a down, a cancel Removed");
    }

    void disabledMultiplexerIsSkippedWhole()
    {
        auto &inner = rig->make<Multiplexer>("inner");
        rig->router->beforeStage().add(inner);
        rig->processor("a", Takes, inner);
        inner.setEnabled(false);
        QVERIFY(!rig->press());
        QCOMPARE(rig->heard(), "");
    }

    void multiplexerWorksWithoutARouter()
    {
        Multiplexer multiplexer;
        rig->processor("b", Takes, multiplexer);
        rig->processor("c", Takes, multiplexer);
        multiplexer.insert(0, rig->processor("a", Declines, multiplexer));
        Event event(EventType::Scrolled);
        multiplexer.hear(event);
        QVERIFY(event.isHandled());
        QCOMPARE(rig->heard(), "a scroll, b scroll");
    }

    void guardDropsPressesBeneathItsLine()
    {
        fillSteps();
        rig->hosted().setGuardLine(&rig->area());
        rig->actor("stop", Takes, Rig::elsewhere);
        rig->hosted().setGuarded(true);
        QVERIFY(rig->press());
        QCOMPARE(rig->heard(), "before down");
        rig->press(Rig::elsewhere.center(), 1);
        QCOMPARE(rig->heard(), "before down 1, stop down 1");
        rig->hosted().setGuarded(false);
        QVERIFY(!rig->press(Rig::inBox, 2));
    }

    void guardLineOutsideTheSceneOpensNoWayUnderAModal()
    {
        rig->layer("world", Takes, 0, &rig->area());
        rig->modal();
        Node line;
        rig->hosted().setGuardLine(&line);
        rig->hosted().setGuarded(true);
        rig->press();
        QCOMPARE(rig->heard(), "");
    }

    void doubleTapGuard_data()
    {
        QTest::addColumn<int>("time");
        QTest::addColumn<QPointF>("point");
        QTest::addColumn<QString>("heard");
        QTest::newRow("drops a second tap") << 1200 << QPointF(80, 50) << "";
        QTest::newRow("lets a late one by") << 1500 << QPointF(50, 50) << "actor down";
        QTest::newRow("lets a far one by") << 1200 << QPointF(95, 50) << "actor down";
    }
    void doubleTapGuard()
    {
        QFETCH(int, time);
        QFETCH(QPointF, point);
        rig->actor("actor", Takes);
        tapGuardingTheNext();
        pressAt(time, point);
        QTEST(rig->heard(), "heard");
    }

    void doubleTapGuardDropsOnlyOnePress()
    {
        rig->actor("actor", Takes);
        tapGuardingTheNext();
        pressAt(1100);
        rig->release();
        pressAt(1200);
        QCOMPARE(rig->heard(), "actor down");
    }

    void aHolderOfTwoFingersFollowsTheSceneOnce()
    {
        struct Follower : ListenerSpy
        {
            using ListenerSpy::ListenerSpy;
            void followScene() override { ++calls; }
            int calls = 0;
        };
        auto &follower = rig->make<Follower>("follower", *rig, "follower", Takes);
        rig->node("actor").addListener(follower);
        QVERIFY(rig->press(Rig::inBox, 0) && rig->press(Rig::inBox, 1));
        rig->router->refreshPresses();
        QCOMPARE(follower.calls, 1);
    }
};

TOUCHSTAGE_APPLESS_SUITE(RouteOfAPress)
#include "tst_route.moc"
