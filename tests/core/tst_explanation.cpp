#include "rig.h"

/// explain(), and the observers of real presses and cancels.
class Explanations : public RigTest
{
    Q_OBJECT

    QString explain(const std::vector<Foreign *> &foreign = {})
    {
        return rig->describe(rig->hosted().explain(Rig::inBox, foreign));
    }

    void observeRoutes()
    {
        m_routes.clear();
        rig->router->setRouteObserver([this](const Route &route) {
            m_routes << rig->describe(route) + " -> " + rig->nameOf(route.takenBy);
        });
    }

    QStringList m_routes;

private slots:
    void listsCandidatesInOrderAndRunsNoCallback()
    {
        rig->after();
        rig->allAtOnce("all");
        rig->layer("late", Takes);
        rig->actor("actor", Takes);
        rig->layer("early", Takes, -1);
        rig->before();
        QCOMPARE(explain(), "1 before candidate, 2 early candidate, 3 actor candidate, "
                            "4 late candidate, 5 all candidate, 6 after candidate");
        QCOMPARE(rig->heard(), "");
        QVERIFY(rig->router->touches().isEmpty());
    }

    void namesWhatAModalBlocks()
    {
        rig->after();
        rig->layer("early", Takes, -1);
        rig->actor("actor", Takes);
        Window &modal = rig->modal();
        QCOMPARE(explain(), "2 early blockedByModal, 3 modal candidate, 3 actor blockedByModal, "
                            "6 after blockedByModal");
        QCOMPARE(rig->router->explain(Rig::inBox).modal.get(), &modal);
    }

    void namesWhatAnOpaqueNodeCovers()
    {
        rig->layer("late", Takes);
        rig->actor("actor", Takes);
        rig->node("panel").setOpaque(true);
        QCOMPARE(explain(), "3 panel candidate, 3 actor coveredByOpaque, 4 late coveredByOpaque");
    }

    void namesCoveredDisabledAndClippedNodes()
    {
        rig->node("lower");
        rig->node("upper");
        rig->node("off").setTouchable(Touchable::Disabled);
        Node &frame = rig->node("frame", {0, 0, 10, 10});
        frame.setClips(true);
        rig->node("cut", Rig::box, &frame);
        rig->node("hidden").setVisible(false);
        QCOMPARE(explain(), "3 cut clipped, 3 off disabled, 3 upper candidate, 3 lower covered");
    }

    void foreseesThatAPressRaisesAWindowOverALayer()
    {
        rig->window("window", Rig::box).setOpaque(true);
        rig->layer("layer", Takes, 0, &rig->area());
        QCOMPARE(explain(), "3 window candidate, 4 layer coveredByOpaque");
        rig->press();
        QCOMPARE(rig->heard(), "");
    }

    void listsAWindowAfterItsContent()
    {
        rig->actor("button", Takes, Rig::box, &rig->window("window", Rig::box));
        QCOMPARE(explain(), "3 button candidate, 3 window candidate");
    }

    void placesForeignThingsAmongTheNodes()
    {
        Foreign &behind = rig->foreign("behind", rig->area());
        behind.step = Step::BehindStage;
        Foreign &lower = rig->foreign("lower", rig->area());
        rig->node("actor");
        Foreign &upper = rig->foreign("upper", rig->area());
        upper.state = Verdict::Disabled;
        rig->layer("late", Takes);
        QCOMPARE(explain({&upper, &lower, &behind}),
                 "3 upper disabled, 3 actor candidate, 3 lower candidate, 4 late candidate, "
                 "7 behind candidate");
    }

    void realRouteSaysWhoDeclinedWhoTookAndWhoWasPassedOver()
    {
        rig->layer("early", Declines, -1);
        rig->actor("actor", Takes);
        rig->layer("late", Takes);
        observeRoutes();
        rig->press();
        rig->release();
        QCOMPARE(m_routes, {"2 early declined, 3 actor took, 4 late covered -> actor"});
    }

    void realRouteIsReportedForEachFinger()
    {
        rig->actor("actor", Takes);
        observeRoutes();
        rig->router->press({{0, Rig::inBox}, {1, {300, 300}}});
        QCOMPARE(m_routes, QStringList({"3 actor took -> actor", " -> nothing"}));
    }

    void realRouteNamesAForeignTaker()
    {
        rig->actor("actor", Takes);
        Foreign &lower = rig->foreign("lower", rig->area());
        Foreign &upper = rig->foreign("upper", rig->area());
        observeRoutes();
        rig->startOver({&upper, &lower});
        rig->hosted().reach({0}, lower);
        QCOMPARE(m_routes, {});
        rig->hosted().takenByForeign(0, lower);
        rig->hosted().conclude({0});
        QCOMPARE(m_routes, {"3 upper declined, 3 lower took, 3 actor covered -> lower"});
    }

    void realRouteNamesAGuard()
    {
        rig->actor("actor", Takes);
        rig->hosted().setGuarded(true);
        observeRoutes();
        rig->press();
        QCOMPARE(m_routes, {"3 actor guarded -> nothing"});
    }

    void realRouteLeavesOutWhatWasDestroyedOnTheWay()
    {
        auto &layer = rig->layer("layer", Takes);
        layer.on("down", [&] { rig->destroy(layer); });
        observeRoutes();
        rig->press();
        QCOMPARE(m_routes, {" -> nothing"});
    }

    void cancelIsObservedJustBeforeItIsHeard()
    {
        rig->actor("actor", Takes);
        rig->router->setCancelObserver([&](const Receiver &holder, const Touch &touch) {
            rig->log << "observed " + rig->nameOf(&holder) + ' ' + nameOf(touch.cancelReason);
        });
        rig->press();
        rig->modal();
        QCOMPARE(rig->heard(), "actor down, observed actor ModalOpened, actor cancel ModalOpened");
    }

    void fingersAndTheirHoldersCanBeListed()
    {
        auto &actor = rig->actor("actor", Takes);
        rig->press(Rig::inBox, 7);
        rig->move({70, 80}, 7);
        QCOMPARE(rig->router->touches().size(), 1);
        QCOMPARE(rig->router->touches()[0].position, QPointF(70, 80));
        QCOMPARE(rig->router->holders(7), std::vector<Receiver *>{&actor});
        QVERIFY(rig->router->holders(0).empty());
    }
};

TOUCHSTAGE_APPLESS_SUITE(Explanations)
#include "tst_explanation.moc"
