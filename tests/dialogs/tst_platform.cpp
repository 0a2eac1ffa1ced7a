// Scenarios that need the window system: activation, repeating keys, real timing, the cursor.
#include "qmlscene.h"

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

private:
    Hardware m_hardware;
};

void PlatformTest::awayWithTwoFingersDown()
{
    QmlScene scene(m_hardware, R"(Repeater { model: 2
        Actor { x: 200 * index; width: 100; height: 100
            ClickListener { onClicked: note("clicked " + index)
                onCanceled: e => note(e.cancelReason === Stage.System ? "system" : "other") } } })");
    const QList<Rig::Finger> fingers{{1, {50, 50}}, {2, {250, 50}}};
    scene.rig.touch(QEventPoint::State::Pressed, fingers);
    {
        const Rig other(m_hardware, QSize(100, 100));
        QTRY_VERIFY(!scene.rig.window().isActive());
        QCOMPARE(scene.heard(), "system, system");
    }
    scene.rig.window().requestActivate();
    QVERIFY(QTest::qWaitForWindowActive(&scene.rig.window()));
    for (const Rig::Finger &finger : fingers) {
        scene.rig.touch(QEventPoint::State::Pressed, {finger});
        scene.rig.touch(QEventPoint::State::Released, {finger});
    }
    QCOMPARE(scene.heard(), "clicked 0, clicked 1");
}

void PlatformTest::keyHeldIntoADialog()
{
    QmlScene scene(m_hardware, R"(StageDialog { id: dialog }
        Actor { focus: true
            InputListener { onKeyDown: e => { e.handle(); note("down") }; onKeyUp: note("up") } })");
    scene.rig.key(QEvent::KeyPress, Qt::Key_Left);
    scene.run("dialog.open()");
    for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress})
        scene.rig.key(type, Qt::Key_Left, {}, {}, Rig::Stroke::AutoRepeat);
    scene.rig.key(QEvent::KeyRelease, Qt::Key_Left);
    QCOMPARE(scene.heard(), "down, up");
}

void PlatformTest::aHeldKeyAnswersNoMessageBox()
{
    QmlScene scene(m_hardware, R"(Item { focus: true; Keys.onReturnPressed: box.open() }
        StageMessageBox { id: box; onOpened: note("opened"); onClosed: note("closed") })");
    for (const char *heard : {"opened", "closed"}) {
        scene.rig.key(QEvent::KeyPress, Qt::Key_Return);
        scene.rig.key(QEvent::KeyPress, Qt::Key_Return, {}, {}, Rig::Stroke::AutoRepeat);
        scene.rig.key(QEvent::KeyRelease, Qt::Key_Return);
        QCOMPARE(scene.heard(), heard);
    }
}

void PlatformTest::aDoubleClickOnOkPressesNothingElse()
{
    QmlScene scene(m_hardware, R"(
        MouseArea { anchors.fill: parent; onPressed: note("page"); onDoubleClicked: note("page") }
        StageDialog { id: dialog; onAccepted: note("accepted"); Button { onClicked: dialog.accept() } })");
    scene.run("dialog.open()");
    const auto click = [&scene] {
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
            scene.rig.mouse(type, {400, 300}, Qt::LeftButton);
    };
    click();
    click();
    QCOMPARE(scene.heard(), "accepted");
    scene.rig.pause();
    click();
    QCOMPARE(scene.heard(), "page");
}

void PlatformTest::theCursorShowsWhatAPressWouldResize()
{
    QmlScene scene(m_hardware,
                   "StageWindow { x: 100; y: 100; width: 300; height: 200; resizable: true }");
    const std::pair<QPointF, Qt::CursorShape> places[] = {
        {{105, 200}, Qt::SizeHorCursor},   {{250, 200}, Qt::ArrowCursor},
        {{250, 295}, Qt::SizeVerCursor},   {{105, 295}, Qt::SizeBDiagCursor},
        {{395, 295}, Qt::SizeFDiagCursor}, {{600, 500}, Qt::ArrowCursor}};
    for (const auto &[place, shape] : places) {
        scene.rig.mouse(QEvent::MouseMove, place);
        QCOMPARE(scene.rig.window().cursor().shape(), shape);
    }
}

QTEST_MAIN(PlatformTest)
#include "tst_platform.moc"
