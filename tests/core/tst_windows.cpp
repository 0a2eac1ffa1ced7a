#include "rig.h"

namespace {

class Dialog : public Window
{
public:
    using Window::Window;
    int outsideTaps = 0;

private:
    void tappedOutside() override { ++outsideTaps; }
};

} // namespace

/// What the recorded windows leave out: transforms, nesting, limits and outside taps.
class Windows : public RigTest
{
    Q_OBJECT

    static constexpr QRectF square{200, 200, 200, 200};

    void drag(QPointF from, QPointF to)
    {
        rig->press(from);
        rig->move(to);
        rig->release(to);
    }

    Dialog &dialog()
    {
        auto &dialog = rig->make<Dialog>("dialog", square);
        rig->root().addChild(dialog);
        dialog.setModal(true);
        return dialog;
    }

private slots:
    void windowInATransformedParentFollowsTheFinger()
    {
        Node &parent = rig->area({100, 0, 600, 600});
        parent.setRotation(90);
        parent.setScale(0.5);
        Window &window = rig->window("window", square, &parent);
        const QPointF grab = window.stageTransform().map(QPointF(100, 10));
        drag(grab, grab + QPointF(30, 40));
        QCOMPARE(window.stageTransform().map(QPointF(100, 10)), grab + QPointF(30, 40));
    }

    void rotatedWindowResizesAlongItsOwnAxis()
    {
        Window &window = rig->window("window", square);
        window.options.resizable = true;
        window.setRotation(90);
        drag({300, 399}, {300, 449});
        QCOMPARE(window.geometry().size(), QSizeF(250, 200));
        QCOMPARE(window.stageTransform().mapRect(QRectF(0, 0, 250, 200)),
                 QRectF(200, 200, 200, 250));
    }

    void scaledWindowIsKeptWithinTheStageByWhatIsPainted()
    {
        Window &window = rig->window("window", square);
        window.setScale(2);
        drag({300, 110}, {-500, 110});
        QCOMPARE(window.geometry().topLeft(), QPointF(100, 200));
    }

    void titleBarOfATallWindowStaysOnTheStage()
    {
        Window &window = rig->window("window", {200, -100, 200, 700});
        QCOMPARE(window.offsetIntoStage(), QPointF(0, 100));
    }

    void narrowWindowGrabsOnlyTheNearerSide()
    {
        Window &window = rig->window("window", {0, 0, 50, 150});
        window.options.resizable = true;
        QCOMPARE(window.edgesAt({22, 148}), Qt::LeftEdge | Qt::BottomEdge);
        QCOMPARE(window.edgesAt({28, 148}), Qt::RightEdge | Qt::BottomEdge);
    }

    void pressRaisesEveryWindowAroundItsTarget()
    {
        Window &outer = rig->window("outer", square);
        Window &inner = rig->window("inner", {0, 50, 100, 100}, &outer);
        rig->window("sibling", {80, 50, 100, 100}, &outer);
        rig->window("other", Rig::box);
        rig->press({210, 300});
        QCOMPARE(outer.children().back(), &inner);
        QCOMPARE(rig->root().children().back(), &outer);
    }

    void canceledDragLeavesTheWindowFreeToMoveAgain()
    {
        Window &window = rig->window("window", square);
        rig->press({300, 210}, 1);
        rig->router->cancelTouches();
        rig->move({350, 210}, 1);
        QCOMPARE(window.geometry(), square);
        drag({300, 210}, {310, 220});
        QCOMPARE(window.geometry(), square.translated(10, 10));
    }

    void modalRaisedByToFrontBecomesTheTopOne()
    {
        Window &first = rig->modal("first");
        Window &second = rig->modal("second");
        QCOMPARE(rig->scene().topModal(), &second);
        first.toFront();
        QCOMPARE(rig->scene().topModal(), &first);
    }

    void blockedWindowRisesOnlyToItsModal()
    {
        Window &blocked = rig->window("blocked", square);
        Node &other = rig->node("other");
        Window &modal = rig->modal();
        blocked.toFront();
        QCOMPARE(rig->root().children(), (std::vector<Node *>{&other, &blocked, &modal}));
    }

    void outsideTapIsPressedAndReleasedOutside()
    {
        const Dialog &modal = dialog();
        drag(Rig::inBox, square.center());
        drag(square.center(), Rig::inBox);
        rig->press();
        rig->router->cancel({0});
        QCOMPARE(modal.outsideTaps, 0);
        rig->press();
        QCOMPARE(modal.outsideTaps, 0);
        rig->release();
        QCOMPARE(modal.outsideTaps, 1);
    }

    void tapOnSomethingAboveIsNoOutsideTap()
    {
        const Dialog &modal = dialog();
        rig->actor("toast", Takes);
        drag(Rig::inBox, Rig::inBox);
        QCOMPARE(modal.outsideTaps, 0);
    }

    void modalKeepsItsHoldOnAPressThatItsChildTook()
    {
        Dialog &modal = dialog();
        Node &child = *rig->actor("child", Takes, Rig::box, &modal).node();
        rig->press({250, 250});
        modal.setModal(false);
        child.remove();
        QVERIFY(rig->move());
    }

    void fingerFromBeforeTheModalIsNoOutsideTap()
    {
        rig->press();
        const Dialog &modal = dialog();
        rig->release();
        QCOMPARE(modal.outsideTaps, 0);
    }
};

TOUCHSTAGE_APPLESS_SUITE(Windows)
#include "tst_windows.moc"
