// Stock items and ours in one scene, in paint order, each finger by itself.
#include "screen.h"

using namespace touchstage::test;

class MixingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whateverIsOnTopWins_data() { Screen::addDevices(); }
    void whateverIsOnTopWins()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            Item { anchors.fill: parent; TapHandler { id: handler; enabled: false; onTapped: log.say("handler") } }
            Button { id: button; width: 100; height: 100; onClicked: log.say("button") }
            Actor { id: actor; width: 100; height: 100; Listener { id: listener; name: "actor" } Text { text: "a label" } }
        })");
        screen.tap({10, 10}, device);
        QCOMPARE(screen.heard(), Lines({"actor down", "actor up"}));
        screen.run("listener.takes = false");
        screen.tap({10, 10}, device);
        QCOMPARE(screen.heard(), Lines({"actor down", "button"}));
        screen.run("listener.takes = true; button.z = 1");
        screen.tap({10, 10}, device);
        QCOMPARE(screen.heard(), Lines({"button"}));
        screen.run("button.visible = false; handler.enabled = true");
        screen.tap({10, 10}, device);
        QCOMPARE(screen.heard(), Lines({"actor down", "actor up"}));
        screen.run("actor.z = -1");
        screen.tap({10, 10}, device);
        QCOMPARE(screen.heard(), Lines({"handler"}));
    }

    void aLayerComesBeforeItsOwnAncestors_data() { Screen::addDevices(); }
    void aLayerComesBeforeItsOwnAncestors()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            Layer { name: "outer" }
            Page {
                width: 200; height: 200
                Layer { id: inner; name: "inner" }
                Button { width: 50; height: 50; onClicked: log.say("button") }
            }
            Item { x: 200; width: 200; height: 200; TapHandler { onTapped: log.say("handler") } Layer { name: "inside" } }
        })");
        for (const QPointF at : {QPointF(20, 20), QPointF(100, 100), QPointF(300, 100)})
            screen.tap(at, device);
        QCOMPARE(screen.heard(),
                 Lines({"button", "inner down", "inner up", "inside down", "inside up"}));
        screen.run("inner.takes = false");
        screen.tap({100, 100}, device);
        QCOMPARE(screen.heard(), Lines({"inner down"}));
    }

    void oneFingerDragsASliderWhileAnotherDrivesALayer_data()
    {
        QTest::addColumn<int>("sliderFinger");
        QTest::addColumn<int>("priority");
        QTest::addColumn<bool>("together");
        for (const int finger : {0, 1}) {
            for (const int priority : {-1, 0}) {
                QTest::addRow("finger %d, priority %d, together", finger, priority)
                    << finger << priority << true;
                QTest::addRow("finger %d, priority %d, in turn", finger, priority)
                    << finger << priority << false;
            }
        }
    }
    void oneFingerDragsASliderWhileAnotherDrivesALayer()
    {
        QFETCH(int, sliderFinger);
        QFETCH(int, priority);
        QFETCH(bool, together);
        Screen screen(R"(Stage {
            property real travel
            Layer { id: layer; name: "layer"; y: 100; onTouchMoved: t => travel += t.deltaX }
            Slider { id: slider; width: 400; height: 50 }
        })");
        screen.run(QString("layer.priority = %1").arg(priority));
        const auto both = [&](qreal x) {
            return QList<Rig::Finger>{{0, {x, sliderFinger == 0 ? 25. : 200.}},
                                      {1, {x, sliderFinger == 1 ? 25. : 200.}}};
        };
        if (!together)
            screen.rig().touch(State::Pressed, both(20).first(1));
        screen.rig().touch(State::Pressed, both(20).last(together ? 2 : 1));
        for (int x = 60; x <= 300; x += 40)
            screen.rig().touch(State::Updated, both(x));
        screen.rig().touch(State::Released, both(300));
        QCOMPARE(screen.heard(), Lines({"layer down", "layer up"}));
        QCOMPARE(screen.run("travel").toInt(), 280);
        QVERIFY(screen.run("slider.value > 0.7 && !slider.pressed").toBool());
    }

    void aFlickableStealsUnlessPrevented_data()
    {
        QTest::addColumn<Device>("device");
        QTest::addColumn<QByteArray>("scene");
        const QByteArray actor =
            R"(Actor { id: holder; width: 400; height: 900; Listener { name: "it" } })";
        const QByteArray flickable =
            "Flickable { id: list; anchors.fill: parent; contentHeight: 900; ";
        const std::pair<const char *, QByteArray> scenes[] = {
            {"actor", "Stage { " + flickable + actor + " } }"},
            {"grouped actor", "Stage { " + flickable + "ActorGroup { " + actor + " } } }"},
            {"layer", "Stage { " + flickable + R"(Layer { id: holder; name: "it" } } })"},
            {"Stage inside", flickable + "Stage { width: 400; height: 900; " + actor + " } }"},
        };
        for (const auto &[name, scene] : scenes) {
            QTest::addRow("%s, touch", name) << Device::Touch << scene;
            QTest::addRow("%s, mouse", name) << Device::Mouse << scene;
            QTest::addRow("%s, stylus", name) << Device::Stylus << scene;
        }
    }
    void aFlickableStealsUnlessPrevented()
    {
        QFETCH(Device, device);
        QFETCH(QByteArray, scene);
        Screen screen(scene);
        const auto swipe = [&] {
            screen.down(device, {100, 250});
            screen.drag(device, {100, 250}, {100, 50});
            screen.up(device, {100, 50});
        };
        screen.tap({100, 100}, device);
        QCOMPARE(screen.heard(), Lines({"it down", "it up"}));
        screen.run("holder.preventStealing = true");
        swipe();
        QCOMPARE(screen.heard(), Lines({"it down", "it up"}));
        QCOMPARE(screen.run("holder.preventStealing = false; list.contentY").toInt(), 0);
        swipe();
        QCOMPARE(screen.heard(), Lines({"it down", "it Stolen"}));
        QVERIFY(screen.run("list.contentY > 0 && !list.dragging").toBool());
    }

    void pressDelayPutsOffThePress_data() { aFlickableStealsUnlessPrevented_data(); }
    void pressDelayPutsOffThePress()
    {
        QFETCH(Device, device);
        QFETCH(QByteArray, scene);
        Screen screen(scene.replace(
            "Stage { ", R"(Stage { InputProcessor { onTouchDown: log.say("press") } )"));
        screen.run("list.pressDelay = 60000");
        screen.down(device, {100, 100});
        QCOMPARE(screen.heard(), Lines({"press"}));
        screen.up(device, {100, 100});
        QCOMPARE(screen.heard(), Lines({"it down", "it up"}));

        screen.down(device, {100, 250});
        screen.drag(device, {100, 250}, {100, 50});
        screen.up(device, {100, 50});
        QCOMPARE(screen.heard(), Lines({"press"}));

        screen.run("list.cancelFlick(); list.contentY = 0; list.pressDelay = 20");
        screen.down(device, {100, 250});
        Lines heard;
        QTRY_COMPARE(heard += screen.heard(), Lines({"press", "it down"}));
        screen.drag(device, {100, 250}, {100, 50});
        screen.up(device, {100, 50});
        QCOMPARE(screen.heard(), Lines({"it Stolen"}));
    }

    void onlyAHandlerOnAnAncestorSteals_data() { Screen::addDevices(); }
    void onlyAHandlerOnAnAncestorSteals()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            id: stage
            Item { id: map; anchors.fill: parent; DragHandler { target: null; onActiveChanged: log.say("map " + active) } }
            Actor { id: actor; width: 300; height: 300; Listener { name: "actor" } }
        })");
        const auto swipe = [&] {
            screen.down(device, {100, 250});
            screen.drag(device, {100, 250}, {100, 50});
            screen.up(device, {100, 50});
            Lines heard = screen.heard();
            heard.sort();
            return heard;
        };
        QCOMPARE(swipe(), Lines({"actor down", "actor up"}));
        screen.run("actor.parent = map");
        QCOMPARE(swipe(), Lines({"actor Stolen", "actor down", "map false", "map true"}));
    }

    void anActorAboveAListIsNotItsBusiness_data() { Screen::addDevices(); }
    void anActorAboveAListIsNotItsBusiness()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            ListView { id: list; anchors.fill: parent; pressDelay: 500; model: 50; delegate: Button { width: 400 } }
            Actor { width: 200; height: 300; Listener { name: "actor" } }
        })");
        screen.down(device, {100, 250});
        QCOMPARE(screen.heard(), Lines({"actor down"}));
        screen.drag(device, {100, 250}, {100, 50});
        screen.up(device, {100, 50});
        QCOMPARE(screen.heard(), Lines({"actor up"}));
        QCOMPARE(screen.run("list.contentY").toInt(), 0);
    }

    void aLayerThatDoesNotSwallowHearsWhatAStockItemHolds_data() { Screen::addDevices(); }
    void aLayerThatDoesNotSwallowHearsWhatAStockItemHolds()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            property int moves
            Layer { name: "layer"; priority: -1; swallowsTouches: false; onTouchMoved: ++moves }
            ListView { id: list; anchors.fill: parent; model: 50; delegate: Button { width: 400; onClicked: log.say("click") } }
        })");
        screen.tap({100, 100}, device);
        QCOMPARE(screen.heard(), Lines({"layer down", "layer up", "click"}));
        screen.down(device, {100, 250});
        screen.drag(device, {100, 250}, {100, 50});
        screen.up(device, {100, 50});
        QCOMPARE(screen.heard(), Lines({"layer down", "layer up"}));
        QVERIFY(screen.run("moves === 6 && list.contentY > 0").toBool());
    }

    void aPinchBeneathNeverGetsAnActorsFinger()
    {
        Screen screen(R"(Stage {
            Item { id: map; anchors.fill: parent; PinchHandler {} }
            Actor { width: 150; height: 300; Listener { name: "actor" } }
        })");
        screen.press({140, 100}, 0);
        screen.press({200, 100}, 1);
        for (int step = 1; step < 8; ++step)
            screen.rig().touch(State::Updated,
                               {{0, {140. - 15 * step, 100}}, {1, {200. + 15 * step, 100}}});
        QCOMPARE(screen.heard(), Lines({"actor down"}));
        QCOMPARE(screen.run("map.scale").toReal(), 1);
    }

    void theStagesListenersHearWhatAStockItemTook()
    {
        Screen screen(
            R"(Stage { Listener { name: "stage" } Button { width: 99; height: 99; onClicked: log.say("click") } })");
        screen.tap({50, 50});
        QCOMPARE(screen.heard(), Lines({"stage down", "stage up", "click"}));
    }

    void cancelTouchesLetsGoOfStockItems_data() { Screen::addDevices(); }
    void cancelTouchesLetsGoOfStockItems()
    {
        QFETCH(Device, device);
        Screen screen(
            R"(Stage { Button { id: button; width: 99; height: 99; onClicked: log.say("click") } })");
        screen.down(device, {50, 50});
        QVERIFY(screen.run("cancelTouches(); !button.pressed").toBool());
        screen.up(device, {50, 50});
        screen.tap({50, 50}, device);
        QCOMPARE(screen.heard(), Lines({"click"}));
    }

    void aPressOnAFlickableItselfIsNotDelayed_data() { Screen::addDevices(); }
    void aPressOnAFlickableItselfIsNotDelayed()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            onRouted: route => log.say(route.takenBy === list ? "list" : "other")
            Listener { name: "stage"; takes: false }
            Flickable { id: list; anchors.fill: parent; contentHeight: 900; pressDelay: 60000 }
        })");
        screen.down(device, {100, 100});
        QCOMPARE(screen.heard(), Lines({"stage down", "list"}));
        screen.up(device, {100, 100});
    }

    void aRowThatAViewKeepsOutOfSightIsNotHit_data() { Screen::addDevices(); }
    void aRowThatAViewKeepsOutOfSightIsNotHit()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            Layer { name: "world" }
            ListView {
                id: list; width: 400; height: 100; model: 5
                delegate: Item {
                    width: 400; height: 60
                    Actor { anchors.fill: parent; opaque: true; Listener { name: "row" + index } }
                }
            }
        })");
        QTRY_VERIFY(screen.run("list.itemAtIndex(3) !== null").toBool());
        screen.tap({50, 110}, device); // the part of a row that sticks out
        screen.tap({50, 200}, device);
        QCOMPARE(screen.heard(), Lines({"row1 down", "row1 up", "world down", "world up"}));
    }

    void aHandlerAboveTheStageDragsOverAnything_data() { Screen::addDevices(); }
    void aHandlerAboveTheStageDragsOverAnything()
    {
        QFETCH(Device, device);
        Screen screen(R"(Item {
            Stage {
                anchors.fill: parent
                Actor { id: actor; anchors.fill: parent; Listener { name: "actor" } }
                StageDialog { id: dialog }
            }
            Item { anchors.fill: parent; DragHandler { target: null; onActiveChanged: if (active) log.say("drag") } }
        })");
        const auto swipe = [&] {
            screen.down(device, {20, 20});
            screen.drag(device, {20, 20}, {300, 20});
            screen.up(device, {300, 20});
            Lines heard = screen.heard();
            heard.sort();
            return heard;
        };
        // The handler keeps a mouse press from whatever is beneath it.
        if (device == Device::Touch) {
            QCOMPARE(swipe(), Lines({"actor Stolen", "actor down", "drag"}));
            screen.run("actor.preventStealing = true");
            QCOMPARE(swipe(), Lines({"actor down", "actor up"}));
        }
        screen.run("dialog.open()");
        QCOMPARE(swipe(), Lines());
        screen.run("dialog.Stage.stage.coversWindow = false");
        Lines overThePane = swipe();
        // Plain Qt 6.4 may start the handler once more as a stylus lifts.
        if (QT_VERSION < QT_VERSION_CHECK(6, 5, 0) && device == Device::Stylus
            && overThePane == Lines({"drag", "drag"}))
            overThePane.removeLast();
        QCOMPARE(overThePane, Lines({"drag"}));
    }

    void aDraggableMouseAreaWorksAroundWhatDeclines_data() { Screen::addDevices(); }

    void aDraggableMouseAreaWorksAroundWhatDeclines()
    {
        QFETCH(const Device, device);
        const QByteArray area = R"(MouseArea {
            anchors.fill: parent; drag.target: Item {} drag.filterChildren: true
            onClicked: log.say("clicked"); onCanceled: log.say("canceled")
        )";
        const QByteArray scenes[] = {"Item {" + area + "Stage { anchors.fill: parent } } }",
                                     "Stage {" + area + "Actor { anchors.fill: parent } } }"};
        for (const QByteArray &scene : scenes) {
            Screen screen(scene);
            screen.tap({50, 50}, device);
            QCOMPARE(screen.heard(), Lines({"clicked"}));
        }
    }

    void anAreaAroundAnOpaqueActorGetsOnlyTheFingerBesideIt()
    {
        Screen screen(R"(Stage { onRouted: {} MultiPointTouchArea {
            anchors.fill: parent; touchPoints: [TouchPoint {}, TouchPoint {}]
            onPressed: points => points.forEach(point => log.say("pressed at " + point.x))
            Actor { width: 100; height: 100; opaque: true }
        } })");
        screen.rig().touch(State::Pressed, {{0, {50, 50}}, {1, {200, 50}}});
        QCOMPARE(screen.heard(), Lines({"pressed at 200"}));
    }
};

TOUCHSTAGE_SUITE(MixingTest)
#include "tst_mixing.moc"
