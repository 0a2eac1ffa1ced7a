// Stock items behave in each of our containers as they do in plain Qt.
#include "screen.h"

using namespace touchstage::test;

class ContainersTest : public QObject
{
    Q_OBJECT

    // The content fills the window.
    static QByteArray sceneWith(const QByteArray &content)
    {
        QFETCH_GLOBAL(const QByteArray, host);
        return QByteArray(host).replace("CONTENT",
                                        "Item { width: 400; height: 300; " + content + "}");
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QByteArray>("host");
        const QByteArray beneath = R"(Stage {
            Actor { width: 100; height: 100; ClickListener { onClicked: log.say("beneath") } }
        )";
        const QByteArray bare =
            "width: 400; height: 300; padding: 0; header: null; titleBarHeight: 0; CONTENT }";
        QTest::newRow("plain Qt") << QByteArray("Item { CONTENT }");
        QTest::newRow("over an Actor") << beneath + "CONTENT }";
        QTest::newRow("window") << beneath + "StageWindow {" + bare + "}";
        QTest::newRow("dialog") << beneath + "StageDialog { visible: true; " + bare + "}";
        QTest::newRow("foreground")
            << beneath + "StageDialog { visible: true } Foreground { CONTENT } }";
    }

    void aMenuWorksWhileAnotherFingerRests()
    {
        Screen screen(sceneWith(R"(
            Button { x: 300; y: 200; width: 100; height: 100 }
            Menu { id: menu; MenuItem { onTriggered: log.say("triggered"); onCanceled: log.say("canceled") } }
        )"));
        screen.press({350, 250}, 0);
        screen.run("menu.open()");
        screen.press({20, 20}, 1);
        screen.release({20, 20}, 1);
        QCOMPARE(screen.heard(), Lines({"triggered"}));
    }

    void aPinchMayBeginWithOneFinger()
    {
        Screen screen(sceneWith(R"(
            PinchHandler { target: null; onActiveChanged: log.say(active ? "began" : "ended") }
        )"));
        screen.press({180, 50}, 0);
        screen.press({220, 50}, 1);
        screen.slide({180, 50}, {50, 50}, 0);
        screen.slide({220, 50}, {350, 50}, 1);
        screen.release({50, 50}, 0);
        screen.release({350, 50}, 1);
        QCOMPARE(screen.heard(), Lines({"began", "ended"}));
    }

    void aMouseAreaHoldsTwoButtons()
    {
        Screen screen(sceneWith(R"(MouseArea {
            anchors.fill: parent; acceptedButtons: Qt.LeftButton | Qt.RightButton
            onReleased: mouse => log.say("released " + mouse.button)
            onCanceled: log.say("canceled")
        })"));
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton})
                screen.rig().mouse(type, {50, 50}, button);
        }
        QCOMPARE(screen.heard().value(0), "released 1");
    }

    void aMouseAreaKeepsItsButtonWhenAnotherGoesDown()
    {
        Screen screen(sceneWith(R"(MouseArea {
            anchors.fill: parent; onClicked: log.say("clicked"); onCanceled: log.say("canceled")
        })"));
        screen.down(Device::Mouse, {50, 50});
        screen.rig().mouse(QEvent::MouseButtonPress, {50, 50}, Qt::RightButton);
        screen.up(Device::Mouse, {50, 50});
        screen.rig().mouse(QEvent::MouseButtonRelease, {50, 50}, Qt::RightButton);
        QCOMPARE(screen.heard(), Lines({"clicked"}));
    }

    void aMouseAreaPassesAClickOn_data() { Screen::addDevices(); }

    void aMouseAreaPassesAClickOn()
    {
        QFETCH(const Device, device);
        Screen screen(sceneWith(R"(
            MouseArea { anchors.fill: parent; onClicked: log.say("lower") }
            MouseArea { anchors.fill: parent; propagateComposedEvents: true; onClicked: mouse => mouse.accepted = false }
        )"));
        screen.tap({50, 50}, device);
        QCOMPARE(screen.heard(), Lines({"lower"}));
    }

    void aSwipeActionIsClicked_data() { Screen::addDevices(); }

    void aSwipeActionIsClicked()
    {
        QFETCH(const Device, device);
        Screen screen(sceneWith(R"(SwipeDelegate {
            id: row; width: 300; height: 60; swipe.transition: null
            swipe.right: Button {
                anchors.right: parent.right; width: 100; height: 60
                onClicked: log.say("clicked"); onCanceled: log.say("canceled")
            }
        })"));
        screen.run("row.swipe.open(SwipeDelegate.Right)");
        // Qt 6.4 gives the action no owner.
        screen.run("row.swipe.rightItem").value<QObject *>()->setParent(screen.root());
        screen.tap({250, 30}, device);
        QCOMPARE(screen.heard(), Lines({"clicked"}));
    }
};

TOUCHSTAGE_SUITE(ContainersTest)
#include "tst_containers.moc"
