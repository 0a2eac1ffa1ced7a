// Scenarios that need the window system: activation, repeating keys, real timing, the cursor.
#include "screen.h"

#include <QCursor>

using namespace touchstage::test;

class PlatformTest : public QObject
{
    Q_OBJECT

private slots:
    void awayWithTwoFingersDown();
    void keyHeldIntoADialog();
    void aHeldKeyAnswersNoMessageBox();
    void aDoubleClickOnOkPressesNothingElse();
    void theCursorShowsWhatAPressWouldResize();
};

void PlatformTest::awayWithTwoFingersDown()
{
    Screen screen(R"(Stage {
        Repeater { model: 2
        Actor { x: 200 * index; width: 100; height: 100
            ClickListener { onClicked: log.say("clicked " + index)
                onCanceled: e => log.say(e.cancelReason === Stage.System ? "system" : "other") } } }
    })");
    const QList<Rig::Finger> fingers{{1, {50, 50}}, {2, {250, 50}}};
    screen.rig().touch(QEventPoint::State::Pressed, fingers);
    {
        const Rig other(Screen::hardware(), QSize(100, 100));
        QTRY_VERIFY(!screen.rig().window().isActive());
        QCOMPARE(screen.heard(), Lines({"system", "system"}));
    }
    screen.rig().window().requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(&screen.rig().window()));
    for (const Rig::Finger &finger : fingers) {
        screen.rig().touch(QEventPoint::State::Pressed, {finger});
        screen.rig().touch(QEventPoint::State::Released, {finger});
    }
    QCOMPARE(screen.heard(), Lines({"clicked 0", "clicked 1"}));
}

void PlatformTest::keyHeldIntoADialog()
{
    Screen screen(R"(Stage {
        StageDialog { id: dialog }
        Actor { focus: true
            InputListener { onKeyDown: e => { e.handle(); log.say("down") }; onKeyUp: log.say("up") } }
    })");
    screen.rig().key(QEvent::KeyPress, Qt::Key_Left);
    screen.run("dialog.open()");
    for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress})
        screen.rig().key(type, Qt::Key_Left, {}, {}, Rig::Stroke::AutoRepeat);
    screen.rig().key(QEvent::KeyRelease, Qt::Key_Left);
    QCOMPARE(screen.heard(), Lines({"down", "up"}));
}

void PlatformTest::aHeldKeyAnswersNoMessageBox()
{
    Screen screen(R"(Stage {
        Item { focus: true; Keys.onReturnPressed: box.open() }
        StageMessageBox { id: box; onOpened: log.say("opened"); onClosed: log.say("closed") }
    })");
    for (const char *heard : {"opened", "closed"}) {
        screen.rig().key(QEvent::KeyPress, Qt::Key_Return);
        screen.rig().key(QEvent::KeyPress, Qt::Key_Return, {}, {}, Rig::Stroke::AutoRepeat);
        screen.rig().key(QEvent::KeyRelease, Qt::Key_Return);
        QCOMPARE(screen.heard(), Lines({heard}));
    }
}

void PlatformTest::aDoubleClickOnOkPressesNothingElse()
{
    Screen screen(R"(Stage {
        MouseArea { anchors.fill: parent; onPressed: log.say("page"); onDoubleClicked: log.say("page") }
        StageDialog { id: dialog; onAccepted: log.say("accepted"); Button { onClicked: dialog.accept() } }
    })");
    screen.run("dialog.open()");
    const auto click = [&screen] {
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
            screen.rig().mouse(type, {200, 150}, Qt::LeftButton);
    };
    click();
    click();
    QCOMPARE(screen.heard(), Lines({"accepted"}));
    screen.rig().pause();
    click();
    QCOMPARE(screen.heard(), Lines({"page"}));
}

void PlatformTest::theCursorShowsWhatAPressWouldResize()
{
    Screen screen(
        "Stage { StageWindow { x: 50; y: 50; width: 300; height: 200; resizable: true } }");
    const std::pair<QPointF, Qt::CursorShape> places[] = {
        {{55, 150}, Qt::SizeHorCursor},    {{200, 150}, Qt::ArrowCursor},
        {{200, 245}, Qt::SizeVerCursor},   {{55, 245}, Qt::SizeBDiagCursor},
        {{345, 245}, Qt::SizeFDiagCursor}, {{390, 290}, Qt::ArrowCursor}};
    for (const auto &[place, shape] : places) {
        screen.rig().mouse(QEvent::MouseMove, place);
        QCOMPARE(screen.rig().window().cursor().shape(), shape);
    }
}

TOUCHSTAGE_SUITE(PlatformTest)
#include "tst_platform.moc"
