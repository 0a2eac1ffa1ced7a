// Actors and their listeners: hits, hover and the wheel.
#include "screen.h"

using namespace touchstage::test;

class ActorsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void hitFollowsTransformsClipsMasksAndOrder()
    {
        Screen screen(R"(Stage {
            id: stage
            function at(x, y, touchable = true) { return stage.hit(x, y, touchable)?.objectName ?? "none" }
            Item {
                id: box; x: 100; y: 100; width: 100; height: 100
                Actor { id: a; objectName: "a"; width: 200; height: 20 }
                Actor { id: b; objectName: "b"; width: 20; height: 20 }
            }
            QtObject { id: disc; function contains(p: point): bool { return Math.hypot(p.x, p.y) < 50 } }
            Translate { id: shift; y: 50 }
        })");
        const auto at = [&](const QString &script) { return screen.run(script).toString(); };
        QCOMPARE(at("at(110, 110)"), "b");
        QCOMPARE(at("b.toBack(); at(110, 110)"), "a");
        QCOMPARE(at("b.z = 1; at(110, 110)"), "b");
        QCOMPARE(at("b.touchable = Actor.Disabled; at(110, 110) + at(110, 110, false)"), "ab");
        QCOMPARE(at("at(250, 110)"), "a");
        QCOMPARE(at("box.clip = true; at(250, 110)"), "none");
        QCOMPARE(at("box.clip = false; box.rotation = 90; at(250, 110) + at(190, 250)"), "nonea");
        QCOMPARE(at("box.rotation = 0; a.scale = 2; at(390, 125)"), "a");
        QCOMPARE(at("a.transformOrigin = Item.TopLeft; at(50, 110) + at(390, 135)"), "nonea");
        QCOMPARE(at("a.scale = 1; a.containmentMask = disc; at(80, 80) + at(250, 110)"), "anone");
        QCOMPARE(at("a.transform = [shift]; invalidate(a); at(80, 80) + at(80, 130)"), "nonea");
        QCOMPARE(at("shift.y = 100; at(80, 180)"), "a");
    }

    void listenersCaptureDownAndBubbleUpInTheOrderOfTheFile()
    {
        Screen screen(R"(Stage {
            Listener { name: "stage"; takes: false }
            Actor {
                width: 200; height: 200
                Listener { name: "outer 1"; takes: false }
                Listener { name: "capture"; capture: true; takes: false }
                Listener { name: "outer 2"; takes: false }
                Item {
                    x: 10; y: 20
                    Actor {
                        id: inner; width: 50; height: 50
                        InputListener { onTouchDown: e => log.say([e.x, e.y, e.target === inner, parent === inner]) }
                    }
                }
            }
        })");
        screen.tap({30, 30});
        QCOMPARE(screen.heard(), Lines({"capture down", "20,10,true,true", "outer 1 down",
                                        "outer 2 down", "stage down"}));
    }

    void theMouseEntersAndExitsWhatIsUnderIt()
    {
        Screen screen(R"(Stage {
            Actor {
                id: actor; width: 100; height: 100
                InputListener { onEntered: log.say("entered"); onExited: log.say("exited") }
            }
            MouseArea { x: 60; width: 40; height: 100; hoverEnabled: true }
            StageDialog { id: dialog }
        })");
        screen.hover({20, 20});
        screen.hover({80, 20});
        screen.hover({20, 20});
        QCOMPARE(screen.heard(), Lines({"entered", "exited", "entered"}));
        for (const char *script : {"actor.x = 200", "actor.x = 0", "dialog.open()",
                                   "dialog.close()", "actor.visible = false"})
            screen.run(script);
        QCOMPARE(screen.heard(), Lines({"exited", "entered", "exited", "entered", "exited"}));
    }

    void anActorThatHandlesHoverKeepsItFromStockItemsBeneath()
    {
        Screen screen(R"(Stage {
            property bool greedy: false
            MouseArea { id: area; anchors.fill: parent; hoverEnabled: true }
            Actor { width: 100; height: 100; InputListener { onMouseMoved: e => { if (greedy) e.handle() } } }
        })");
        screen.hover({20, 20});
        QVERIFY(screen.run("greedy = true; area.containsMouse").toBool());
        screen.hover({25, 20});
        QVERIFY(!screen.run("area.containsMouse").toBool());
        screen.hover({200, 20});
        QVERIFY(screen.run("area.containsMouse").toBool());
    }

    void theWheelGoesToTheScrollFocusOrWhatIsUnderThePointer()
    {
        Screen screen(R"(Stage {
            id: stage
            InputProcessor { order: InputProcessor.AfterStage; onScrolled: log.say("after") }
            MouseArea { width: 100; height: 300; onWheel: log.say("beneath") }
            Actor { id: a; width: 100; height: 200; InputListener { onScrolled: e => { log.say("a " + e.angleDelta.y); e.handle() } } }
            Actor { x: 200; width: 100; height: 100; InputListener { onScrolled: log.say("b") } }
            MouseArea { width: 100; height: 100; onWheel: log.say("above") }
        })");
        for (const QPointF at :
             {QPointF(50, 50), QPointF(50, 150), QPointF(50, 250), QPointF(250, 50)})
            screen.rig().wheel(at);
        QCOMPARE(screen.heard(), Lines({"above", "a -120", "beneath", "b", "after"}));
        screen.run("stage.scrollFocus = a");
        screen.rig().wheel({50, 50});
        QCOMPARE(screen.heard(), Lines({"a -120"}));
        QVERIFY(screen.run("a.visible = false; stage.scrollFocus === null").toBool());
    }

    void aCancelWaitsForTheHandlerThatCausedIt()
    {
        Screen screen(R"(Stage {
            property bool running
            Actor {
                width: 100; height: 100
                InputListener {
                    onTouchDown: e => { e.handle(); dialog.open(); running = true }
                    onTouchCanceled: running = false
                }
            }
            StageDialog { id: dialog }
        })");
        screen.press({50, 50});
        QVERIFY(screen.run("dialog.opened && !running").toBool());
    }

    void aDestroyedActorHearsItsCancelFirst()
    {
        Screen screen(R"(Stage {
            id: stage
            property Component maker: Actor { width: 100; height: 100; Listener { name: "actor" } }
            property Item made
        })");
        screen.run("made = maker.createObject(stage)");
        QVERIFY(screen.run("made.parent === stage.contentItem").toBool());
        screen.press({50, 50});
        screen.run("made.destroy()");
        screen.release({50, 50});
        QCOMPARE(screen.heard(), Lines({"actor down", "actor Removed"}));
    }

    void aCancelHandlerThatComesInMidPressHearsOfTheDestruction()
    {
        Screen screen(R"(Stage {
            property Component maker: Actor {
                property alias listener: listener
                width: 100; height: 100
                InputListener { id: listener; onTouchDown: event => event.handle() }
            }
            property Item made
            ActorGroup { id: group }
            Connections { id: late; target: null; function onTouchCanceled(event) { log.say(why(event)) } }
        })");
        screen.run("made = maker.createObject(group)");
        screen.press({50, 50});
        screen.run("late.target = made.listener");
        screen.run("made.destroy()");
        QCOMPARE(screen.heard(), Lines({"Removed"}));
    }

    void attachedPropertiesFollowTheStageAndItsModals()
    {
        Screen screen(R"(Item {
            Item { id: wanderer; property Item home: Stage.stage }
            Stage {
                id: stage; anchors.fill: parent
                Timer { id: timer; property bool blocked: Stage.blocked }
                Foreground { Item { id: toast; property bool blocked: Stage.blocked } }
                StageDialog { id: dialog; Item { id: inside; property bool blocked: Stage.blocked; property Item home: Stage.stage } }
            }
        })");
        QVERIFY(screen.run("wanderer.home === null && inside.home === stage && !timer.blocked")
                    .toBool());
        screen.run("wanderer.parent = stage; dialog.open()");
        QVERIFY(screen.run("wanderer.home === stage && inside.home === stage").toBool());
        QCOMPARE(screen.run("[timer.blocked, toast.blocked, inside.blocked].join()").toString(),
                 "true,false,false");
        QVERIFY(screen.run("dialog.close(); !timer.blocked").toBool());
    }

    void aRowThatWaitsToBeReusedIsOutOfTheScene()
    {
        Screen screen(R"(Stage {
            ListView {
                anchors.fill: parent; reuseItems: true
                model: ListModel { id: rows; ListElement { label: "a" } ListElement { label: "b" } }
                delegate: Item { width: 400; height: 50; Actor { anchors.fill: parent; Listener { name: label } } }
            }
        })");
        screen.press({50, 75});
        screen.run("rows.remove(1)");
        QCOMPARE(screen.heard().size(), 2); // the press and its cancel
        screen.release({50, 75});
        screen.tap({50, 75});
        QCOMPARE(screen.heard(), Lines());
        screen.run("rows.append({label: 'c'})");
        screen.tap({50, 75});
        QCOMPARE(screen.heard(), Lines({"c down", "c up"}));
    }

    void anOpaqueActorCanBeDropped()
    {
        Screen screen(R"(Stage {
            DropArea { anchors.fill: parent; onDropped: log.say("dropped") }
            Actor { id: cargo; opaque: true; width: 50; height: 50 }
        })");
        screen.run("cargo.Drag.start(); cargo.Drag.drop()");
        QCOMPARE(screen.heard(), Lines({"dropped"}));
    }
};

TOUCHSTAGE_SUITE(ActorsTest)
#include "tst_actors.moc"
