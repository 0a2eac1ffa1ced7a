#include "rig.h"

/// A callback may do anything.
class Reentrancy : public RigTest
{
    Q_OBJECT

    /// One receiver of each kind, all of which hold a press in the box.
    std::map<QString, Spy *> addHolders()
    {
        std::map<QString, Spy *> spies;
        spies["before"] = &rig->before();
        auto &layer = rig->layer("layer", Takes, -1);
        layer.setSwallowsTouches(false);
        spies["layer"] = &layer;
        spies["actor"] = &rig->actor("actor", Declines);
        spies["actor"]->inspect = &Event::watch;
        spies["all"] = &rig->allAtOnce("all");
        return spies;
    }

    void addRowsForEachCallback()
    {
        QTest::addColumn<QString>("who");
        QTest::addColumn<QString>("what");
        for (const char *who : {"before", "layer", "actor", "all"}) {
            for (const char *what : {"down", "drag", "up", "cancel"})
                QTest::addRow("%s %s", who, what) << who << what;
        }
    }

    /// Plays a gesture that ends in `what`, or else in a release, for as long as there is a router.
    void play(const QString &what)
    {
        rig->press();
        if (rig->router)
            rig->move();
        if (rig->router && what == "cancel")
            rig->router->cancel({0});
        if (rig->router)
            rig->release();
    }

    qsizetype count(const QString &entry) { return rig->log.filter(entry).size(); }
    qsizetype endsOf(const QString &who) { return count(who + " up") + count(who + " cancel"); }

private slots:
    void receiverMayDestroyItself_data() { addRowsForEachCallback(); }
    void receiverMayDestroyItself()
    {
        QFETCH(QString, who);
        QFETCH(QString, what);
        const auto spies = addHolders();
        spies.at(who)->on(what, [&] { rig->destroy(*dynamic_cast<Tracked *>(spies.at(who))); });
        play(what);
        QVERIFY(rig->log.filter(who).last().startsWith(who + ' ' + what));
        for (const auto &[name, spy] : spies) {
            if (name != who)
                QCOMPARE(endsOf(name), 1);
        }
    }

    void receiverMayDestroyTheRouter_data() { addRowsForEachCallback(); }
    void receiverMayDestroyTheRouter()
    {
        QFETCH(QString, who);
        QFETCH(QString, what);
        const auto spies = addHolders();
        spies.at(who)->on(what, [&] { rig->router.reset(); });
        play(what);
        QVERIFY(!rig->router);
        for (const auto &[name, spy] : spies)
            QCOMPARE(endsOf(name), count(name + " down"));
    }

    void receiverMayReleaseItsOwnFinger_data() { addRowsForEachCallback(); }
    void receiverMayReleaseItsOwnFinger()
    {
        QFETCH(QString, who);
        QFETCH(QString, what);
        const auto spies = addHolders();
        spies.at(who)->on(what, [&] { rig->release(); });
        play(what);
        QCOMPARE(endsOf(who), 1);
        for (const auto &[name, spy] : spies)
            QCOMPARE(endsOf(name), count(name + " down"));
    }

    void listenerMayDestroyItsNode()
    {
        auto &actor = rig->actor("actor", Takes);
        actor.on("down", [&] { rig->destroy(*actor.node()); });
        rig->press();
        rig->release();
        QCOMPARE(rig->heard(), "actor down, actor cancel Removed");
    }

    void captureListenerMayDestroyTheTarget()
    {
        Node &target = *rig->actor("target", Takes).node();
        auto &capture = rig->listener("capture", Takes, rig->root(), Phase::Capture);
        capture.on("down", [&] { rig->destroy(target); });
        rig->press();
        rig->release();
        QCOMPARE(rig->heard(), "capture down, capture up");
    }

    void windowMayBeDestroyedWhileItIsDragged()
    {
        Window &window = rig->window("window", Rig::box);
        rig->listener("root", Takes, rig->root(), Phase::Capture).on("drag", [&] {
            rig->destroy(window);
        });
        rig->press({50, 10});
        rig->move();
        rig->release();
        QCOMPARE(rig->heard(), "root down, root drag, root up");
    }

    void retiredReceiverHearsItsCancelBeforeItIsDestroyed()
    {
        auto &actor = rig->actor("actor", Takes);
        actor.on("down", [&] {
            actor.retire();
            rig->destroy(actor);
        });
        rig->press();
        QCOMPARE(rig->heard(), "actor down, actor cancel Removed");
    }

    void additionsApplyFromTheNextEvent()
    {
        auto &first = rig->before();
        Node &node = rig->node("node");
        first.on("down", [&] {
            rig->layer("layer", Declines, -1);
            rig->processor("second", Declines, rig->router->beforeStage());
            first.on("down", {});
        });
        auto &actor = rig->listener("actor", Declines, node);
        actor.on("down", [&] {
            rig->listener("added", Declines, node);
            actor.on("down", {});
        });
        rig->press();
        QCOMPARE(rig->heard(), "before down, actor down");
        rig->press(Rig::inBox, 1);
        QCOMPARE(rig->heard(),
                 "before down 1, second down 1, layer down 1, actor down 1, added down 1");
    }

    void removalsApplyAtOnce()
    {
        Node &node = rig->node("node");
        auto &first = rig->listener("first", Declines, node);
        auto &second = rig->listener("second", Takes, node);
        auto &late = rig->layer("late", Takes);
        first.on("down", [&] {
            node.removeListener(second);
            late.setEnabled(false);
        });
        QVERIFY(!rig->press());
        QCOMPARE(rig->heard(), "first down");
    }

    void modalOpenedByAnEarlyStepBlocksTheLaterOnes()
    {
        rig->layer("early", Declines, -1).on("down", [&] { rig->modal(); });
        rig->actor("actor", Takes);
        rig->layer("late", Takes);
        rig->after(Takes);
        QVERIFY(rig->press());
        QCOMPARE(rig->heard(), "early down");
    }

    void pressThatClosesAModalReachesNothingBeneathIt()
    {
        rig->layer("world", Takes);
        rig->after(Takes);
        Window &modal = rig->modal();
        rig->listener("modal", Declines, modal).on("down", [&] { modal.setVisible(false); });
        QVERIFY(rig->press());
        QCOMPARE(rig->heard(), "modal down");
    }

    void nestedPressDoesNotOvertakeTheReleaseBeforeIt()
    {
        auto &first = rig->actor("first", Takes);
        rig->listener("second", Takes, *first.node());
        rig->press();
        rig->heard();
        first.on("up", [&] { rig->press(); });
        rig->release();
        QCOMPARE(rig->heard(), "first up, second up, first down, second down");
    }

    void pressThatEndedInsideACallbackGoesNoFurther()
    {
        auto &first = rig->actor("first", Takes);
        rig->listener("second", Takes, *first.node());
        first.on("down", [&] { rig->release(); });
        rig->press();
        QCOMPARE(rig->heard(), "first down, first up");
    }

    void keyPressedInsideItsOwnReleaseEndsOnce()
    {
        auto &before = rig->before();
        rig->listener("root", Takes, rig->root());
        before.on("keyUp", [&] { rig->router->keyDown({Qt::Key_A}); });
        rig->router->keyUp({Qt::Key_A});
        rig->router->cancelAll();
        QCOMPARE(rig->heard(), "before keyUp, before keyDown, root keyDown, root keyUp");
    }

    void delegatesThatGoTogetherHearNoMoveFromEachOthersCancel()
    {
        auto &first = rig->layer("first", Takes, 1);
        first.setSwallowsTouches(false);
        first.on("cancel", [&] { rig->move(); });
        rig->layer("second", Takes, 2);
        rig->press();
        rig->heard();
        rig->router->dispatcher().setEnabled(false);
        QCOMPARE(rig->heard(), "first cancel Removed, second cancel Removed");
    }

    void callbackCannotRunItsOwnRouteAgain()
    {
        rig->allAtOnce("all").on("down", [&] { rig->hosted().conclude({0}); });
        rig->press();
        QCOMPARE(rig->heard(), "all down");
    }

    void pressThatRemovesAnOpaqueNodeReachesNothingBeneathIt()
    {
        rig->layer("world", Takes, 0, &rig->area());
        auto &panel = rig->actor("panel", Declines);
        panel.node()->setOpaque(true);
        panel.on("down", [&] { panel.node()->remove(); });
        rig->press();
        QCOMPARE(rig->heard(), "panel down");
    }

    void coverThatSinksBeneathAModalUncoversNothingThere()
    {
        rig->layer("world", Takes, 0, &rig->area());
        rig->modal();
        auto &panel = rig->actor("panel", Declines);
        panel.node()->setOpaque(true);
        panel.on("down", [&] { panel.node()->toBack(); });
        rig->press();
        QCOMPARE(rig->heard(), "panel down");
    }

    void modalOpenedByOneReleaseCancelsTheOtherFinger()
    {
        rig->actor("first", Takes).on("up", [&] { rig->modal(); });
        rig->actor("second", Takes, {100, 0, 100, 100});
        const Touches both{{0, Rig::inBox}, {1, {150, 50}}};
        rig->router->press(both);
        rig->heard();
        rig->router->release(both);
        QCOMPARE(rig->heard(), "first up, second cancel 1 ModalOpened");
    }
};

TOUCHSTAGE_APPLESS_SUITE(Reentrancy)
#include "tst_reentrancy.moc"
