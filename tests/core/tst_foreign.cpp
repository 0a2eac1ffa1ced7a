#include "rig.h"

/// A router that shares its scene with another system.
class ForeignThings : public RigTest
{
    Q_OBJECT

    Progress progress() { return rig->hosted().progress(0); }
    Foreign &button() { return rig->foreign("button", rig->area(Rig::box)); }

private slots:
    void routeWaitsForAForeignThingAboveTheHit()
    {
        rig->layer("early", Declines, -1);
        rig->layer("late", Declines);
        rig->actor("actor", Declines);
        Foreign &thing = button();
        rig->startOver({&thing});
        rig->hosted().reach({0}, thing);
        QCOMPARE(rig->heard(), "early down");
        QCOMPARE(progress(), Progress::Waiting);
        rig->hosted().finish({0});
        QCOMPARE(rig->heard(), "actor down, late down");
        QCOMPARE(progress(), Progress::Passed);
    }

    void aFingerThatIsPressedAgainInItsFirstStepBeginsAnew()
    {
        rig->layer("early", Takes, -1).setSwallowsTouches(false);
        bool isFirst = true;
        rig->before().on("down", [&] {
            if (std::exchange(isFirst, false))
                rig->startOver({});
        });
        rig->startOver({});
        QCOMPARE(rig->heard(), "before down, before cancel System, before down, early down");
    }

    void hitAboveAForeignThingHearsFirst()
    {
        Foreign &thing = button();
        rig->actor("actor", Takes);
        rig->startOver({&thing});
        QCOMPARE(rig->heard(), "actor down");
        QCOMPARE(progress(), Progress::Ended);
    }

    void hitBetweenTwoForeignThingsHearsBetweenThem()
    {
        Foreign &lower = button();
        rig->actor("actor", Declines);
        Foreign &upper = button();
        rig->startOver({&upper, &lower});
        QCOMPARE(rig->heard(), "");
        rig->hosted().reach({0}, lower);
        QCOMPARE(rig->heard(), "actor down");
        rig->hosted().finish({0});
        QCOMPARE(rig->heard(), "");
    }

    void foreignTakerEndsTheRouteButEarlierHoldersStay()
    {
        rig->layer("early", Takes, -1).setSwallowsTouches(false);
        rig->layer("late", Takes);
        rig->allAtOnce("all");
        Foreign &thing = button();
        rig->startOver({&thing});
        rig->hosted().takenByForeign(0, thing);
        rig->hosted().finish({0});
        QCOMPARE(progress(), Progress::TakenByForeign);
        rig->move();
        rig->release();
        QCOMPARE(rig->heard(), "early down, early drag, early up");
        QCOMPARE(progress(), Progress::Unknown);
    }

    void layerComesBeforeItsForeignAncestor()
    {
        rig->layer("outside", Declines, 0, &rig->area());
        Node &pageNode = rig->area();
        Foreign &page = rig->foreign("page", pageNode);
        rig->layer("inside", Declines, 5, &rig->area(Rig::box, &pageNode));
        Foreign &thing = rig->foreign("button", rig->area(Rig::box, &pageNode));
        rig->startOver({&thing, &page});
        rig->hosted().reach({0}, thing);
        QCOMPARE(rig->heard(), "");
        rig->hosted().reach({0}, page);
        QCOMPARE(rig->heard(), "inside down");
        rig->hosted().finish({0});
        QCOMPARE(rig->heard(), "outside down");
    }

    void allAtOnceLayerInsideAForeignThingGetsOneCall()
    {
        Node &pageNode = rig->area();
        Foreign &page = rig->foreign("page", pageNode);
        rig->allAtOnce("all", &rig->area(Rig::box, &pageNode));
        rig->hosted().start({{0, Rig::inBox}, {1, Rig::inBox}},
                            [&](const Touch &) { return std::vector{&page}; });
        rig->hosted().reach({0, 1}, page);
        QCOMPARE(rig->heard(), "all down 0 1");
        QCOMPARE(progress(), Progress::Ended);
    }

    void routeDoesNotWaitForAThingBeneathItsCover()
    {
        Foreign &thing = button();
        Window &modal = rig->modal();
        rig->startOver({&thing});
        rig->hosted().reach({0}, thing);
        QCOMPARE(progress(), Progress::Ended);
        QCOMPARE(rig->hosted().coverOf({1, Rig::inBox}), &modal);
    }

    void modalThatOpensWhileTheRouteWaitsStopsIt()
    {
        rig->layer("late", Takes);
        rig->after(Takes);
        rig->actor("actor", Takes);
        rig->startOver({&button()});
        rig->modal();
        rig->hosted().finish({0});
        QCOMPARE(rig->heard(), "");
        QCOMPARE(progress(), Progress::Ended);
    }

    void fingerThatIsLiftedWhileItWaitsGoesNoFurther()
    {
        rig->layer("late", Takes);
        rig->startOver({&button()});
        rig->release();
        rig->hosted().finish({0});
        QCOMPARE(rig->heard(), "");
    }

    void routeResumedFromACancelSkipsDelegatesThatWentWithIt()
    {
        auto &early = rig->layer("early", Takes, -1);
        early.setSwallowsTouches(false);
        early.on("cancel", [&] { rig->hosted().finish({0}); });
        rig->layer("late", Takes);
        rig->startOver({&button()});
        rig->router->dispatcher().clear();
        QCOMPARE(rig->heard(), "early down, early cancel Removed");
    }

    void stealingCancelsOnlyThoseWhoEndedTheRoute()
    {
        rig->before();
        rig->layer("early", Takes, -1).setSwallowsTouches(false);
        Node &actor = *rig->actor("actor", Takes).node();
        rig->press();
        rig->heard();
        QCOMPARE(rig->hosted().grip(0), &actor);
        QVERIFY(rig->hosted().isStealable(0));
        rig->hosted().steal(0);
        QCOMPARE(rig->hosted().grip(0), nullptr);
        rig->release();
        QCOMPARE(rig->heard(), "actor cancel Stolen, before up, early up");
    }

    void holderCanPreventStealing()
    {
        rig->actor("actor", Takes).holdsFast = true;
        rig->press();
        QVERIFY(!rig->hosted().isStealable(0));
    }

    void passageWaitsForTheOtherSystem()
    {
        rig->before();
        rig->after();
        Foreign &lower = button();
        rig->actor("actor", Declines);
        Foreign &upper = button();
        Event wheel(EventType::Scrolled, {0, Rig::inBox});
        Passage passage(*rig->router, wheel);
        passage.reach(upper);
        QCOMPARE(rig->heard(), "before scroll");
        passage.reach(lower);
        QCOMPARE(rig->heard(), "actor scroll");
        passage.finish();
        QCOMPARE(rig->heard(), "after scroll");
        QCOMPARE(passage.progress(), Progress::Passed);
    }

    void keyReleaseTakenByForeignStillEndsForItsTaker()
    {
        rig->scene().setKeyboardFocus(rig->actor("actor", Takes).node());
        rig->router->keyDown({Qt::Key_A});
        {
            Event release(EventType::KeyUp);
            release.key = {Qt::Key_A};
            Passage passage(*rig->router, release);
            passage.takenByForeign();
            passage.finish();
            QCOMPARE(passage.progress(), Progress::TakenByForeign);
        }
        QCOMPARE(rig->heard(), "actor keyDown, actor keyUp Stolen");
    }

    void foreignThingTakesTheHoverFromANodeBeneathIt()
    {
        rig->actor("actor", Declines);
        Foreign &thing = button();
        rig->hover();
        rig->heard();
        rig->hosted().mouseMove({0, {60, 60}}, &thing);
        QCOMPARE(rig->heard(), "actor exit");
    }
};

TOUCHSTAGE_APPLESS_SUITE(ForeignThings)
#include "tst_foreign.moc"
