#include "screen.h"

using namespace touchstage::test;

// Stock items that would stay pressed or dragging after the last finger has gone.
class StuckTest : public QObject
{
    Q_OBJECT

    static QByteArray pointArea(const QByteArray &content)
    {
        return R"(MultiPointTouchArea {
            width: 200; height: 300; mouseEnabled: false; maximumTouchPoints: 1
            touchPoints: TouchPoint { id: point; onPressedChanged: log.say(pressed ? "pressed" : "let go") }
        )" + content
               + "}";
    }

private slots:
    void aFlickableThatOutlastedAnotherFingerStops()
    {
        Screen screen(R"(Stage {
            Flickable { id: list; anchors.fill: parent; contentHeight: 2000 }
            StageDialog { id: dialog }
        })");
        screen.rig().touch(State::Pressed, {{0, {100, 250}}, {1, {200, 250}}});
        screen.release({100, 250}, 0);
        screen.slide({200, 250}, {200, 100}, 1);
        QVERIFY(screen.run("list.dragging").toBool());
        screen.run("dialog.open()");
        QVERIFY(!screen.run("list.dragging || list.moving").toBool());
    }

    void aButtonThatIsReleasedAlongWithTheOpenerIsCanceled()
    {
        Screen screen(R"(Stage {
            component Key: Button {
                width: 100; height: 100; focusPolicy: Qt.NoFocus
                onClicked: { log.say("clicked"); dialog.open() }
                onCanceled: log.say("canceled")
            }
            Key { id: first }
            Key { id: second; x: 200 }
            StageDialog { id: dialog }
        })");
        screen.press({50, 50}, 0);
        screen.press({250, 50}, 1);
        screen.press({250, 250}, 2);
        screen.rig().touch(State::Released, {{0, {50, 50}}, {1, {250, 50}}});
        QCOMPARE(screen.heard(), Lines({"clicked", "canceled"}));
        QVERIFY(!screen.run("first.pressed || second.pressed").toBool());
    }

    void aHandlerWhoseVictimOpensAModalStops()
    {
        Screen screen(R"(Stage {
            Item {
                anchors.fill: parent
                DragHandler { id: drag; target: null }
                Button { anchors.fill: parent; onCanceled: dialog.open() }
            }
            StageDialog { id: dialog }
        })");
        screen.press({50, 50});
        screen.slide({50, 50}, {50, 200});
        screen.release({50, 200});
        QVERIFY(screen.run("dialog.opened").toBool());
        QVERIFY(!screen.run("drag.active").toBool());
    }

    void anAreaAroundAnActorIsCanceledByAModal()
    {
        Screen screen("Stage { StageDialog { id: dialog }"
                      + pointArea("Actor { anchors.fill: parent; Listener { name: 'actor' } }")
                      + "}");
        screen.press({50, 50});
        QCOMPARE(screen.heard(), Lines({"pressed", "actor down"}));
        screen.run("dialog.open()");
        QCOMPARE(screen.heard(), Lines({"let go", "actor ModalOpened"}));
    }

    void anAreaAroundAnActorThatBeginsToDragIsCanceled()
    {
        Screen screen("Stage {" + pointArea("Actor { anchors.fill: parent; DragListener {} }")
                      + "}");
        screen.press({50, 50});
        screen.slide({50, 50}, {50, 200});
        screen.release({50, 200});
        QCOMPARE(screen.heard(), Lines({"pressed", "let go"}));
    }

    void anAreaThatIsShownSomebodyElsesFingerLetsGo()
    {
        Screen screen("Stage {" + pointArea("Actor { y: 100; width: 200; height: 200 }")
                      + "Flickable { width: 100; height: 100; contentHeight: 100 } }");
        screen.press({50, 50}, 0);
        screen.slide({50, 50}, {50, 200}, 0);
        screen.press({300, 50}, 1);
        screen.release({300, 50}, 1);
        screen.release({50, 200}, 0);
        QCOMPARE(screen.heard(), Lines({"pressed", "let go"}));
    }

    void anAreaKeepsItsOwnFingerWhenAnActorInsideTakesAnother()
    {
        Screen screen(R"(Stage { MultiPointTouchArea {
            anchors.fill: parent
            onCanceled: log.say("canceled")
            onReleased: points => log.say("released at " + points[0].x)
            touchPoints: [TouchPoint {}, TouchPoint {}]
            Actor { width: 100; height: 100; ClickListener {} }
        } })");
        screen.rig().touch(State::Pressed, {{0, {50, 50}}, {1, {200, 200}}});
        screen.release({200, 200}, 1);
        QCOMPARE(screen.heard(), Lines({"released at 200"}));
    }

    void aFilterThatOpensAModalLetsGo_data()
    {
        QTest::addColumn<Device>("device");
        QTest::addColumn<QByteArray>("filter");
        const QByteArray points = "MultiPointTouchArea { touchPoints: TouchPoint { id: subject }";
        const QByteArray area =
            "MouseArea { id: subject; drag.target: subject; drag.filterChildren: true";
        QTest::newRow("touch area, touch") << Device::Touch << points;
        QTest::newRow("touch area, mouse") << Device::Mouse << points;
        QTest::newRow("mouse area, touch") << Device::Touch << area;
        QTest::newRow("mouse area, mouse") << Device::Mouse << area;
        QTest::newRow("mouse area, stylus") << Device::Stylus << area;
    }

    void aFilterThatOpensAModalLetsGo()
    {
        QFETCH(const Device, device);
        QFETCH(const QByteArray, filter);
        Screen screen("Stage { StageDialog { id: dialog }" + filter + R"(
            anchors.fill: parent
            onPressed: dialog.open()
            Button { anchors.fill: parent }
        } })");
        screen.down(device, {50, 50});
        const bool pressed = screen.run("subject.pressed").toBool();
        screen.up(device, {50, 50});
        QVERIFY(screen.run("dialog.opened").toBool());
        QVERIFY(!pressed);
    }

    void aFilterThatOpensAModalForARestingFingerLetsGo()
    {
        Screen screen(R"(Stage {
            MultiPointTouchArea {
                width: 100; height: 100; touchPoints: TouchPoint { id: point }
                onPressed: if (click.pressed) dialog.open()
                Button { anchors.fill: parent }
            }
            MouseArea { width: 100; height: 100 }
            Actor { x: 50; width: 200; height: 50; ClickListener { id: click } }
            StageDialog { id: dialog }
        })");
        screen.press({25, 75}, 0);
        screen.press({75, 25}, 1);
        QVERIFY(screen.run("dialog.opened").toBool());
        QVERIFY(!screen.run("point.pressed").toBool());
    }

    void aFlickableThatLosesItsFingerWhenAnActorIsPressedStops()
    {
        Screen screen(R"(Stage {
            Item { width: 200; height: 150; DragHandler { target: null } }
            Flickable { id: list; width: 200; height: 300; contentHeight: 2000 }
            Actor { x: 200; width: 100; height: 100; opaque: true; DragListener {} }
        })");
        screen.press({100, 250}, 0);
        screen.slide({100, 250}, {100, 100}, 0);
        screen.press({250, 50}, 1);
        screen.release({100, 100}, 0);
        screen.release({250, 50}, 1);
        QVERIFY(!screen.run("list.dragging").toBool());
    }

    void aMouseAreaAroundAnActorThatKeepsItsPressLetsGo_data() { Screen::addDevices(); }

    void aMouseAreaAroundAnActorThatKeepsItsPressLetsGo()
    {
        QFETCH(const Device, device);
        Screen screen(R"(Stage { MouseArea {
            id: area; anchors.fill: parent; drag.target: area; drag.filterChildren: true
            Actor { anchors.fill: parent; preventStealing: true; Listener { name: "actor" } }
        } })");
        screen.tap({50, 50}, device);
        QCOMPARE(screen.heard(), Lines({"actor down", "actor up"}));
        QVERIFY(!screen.run("area.pressed").toBool());
    }

    void aTapHandlerThatMissedATouchCancelLetsGoWhenAnActorIsPressed()
    {
        Screen screen(R"(Stage {
            Item { anchors.fill: parent; TapHandler { id: tap } }
            Actor { width: 100; height: 100; ClickListener {} }
        })");
        screen.press({200, 200});
        QVERIFY(screen.run("tap.pressed").toBool());
        screen.rig().cancelTouch();
        screen.tap({50, 50}, Device::Mouse);
        QVERIFY(!screen.run("tap.pressed").toBool());
    }

    void aStylusClicksAButtonWhileAnActorIsHeld_data()
    {
        QTest::addColumn<QByteArray>("delay");
        QTest::newRow("at once") << QByteArray("0");
        QTest::newRow("delayed until the release") << QByteArray("100000");
    }

    void aStylusClicksAButtonWhileAnActorIsHeld()
    {
        QFETCH(const QByteArray, delay);
        Screen screen("Stage { Flickable { pressDelay: " + delay + R"(
                width: 100; height: 100; contentHeight: 200
                Button { width: 100; height: 100; onClicked: log.say("clicked"); onCanceled: log.say("canceled") }
            }
            Actor { x: 200; width: 100; height: 100; ClickListener {} }
        })");
        screen.press({250, 50});
        screen.down(Device::Stylus, {50, 50});
        screen.move({260, 50});
        screen.up(Device::Stylus, {50, 50});
        QCOMPARE(screen.heard(), Lines({"clicked"}));
    }

    void aFlickableThatAnotherFingerDragsIsLeftAlone()
    {
        Screen screen(R"(Stage {
            Flickable { id: list; width: 200; height: 300; contentHeight: 2000 }
            Actor { x: 200; width: 100; height: 100; ClickListener {} }
        })");
        screen.press({100, 250}, 0);
        screen.slide({100, 250}, {100, 150}, 0);
        screen.press({250, 50}, 1);
        screen.release({250, 50}, 1);
        QVERIFY(screen.run("list.dragging").toBool());
    }

    void aFlickableThatOpensAModalComesToRest_data()
    {
        QTest::addColumn<QByteArray>("opener");
        QTest::newRow("as its drag starts") << QByteArray("onDragStarted: dialog.open()");
        QTest::newRow("as it moves")
            << QByteArray("pressDelay: 150; onContentYChanged: dialog.open()");
    }

    void aFlickableThatOpensAModalComesToRest()
    {
        QFETCH(const QByteArray, opener);
        Screen screen("Stage { StageDialog { id: dialog } Flickable { " + opener + R"(
            id: list; anchors.fill: parent; contentHeight: 2000
            MouseArea { width: 400; height: 2000 }
        } })");
        screen.press({50, 250});
        screen.slide({50, 250}, {50, 100});
        QVERIFY(screen.run("dialog.opened").toBool());
        QVERIFY(!screen.run("list.dragging || list.moving").toBool());
    }

    void aSplitViewStopsResizing_data() { Screen::addDevices(); }

    void aSplitViewStopsResizing()
    {
        QFETCH(const Device, device);
        Screen screen(R"(Stage {
            SplitView {
                id: split; anchors.fill: parent
                handle: Item { implicitWidth: 100 }
                Item { SplitView.preferredWidth: 150 }
                Item {}
            }
            StageDialog { id: dialog }
        })");
        screen.down(device, {200, 50});
        screen.drag(device, {200, 50}, {170, 50});
        QVERIFY(screen.run("split.resizing").toBool());
        screen.run("dialog.open()");
        const bool resizing = screen.run("split.resizing").toBool();
        screen.up(device, {170, 50});
        QVERIFY(!resizing);
    }

    void aMouseAreaThatWasDoubleTappedLetsGoWhileAnActorIsHeld_data()
    {
        QTest::addColumn<QByteArray>("parent");
        QTest::newRow("inside the Stage") << QByteArray("stage.contentItem");
        QTest::newRow("beside it") << QByteArray("stage.parent");
    }

    void aMouseAreaThatWasDoubleTappedLetsGoWhileAnActorIsHeld()
    {
        QFETCH(const QByteArray, parent);
        Screen screen("Item { MouseArea { parent: " + parent + R"(
                id: area; width: 100; height: 100; onDoubleClicked: mouse => mouse.accepted = false
            }
            Stage { id: stage; anchors.fill: parent; Actor { x: 200; width: 100; height: 100; ClickListener {} } }
        })");
        screen.tap({50, 50});
        screen.press({50, 50}, 0);
        screen.press({250, 50}, 1);
        QVERIFY(screen.run("area.pressed").toBool());
        screen.release({50, 50}, 0);
        QVERIFY(!screen.run("area.pressed").toBool());
    }

    void aMouseAreaLetsGoWhenAHandlerStealsItsStylus()
    {
        Screen screen(R"(Stage {
            Actor {
                anchors.fill: parent; opaque: true
                DragHandler { target: null }
                MouseArea { anchors.fill: parent; onPressedChanged: log.say(pressed ? "pressed" : "let go") }
            }
        })");
        screen.down(Device::Stylus, {50, 50});
        screen.drag(Device::Stylus, {50, 50}, {50, 200});
        screen.up(Device::Stylus, {50, 200});
        QCOMPARE(screen.heard(), Lines({"pressed", "let go"}));
    }
};

TOUCHSTAGE_SUITE(StuckTest)
#include "tst_stuck.moc"
