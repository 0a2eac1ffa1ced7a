import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import QtTest
import TouchStage
import TouchStage.Test

Item {
    id: root
    width: 400
    height: 400

    StageTester { id: tester }

    Component {
        id: sceneComponent

        Stage {
            id: stage
            property var log: []
            property alias world: world
            property alias button: button
            property alias area: area
            property alias tapHandler: tapHandler
            property alias actor: actor
            property alias click: click
            property alias list: list
            property alias row: row
            property alias dialog: dialog
            property alias ok: ok
            property alias popup: popup
            property alias popupButton: popupButton
            property alias modalWindow: modalWindow

            width: 400
            height: 400

            TouchLayer {
                id: world
                mode: TouchLayer.AllAtOnce
                onTouchesBegan: touches => stage.log.push("began " + touches.length)
                onTouchesMoved: touches => stage.log.push("moved " + touches.length)
                onTouchesEnded: touches => stage.log.push("ended " + touches.length)
                onTouchesCanceled: touches => stage.log.push("canceled " + touches.length + " " + touches[0].cancelReason)
            }
            Button {
                id: button
                width: 100; height: 50
                onClicked: dialog.open()
            }
            MouseArea {
                id: area
                x: 100; width: 100; height: 50
                onClicked: stage.log.push("clicked")
                onDoubleClicked: stage.log.push("doubleClicked")
            }
            Item {
                x: 200; width: 100; height: 50
                TapHandler { id: tapHandler; onTapped: stage.log.push("tapped") }
            }
            Actor {
                id: actor
                x: 300; width: 100; height: 50
                ClickListener { id: click }
            }
            Flickable {
                id: list
                y: 250; width: 100; height: 150
                contentHeight: 1000
                clip: true
                MouseArea { id: row; width: 100; height: 50 }
            }
            StageDialog {
                id: dialog
                ColumnLayout {
                    Button { text: "Cancel" }
                    Button { id: ok; text: "OK"; onClicked: dialog.accept() }
                }
            }
            StageWindow { id: modalWindow; modal: true; visible: false; width: 50; height: 50 }
            Popup {
                id: popup
                x: 100; y: 100
                Button { id: popupButton }
            }
        }
    }
    Component { id: fade; NumberAnimation { property: "opacity"; to: 0; duration: 60000 } }
    Component { id: plainItem; Item { width: 10; height: 10 } }
    Component {
        id: windowComponent
        Window {
            property alias area: area
            width: 100; height: 100; visible: true
            MouseArea { id: area; anchors.fill: parent }
        }
    }

    TestCase {
        name: "StageTester"
        when: windowShown

        property var scene

        function init() {
            failOnWarning(/.*/);
            scene = createTemporaryObject(sceneComponent, root);
        }

        function cleanup() {
            tester.reset();
        }

        function messageOf(action) {
            try {
                action();
            } catch (error) {
                return error.message;
            }
            return "nothing was thrown";
        }

        function test_tapReturnsTheRoute() {
            const route = tester.tap(scene.area);
            compare(route.takenBy, scene.area);
            compare([route.x, route.y], [150, 25]);
            compare(route.modal, null);
            compare(scene.log, ["clicked"]);
        }

        function test_eachCoordinateDefaultsToTheCentre() {
            compare(tester.tap(scene.area, 10).y, 25);
            compare(tester.tap(scene.area, undefined, 10).x, 150);
            const corner = tester.tap(scene, 0, 0);
            compare([corner.x, corner.y], [0, 0]);
        }

        function test_tapsFollowTransforms() {
            scene.rotation = 90;
            scene.scale = 0.5;
            compare(tester.tap(scene.actor).takenBy, scene.actor);
        }

        function test_stockItemsHaveHeardAMoveWhenItReturns() {
            const finger = tester.press(scene.area, 10, 10);
            for (const x of [20, 30, 45]) {
                finger.moveTo(scene.area, x, 10);
                compare(scene.area.mouseX, x);
            }
        }

        function test_slidingScrollsAFlickableAndDoesNotFlickIt() {
            const finger = tester.press(scene.list, 50, 140);
            finger.slideTo(scene.list, 50, 20);
            verify(scene.list.contentY > 50);
            finger.release();
            verify(!scene.list.flicking);
        }

        function test_tapsAreNeverDoubleByAccident() {
            for (const item of [scene.area, scene.tapHandler, scene.actor]) {
                tester.tap(item);
                tester.tap(item);
            }
            compare(scene.log, ["clicked", "clicked", "tapped", "tapped"]);
            compare([scene.tapHandler.tapCount, scene.click.tapCount], [1, 1]);
        }

        function test_aDoubleTapIsOne() {
            for (const item of [scene.area, scene.tapHandler, scene.actor])
                tester.doubleTap(item);
            verify(scene.log.includes("doubleClicked"));
            compare([scene.tapHandler.tapCount, scene.click.tapCount], [2, 2]);
        }

        function test_theStageDropsOnlyADeliberateSecondTap() {
            scene.dialog.closePolicy = StageDialog.CloseOnTapOutside;
            tester.tap(scene.button);
            verify(scene.dialog.opened);
            tester.tap(scene.button);
            verify(!scene.dialog.opened);

            const second = tester.doubleTap(scene.button);
            verify(scene.dialog.opened);
            compare(second.steps.find(step => step.object === scene.button).verdict, "guarded");
        }

        function test_aDialogIsLaidOutBeforeItIsTapped() {
            scene.dialog.open();
            compare(tester.tap(scene.ok).takenBy, scene.ok);
            compare(scene.dialog.result, StageDialog.Accepted);
        }

        function test_togetherSendsOneEvent() {
            let a, b;
            tester.together(() => {
                a = tester.press(scene, 150, 200);
                b = tester.press(scene, 250, 200);
                compare(scene.log, []);
            });
            tester.together(() => {
                a.moveTo(scene, 140, 200);
                b.moveTo(scene, 260, 200);
            });
            a.moveTo(scene, 130, 200);
            tester.together(() => {
                a.release();
                b.release();
            });
            compare(scene.log, ["began 2", "moved 2", "moved 1", "ended 2"]);
        }

        function test_eachFingerHasItsOwnRoute() {
            let a, b;
            tester.together(() => {
                a = tester.press(scene.actor);
                b = tester.press(scene.area);
            });
            compare(a.route.takenBy, scene.actor);
            compare(b.route.takenBy, scene.area);
            verify(a.pointId !== b.pointId);
        }

        function test_tapsTogetherAreATwoFingerTap() {
            tester.together(() => {
                tester.tap(scene, 150, 200);
                tester.tap(scene, 250, 200);
            });
            compare(scene.log, ["began 2", "ended 2"]);
        }

        function test_anErrorInsideTogetherComesOut() {
            compare(messageOf(() => tester.together(() => { throw new Error("mine"); })), "mine");
            compare(tester.tap(scene.area).takenBy, scene.area);
        }

        function test_systemCancelEndsEveryFinger() {
            const finger = tester.press(scene, 200, 200);
            tester.press(scene.area);
            tester.systemCancel();
            compare(scene.log, ["began 1", "canceled 1 " + Stage.System]);
            verify(!scene.area.pressed);
            verify(!finger.down);
            tester.tap(scene.area);
            compare(scene.log.pop(), "clicked");
        }

        function test_aDelayedPressGetsItsRouteLater() {
            scene.list.pressDelay = 60000;
            compare(tester.tap(scene.row).takenBy, scene.row);
        }

        function test_aPressThatNoStageSeesNamesItsTaker() {
            scene.coversWindow = false;
            scene.popup.open();
            const route = tester.tap(scene.popupButton);
            compare(route.takenBy, scene.popupButton);
            compare(route.steps, []);
        }

        function test_aNewWindowNeedsNoWait() {
            const window = createTemporaryObject(windowComponent, null);
            const finger = tester.press(window);
            verify(window.area.pressed);
            compare(finger.route.takenBy, window.area);
            compare([finger.route.x, finger.route.y], [window.width / 2, window.height / 2]);
        }

        function test_aRouteOutlivesItsObjects() {
            const route = tester.tap(scene.area);
            scene.destroy();
            wait(0);
            gc();
            compare(route.steps[0].verdict, "took");
            verify(!route.takenBy || route.takenBy.width === undefined);
        }

        function test_resetLiftsFingersAndClosesEverything() {
            const finger = tester.press(scene, 200, 200);
            tester.reset();
            compare(scene.log, ["began 1", "ended 1"]);
            verify(!finger.down);

            scene.dialog.exit = createTemporaryObject(fade, root);
            scene.dialog.guardTime = 60000;
            scene.dialog.closing.connect(request => request.accepted = false);
            scene.dialog.open();
            scene.modalWindow.visible = true;
            scene.popup.open();
            tester.reset();
            compare(scene.modalDepth, 0);
            verify(!scene.popup.visible);
            compare(tester.tap(scene.area).takenBy, scene.area);
        }

        function test_misuseNamesItsCause_data() {
            const lifted = () => {
                const finger = tester.press(scene.area);
                finger.release();
                return finger;
            };
            return [
                { tag: "hidden", cause: /StageDialog dialog .* is hidden/, action: () => tester.tap(scene.dialog) },
                { tag: "hidden ancestor", cause: /Button ok .* is hidden .* StageDialog dialog/, action: () => tester.press(scene.ok) },
                { tag: "no window", cause: /not in a window/, action: () => tester.tap(createTemporaryObject(plainItem, null)) },
                { tag: "null", cause: /null is not an item/, action: () => tester.tap(null) },
                { tag: "undefined", cause: /undefined is not an item/, action: () => tester.tap(undefined) },
                { tag: "outside", cause: /outside its window/, action: () => tester.tap(scene, 5000, 0) },
                { tag: "NaN", cause: /finite numbers, not NaN/, action: () => tester.tap(scene, NaN, 0) },
                { tag: "released twice", cause: /release\(\).*already released/, action: () => lifted().release() },
                { tag: "moved when up", cause: /moveTo\(\).*already released/, action: () => lifted().moveTo(scene) },
                { tag: "no function", cause: /3 is not a function/, action: () => tester.together(3) },
                { tag: "inside together", cause: /is hidden/, action: () => tester.together(() => tester.press(scene.ok)) },
                { tag: "reset together", cause: /part of together/, action: () => tester.together(() => tester.reset()) }
            ];
        }

        function test_misuseNamesItsCause(data) {
            const message = messageOf(data.action);
            verify(data.cause.test(message), message);
        }
    }
}
