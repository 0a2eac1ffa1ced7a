// What the leak matrix does not look for.
#include "screen.h"

using namespace touchstage::test;

class ModalsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aModalBlocksOursAtAnyPriority_data() { Screen::addDevices(); }
    void aModalBlocksOursAtAnyPriority()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            InputProcessor { order: InputProcessor.AfterStage; onTouchDown: log.say("after") }
            Layer { name: "greedy"; priority: -1000 }
            Layer { name: "all"; mode: TouchLayer.AllAtOnce }
            Actor { anchors.fill: parent; z: 1000; Listener { name: "actor" } }
            Listener { name: "stage"; takes: false }
            StageDialog { id: dialog; width: 100; height: 100; padding: 0; Layer { name: "inside" } }
        })");
        screen.run("dialog.open()");
        screen.tap({20, 20}, device);
        screen.tap({200, 150}, device);
        QCOMPARE(screen.heard(), Lines({"stage down", "stage down", "inside down", "inside up"}));
    }

    void aStockItemThatIsMovedBeneathAModalIsNotClicked_data() { Screen::addDevices(); }
    void aStockItemThatIsMovedBeneathAModalIsNotClicked()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            Item { id: page; x: 150; y: 100 }
            StageDialog {
                id: dialog; width: 100; height: 100; padding: 0
                MouseArea { id: area; width: 100; height: 100; onClicked: log.say("clicked"); onCanceled: log.say("canceled") }
            }
        })");
        screen.run("dialog.open()");
        screen.down(device, {200, 150});
        screen.run("area.parent = page");
        screen.up(device, {200, 150});
        QCOMPARE(screen.heard(), Lines({"canceled"}));
    }

    void aStockItemThatIsMovedBeneathAModalLosesItsRestingFinger()
    {
        Screen screen(R"(Stage {
            Item { id: page }
            StageDialog {
                id: dialog; width: 100; height: 100; padding: 0
                MultiPointTouchArea { id: area; width: 100; height: 100; onUpdated: log.say("updated"); onCanceled: log.say("canceled") }
            }
        })");
        screen.run("dialog.open()");
        screen.press({200, 150}, 0);
        screen.press({20, 20}, 1);
        screen.heard();
        screen.run("area.parent = page");
        screen.move({30, 30}, 1);
        const Lines heard = screen.heard();
        screen.rig().cancelTouch();
        QCOMPARE(heard, Lines({"canceled"}));
    }

    void aStockItemThatIsMovedBeneathAModalHearsItsKeyEnd()
    {
        Screen screen(R"(Stage {
            Item { id: page }
            StageDialog {
                id: dialog
                Item { id: tray; Item { id: jog; Keys.onPressed: log.say("down"); Keys.onReleased: log.say("up") } }
            }
        })");
        screen.run("dialog.open(); jog.forceActiveFocus()");
        screen.rig().key(QEvent::KeyPress, Qt::Key_Left);
        screen.run("tray.parent = page");
        const Lines heard = screen.heard();
        screen.rig().key(QEvent::KeyRelease, Qt::Key_Left);
        QCOMPARE(heard, Lines({"down", "up"}));
        QCOMPARE(screen.heard(), Lines());
    }

    void aModalEndsNoKeyThatWasReleasedWhileItsStageWasAway()
    {
        Screen screen(R"(Item {
            id: page
            Stage {
                id: stage; width: 400; height: 300
                Item { id: jog; Keys.onPressed: log.say("down"); Keys.onReleased: log.say("up") }
                StageDialog { id: dialog }
            }
        })");
        screen.run("jog.forceActiveFocus()");
        screen.rig().key(QEvent::KeyPress, Qt::Key_Left);
        screen.run("stage.parent = null");
        screen.rig().key(QEvent::KeyRelease, Qt::Key_Left);
        screen.run("stage.parent = page; dialog.open()");
        QCOMPARE(screen.heard(), Lines({"down"}));
    }

    void aForegroundThatAPriorityPutsBeneathAModalLosesItsPress()
    {
        for (const char *change : {"front.priority = 1", "dialog.priority = -2"}) {
            Screen screen(R"(Stage {
                Foreground { id: front; priority: -1; Actor { width: 50; height: 50; Listener { name: "front" } } }
                StageDialog { id: dialog }
            })");
            screen.run("dialog.open()");
            screen.press({20, 20});
            screen.run(change);
            const Lines heard = screen.heard();
            screen.release({20, 20});
            QCOMPARE(heard, Lines({"front down", "front ModalOpened"}));
        }
    }

    void aHandlersMarginAndMaskSurvive_data() { Screen::addDevices(); }
    void aHandlersMarginAndMaskSurvive()
    {
        QFETCH(Device, device);
        Screen screen(R"(Item {
            property int reach: 100
            Item {
                id: knob; width: 10; height: 10
                containmentMask: reach > 0 ? shape : null
                onContainmentMaskChanged: if (handler.armed) log.say("mask changed")
                Item { id: shape; width: 10; height: 10 }
                TapHandler { id: handler; property bool armed; margin: reach; onTapped: log.say("tap"); onMarginChanged: if (armed) log.say("margin " + margin) }
            }
            Stage { anchors.fill: parent; StageDialog { id: dialog } }
        })");
        screen.run("handler.armed = true; dialog.open()");
        screen.tap({50, 50}, device);
        screen.run("dialog.close()");
        QCOMPARE(screen.heard(), Lines());
        screen.tap({50, 50}, device);
        screen.run("reach = 0");
        Lines heard = screen.heard();
        heard.sort();
        QCOMPARE(heard, Lines({"margin 0", "mask changed", "tap"}));
    }

    void aFlickableAroundTheStageDoesNotScroll_data() { Screen::addDevices(); }
    void aFlickableAroundTheStageDoesNotScroll()
    {
        QFETCH(Device, device);
        Screen screen(R"(Flickable {
            id: page; contentHeight: 900
            Stage { width: 400; height: 300; StageDialog { id: dialog; width: 300; height: 280; MouseArea { anchors.fill: parent } } }
        })");
        const auto swipe = [&] {
            screen.down(device, {200, 250});
            screen.drag(device, {200, 250}, {200, 50});
            screen.up(device, {200, 50});
            return screen.run("page.contentY").toInt();
        };
        screen.run("dialog.open()");
        QCOMPARE(swipe(), 0);
        screen.run("dialog.close()");
        QVERIFY(swipe() > 0);
    }

    void theRestOfTheEventThatOpensAModalReachesNothing()
    {
        Screen screen(R"(Stage {
            Button { width: 100; height: 100; onPressed: log.say("button") }
            Actor { x: 100; width: 100; height: 100; Listener { name: "actor" } }
            Actor { x: 200; width: 100; height: 100; InputListener { onTouchDown: dialog.open() } }
            StageDialog { id: dialog }
        })");
        screen.rig().touch(State::Pressed, {{0, {250, 50}}, {1, {150, 50}}, {2, {50, 50}}});
        QCOMPARE(screen.heard(), Lines());
    }

    void aPressInAForegroundSurvivesAModal_data() { Screen::addDevices(); }
    void aPressInAForegroundSurvivesAModal()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            Foreground {
                Button { width: 50; height: 50; onPressed: dialog.open(); onClicked: log.say("button") }
                Actor { x: 50; width: 50; height: 50; Listener { name: "actor" } }
            }
            StageDialog { id: dialog; closePolicy: StageDialog.CloseOnTapOutside; TextField { id: field; focus: true } }
        })");
        screen.tap({25, 25}, device);
        screen.tap({25, 25}, device);
        QCOMPARE(screen.heard(), Lines({"button", "button"}));
        QVERIFY(screen.run("field.activeFocus").toBool());
        screen.down(device, {75, 25});
        screen.run("dialog.close(); dialog.open()");
        screen.up(device, {75, 25});
        QCOMPARE(screen.heard(), Lines({"actor down", "actor up"}));
        QVERIFY(screen.run("dialog.opened").toBool());
    }

    void aDragWhosePressWasNeverSeenIsBlocked()
    {
        Screen screen(R"(Item {
            DragHandler { target: null; onActiveChanged: log.say("drag") }
            Stage { anchors.fill: parent; StageDialog { id: dialog } }
        })");
        screen.run("dialog.open()");
        for (qreal x = 20; x < 200; x += 30) {
            QMouseEvent move(QEvent::MouseMove, {x, 20}, {x, 20}, Qt::NoButton, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&screen.rig().window(), &move);
        }
        QCOMPARE(screen.heard(), Lines());
    }

    void aQmlDragCannotDropBeneathAModal()
    {
        Screen screen(R"(Stage {
            DropArea { anchors.fill: parent; onEntered: log.say("entered") }
            StageDialog { id: dialog; width: 100; height: 100; Item { id: cargo } }
        })");
        screen.run("dialog.open(); cargo.Drag.start(); cargo.Drag.drop()");
        QCOMPARE(screen.heard(), Lines());
    }

    void aPinchAreaStaysWhereAModalStoppedIt()
    {
        Screen screen(R"(Stage {
            Item { id: photo }
            PinchArea { anchors.fill: parent; pinch { target: photo; maximumScale: 10 } }
            StageDialog { id: dialog }
        })");
        screen.rig().touch(State::Pressed, {{0, {180, 150}}, {1, {220, 150}}});
        for (qreal spread = 30; spread < 120; spread += 15)
            screen.rig().touch(State::Updated,
                               {{0, {200 - spread, 150}}, {1, {200 + spread, 150}}});
        const qreal scale = screen.run("photo.scale").toReal();
        QVERIFY(scale > 1.5);
        screen.run("dialog.open()");
        screen.rig().touch(State::Updated, {{0, {20, 150}}, {1, {380, 150}}});
        QCOMPARE(screen.run("photo.scale").toReal(), scale);
    }

    void aFingerLeftOnAMouseAreaDoesNotDeadenOneInTheDialog()
    {
        Screen screen(R"(Stage {
            MouseArea { anchors.fill: parent; onCanceled: log.say("canceled") }
            StageDialog { id: dialog; width: 200; height: 200; MouseArea { anchors.fill: parent; onClicked: log.say("clicked") } }
        })");
        screen.press({20, 20}, 0);
        screen.run("dialog.open()");
        screen.press({200, 150}, 1);
        screen.release({200, 150}, 1);
        QCOMPARE(screen.heard(), Lines({"canceled", "clicked"}));
    }

    // Windows makes one of a finger that is held still.
    void aRightClickThatTheSystemMakesIsBlocked()
    {
        Screen screen(R"(Item {
            TapHandler { acceptedButtons: Qt.RightButton; onPressedChanged: if (pressed) log.say("behind") }
            Stage { anchors.fill: parent; StageDialog { id: dialog } }
        })");
        const auto click = [&] {
            constexpr QPointF at(20, 20);
            for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
                QMouseEvent event(type, at, at, at, Qt::RightButton,
                                  type == QEvent::MouseButtonPress ? Qt::RightButton : Qt::NoButton,
                                  {}, Qt::MouseEventSynthesizedBySystem);
                QCoreApplication::sendEvent(&screen.rig().window(), &event);
            }
            return screen.heard();
        };
        if (click().isEmpty())
            QSKIP("This Qt drops such clicks itself");
        screen.run("dialog.open()");
        QCOMPARE(click(), Lines());
        screen.run("dialog.close()");
        QCOMPARE(click(), Lines({"behind"}));
    }

    void aContextMenuOpensOnlyWhereNothingCoversIt()
    {
        if (QT_VERSION < QT_VERSION_CHECK(6, 9, 0))
            QSKIP("ContextMenu is new in Qt 6.9");
        Screen screen(R"(Stage {
            Item { anchors.fill: parent; ContextMenu.onRequested: log.say("menu") }
            Actor { width: 100; height: 100; ClickListener {} }
            Actor { x: 100; width: 100; height: 100; opaque: true }
            ActorGroup { Actor { x: 200; width: 100; height: 100; opaque: true } }
            StageDialog { id: dialog; Item { implicitWidth: 100; implicitHeight: 100; ContextMenu.onRequested: log.say("inside") } }
        })");
        const auto rightClick = [&](QPointF at) {
            screen.rig().pause();
            screen.rig().mouse(QEvent::MouseButtonPress, at, Qt::RightButton);
            screen.rig().mouse(QEvent::MouseButtonRelease, at, Qt::RightButton);
            return screen.heard();
        };
        QCOMPARE(rightClick({50, 250}), Lines({"menu"}));
        QCOMPARE(rightClick({50, 50}), Lines({"menu"}));
        QCOMPARE(rightClick({150, 50}), Lines());
        QCOMPARE(rightClick({250, 50}), Lines());
        screen.run("dialog.open()");
        QCOMPARE(rightClick({50, 250}), Lines());
        QCOMPARE(rightClick({200, 170}), Lines({"inside"}));
    }

    void aDragThatIsOlderThanTheStageIsCanceled_data() { Screen::addDevices(); }
    void aDragThatIsOlderThanTheStageIsCanceled()
    {
        QFETCH(Device, device);
        Screen screen(R"(Item {
            MouseArea { anchors.fill: parent; onPositionChanged: log.say("move"); onReleased: log.say("release"); onCanceled: log.say("cancel") }
            Loader { id: alarm; anchors.fill: parent; active: false; sourceComponent: Stage { StageDialog { visible: true } } }
        })");
        screen.down(device, {20, 20});
        screen.run("alarm.active = true");
        screen.drag(device, {20, 20}, {20, 200});
        screen.up(device, {20, 200});
        QCOMPARE(screen.heard(), Lines({"cancel"}));
    }

    void aClickIsNotPassedOnThroughACover_data() { Screen::addDevices(); }
    void aClickIsNotPassedOnThroughACover()
    {
        QFETCH(Device, device);
        Screen screen(R"(MouseArea {
            component Passer: MouseArea { anchors.fill: parent; propagateComposedEvents: true; pressAndHoldInterval: 20 }
            onClicked: log.say("around"); onPressAndHold: log.say("around")
            MouseArea { anchors.fill: parent; onClicked: log.say("behind"); onPressAndHold: log.say("behind") }
            Stage {
                anchors.fill: parent
                Actor { opaque: true; width: 50; height: 50; Passer {} }
                StageDialog { id: dialog; width: 200; height: 200; Passer {} }
            }
        })");
        const auto tapAndHold = [&](QPointF at) {
            screen.tap(at, device);
            screen.down(device, at);
            Rig::wait(60);
            screen.up(device, at);
            return screen.heard();
        };
        QCOMPARE(tapAndHold({25, 25}), Lines());
        screen.run("dialog.open()");
        QCOMPARE(tapAndHold({200, 150}), Lines());
        screen.run("dialog.close()");
        screen.tap({200, 150}, device);
        QCOMPARE(screen.heard(), Lines({"behind"}));
    }

    void aModalBlocksOnlyWhileItsStageIsEnabled_data() { Screen::addDevices(); }
    void aModalBlocksOnlyWhileItsStageIsEnabled()
    {
        QFETCH(Device, device);
        Screen screen(R"(Item {
            MouseArea { anchors.fill: parent; onPressed: log.say("press"); onWheel: log.say("wheel") }
            Stage { id: stage; anchors.fill: parent; StageDialog { id: dialog } }
        })");
        screen.run("dialog.open(); stage.enabled = false");
        screen.tap({20, 20}, device);
        screen.rig().wheel({20, 20});
        QCOMPARE(screen.heard(), Lines({"press", "wheel"}));
        screen.run("stage.enabled = true");
        screen.tap({20, 20}, device);
        screen.rig().wheel({20, 20});
        QCOMPARE(screen.heard(), Lines());
    }

    void aFlickableAroundAnOpaqueActorLeavesItsButtonAlone_data() { Screen::addDevices(); }
    void aFlickableAroundAnOpaqueActorLeavesItsButtonAlone()
    {
        QFETCH(Device, device);
        Screen screen(R"(Stage {
            Flickable {
                anchors.fill: parent; contentHeight: 900; onDragStarted: log.say("drag")
                Actor { opaque: true; width: 400; height: 300; Button { anchors.fill: parent; onClicked: log.say("click") } }
            }
        })");
        screen.down(device, {200, 250});
        screen.drag(device, {200, 250}, {200, 50});
        screen.up(device, {200, 50});
        QCOMPARE(screen.heard(), Lines({"click"}));
    }

    void aButtonThatOpensAModalLetsGoWhileAnotherFingerRests()
    {
        Screen screen(R"(Stage {
            Button { id: button; x: 100; width: 100; height: 100; onPressed: dialog.open() }
            Actor { width: 100; height: 100; Listener { name: "pad" } }
            Item { anchors.fill: parent; MouseArea { y: 200; width: 100; height: 100 } }
            StageDialog { id: dialog }
        })");
        for (const QPointF rest : {QPointF(50, 50), QPointF(50, 250), QPointF(350, 250)}) {
            for (const int finger : {0, 2}) {
                screen.rig().pause();
                screen.press(rest, finger);
                screen.press({150, 50}, 1);
                QVERIFY(screen.run("dialog.opened && !button.pressed").toBool());
                screen.release({150, 50}, 1);
                screen.release(rest, finger);
                screen.run("dialog.close()");
            }
        }
    }
};

TOUCHSTAGE_SUITE(ModalsTest)
#include "tst_modals.moc"
