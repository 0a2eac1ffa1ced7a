// TouchLayers, InputProcessors and C++ receivers, through a real window.
#include "screen.h"

#include <touchstage/stagerouter.h>

using namespace touchstage::test;

class LayersTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPressTakesTheSevenSteps_data() { Screen::addDevices(); }
    void aPressTakesTheSevenSteps()
    {
        QFETCH(Device, device);
        Screen screen(R"(Item {
            MouseArea { anchors.fill: parent; onPressed: log.say("behind") }
            Stage {
                anchors.fill: parent
                InputProcessor { order: InputProcessor.AfterStage; onTouchDown: log.say("after") }
                Layer { name: "late"; takes: false }
                Layer { id: all; name: "all"; mode: TouchLayer.AllAtOnce }
                Actor { anchors.fill: parent; Listener { name: "actor"; takes: false } }
                Layer { name: "early"; priority: -1; takes: false }
                InputProcessor { onTouchDown: log.say("before") }
            }
        })");
        screen.tap({50, 50}, device);
        QCOMPARE(screen.heard(), Lines({"before", "early down", "actor down", "late down",
                                        "all down 1", "all up 1"}));
        screen.run("all.touchEnabled = false");
        screen.tap({50, 50}, device);
        QCOMPARE(screen.heard(),
                 Lines({"before", "early down", "actor down", "late down", "after", "behind"}));
    }

    void laterInTheFileIsNewerAndRejoiningIsNewest()
    {
        Screen screen(R"(Stage {
            Layer { id: a; name: "a"; takes: false; priority: 2 - 2 * one }
            Repeater { model: ["b", "c"]; Layer { name: modelData; takes: false } }
            Item { anchors.fill: parent; z: -1; Layer { name: "d"; takes: false } }
            property int one: 1
            property Component extra: Layer { takes: false }
            id: stage
        })");
        screen.tap({50, 50});
        QCOMPARE(screen.heard(), Lines({"d down", "c down", "b down", "a down"}));
        screen.run("extra.createObject(stage, {name: 'e'}); a.touchEnabled = false; a.touchEnabled "
                   "= true");
        screen.tap({50, 50});
        QCOMPARE(screen.heard(), Lines({"a down", "e down", "d down", "c down", "b down"}));
    }

    void aLayerHearsOnlyPressesThatBeginInsideIt()
    {
        Screen screen(R"(Stage {
            TouchLayer {
                id: layer; x: 100; y: 100; width: 50; height: 50
                onTouchBegan: t => { t.claim(); log.say([t.x, t.y, t.stageX, t.stageY]) }
                onTouchMoved: t => log.say([t.x, t.startX, t.deltaX, t.deltaY, touches.length])
            }
        })");
        screen.tap({50, 50});
        screen.press({110, 120});
        screen.move({300, 100});
        QCOMPARE(screen.heard(), Lines({"10,20,110,120", "200,10,190,-20,1"}));
        screen.release({300, 100});
        QCOMPARE(screen.run("layer.touches.length").toInt(), 0);
    }

    void tenFingersAndTwoButtonsAreEachAFinger()
    {
        Screen screen(R"(Stage { TouchLayer { id: all; mode: TouchLayer.AllAtOnce } })");
        QList<Rig::Finger> fingers;
        for (int id = 0; id < 10; ++id)
            fingers.append({id, {20. + 30 * id, 50}});
        screen.rig().touch(State::Pressed, fingers);
        screen.rig().mouse(QEvent::MouseButtonPress, {50, 200}, Qt::LeftButton);
        screen.rig().mouse(QEvent::MouseButtonPress, {50, 200}, Qt::RightButton);
        QCOMPARE(screen.run("new Set(all.touches.map(t => t.pointId)).size").toInt(), 12);
        screen.rig().mouse(QEvent::MouseButtonRelease, {50, 200}, Qt::LeftButton);
        screen.rig().touch(State::Released, fingers);
        QCOMPARE(screen.run("all.touches.map(t => t.button).join()").toString(), "2");
        screen.rig().mouse(QEvent::MouseButtonRelease, {50, 200}, Qt::RightButton);
        QCOMPARE(screen.run("all.touches.length").toInt(), 0);
    }

    void aStylusReportsItsPressureAndDevice()
    {
        Screen screen(R"(Stage {
            TouchLayer { onTouchBegan: t => log.say([t.pressure, t.deviceType === PointerDevice.Stylus]) }
        })");
        screen.tap({50, 50}, Device::Stylus);
        QCOMPARE(screen.heard(), Lines({"0.5,true"}));
    }

    void aHoldEndsWithItsReason_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("ending");
        QTest::newRow("hidden") << "box.visible = false"
                                << "Removed";
        QTest::newRow("disabled") << "box.enabled = false"
                                  << "Removed";
        QTest::newRow("taken out") << "box.parent = null"
                                   << "Removed";
        QTest::newRow("moved out of the Stage") << "box.parent = stage.parent"
                                                << "Removed";
        QTest::newRow("unloaded") << "loader.active = false"
                                  << "Removed";
        QTest::newRow("Stage hidden") << "stage.visible = false"
                                      << "Removed";
        QTest::newRow("Stage taken out") << "stage.parent = null"
                                         << "Removed";
        QTest::newRow("all canceled") << "stage.cancelTouches()"
                                      << "Requested";
        QTest::newRow("subtree canceled") << "stage.cancelTouches(box)"
                                          << "Requested";
        QTest::newRow("modal") << "dialog.open()"
                               << "ModalOpened";
        QTest::newRow("another subtree canceled") << "stage.cancelTouches(other)"
                                                  << "";
        QTest::newRow("reparented") << "box.parent = other"
                                    << "";
        QTest::newRow("moved") << "box.x = 300; box.z = -1"
                               << "";
    }
    void aHoldEndsWithItsReason()
    {
        QFETCH(QString, script);
        QFETCH(QString, ending);
        Screen screen(R"(Stage {
            id: stage
            Item { id: other }
            Item {
                id: box; width: 200; height: 200
                Loader {
                    id: loader; anchors.fill: parent
                    sourceComponent: Actor {
                        Listener { name: "actor" }
                        Layer { name: "layer"; priority: -1; swallowsTouches: false }
                    }
                }
            }
            StageDialog { id: dialog }
        })");
        screen.press({50, 50});
        QCOMPARE(screen.heard(), Lines({"layer down", "actor down"}));
        screen.run(script);
        Lines heard = screen.heard();
        heard.sort();
        QCOMPARE(heard, ending.isEmpty() ? Lines() : Lines({"actor " + ending, "layer " + ending}));
        screen.release({50, 50});
        QCOMPARE(screen.heard(), ending.isEmpty() ? Lines({"layer up", "actor up"}) : Lines());
    }

    void aTouchCancelEndsEveryFinger()
    {
        Screen screen(R"(Stage { Layer { name: "layer" } })");
        screen.press({50, 50}, 1);
        screen.press({90, 50}, 2);
        screen.heard();
        screen.rig().cancelTouch();
        QCOMPARE(screen.heard(), Lines({"layer System", "layer System"}));
    }

    void aProcessorHearsTheWholeGestureEvenPastAModal()
    {
        Screen screen(R"(Stage {
            InputProcessor { onTouchDragged: log.say("drag"); onTouchUp: log.say("up") }
            Button { width: 100; height: 100; onPressed: dialog.open() }
            StageDialog { id: dialog }
        })");
        screen.press({50, 50});
        screen.move({60, 60});
        screen.release({60, 60});
        QCOMPARE(screen.heard(), Lines({"drag", "up"}));
    }

    void aLateVerdictWarnsAndDoesNothing()
    {
        Screen screen(R"(Stage {
            property var kept
            TouchLayer { onTouchBegan: touch => kept = touch; onTouchEnded: log.say("up") }
        })");
        screen.press({50, 60});
        QTest::ignoreMessage(QtWarningMsg,
                             QRegularExpression("Scene.qml:\\d+.*claim\\(\\) came too late"));
        QCOMPARE(screen.run("kept.claim(); kept.y").toInt(), 60);
        screen.release({50, 60});
        QCOMPARE(screen.heard(), Lines());
    }

    void cppReceiversJoinAStage()
    {
        struct Delegate : touchstage::TargetedDelegate
        {
            void touchBegan(touchstage::Offer &offer) override { offer.claim(); }
            void touchEnded(const touchstage::Touch &touch) override { end = touch.position; }
            QPointF end;
        } delegate;
        struct Counter : touchstage::Processor
        {
            void hear(touchstage::Event &) override { ++events; }
            int events = 0;
        } counter;
        Screen screen(R"(Stage { Layer { name: "layer" } })");
        touchstage::Router *router =
            touchstage::routerOf(qobject_cast<QQuickItem *>(screen.root()));
        router->dispatcher().add(delegate);
        router->beforeStage().add(counter);
        screen.tap({50, 60});
        QCOMPARE(delegate.end, QPointF(50, 60));
        QCOMPARE(counter.events, 2);
        QCOMPARE(screen.heard(), Lines());
    }
};

TOUCHSTAGE_SUITE(LayersTest)
#include "tst_layers.moc"
