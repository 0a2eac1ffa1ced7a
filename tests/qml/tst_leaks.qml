import QtQuick
import QtQuick.Controls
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
            property alias page: page
            property alias overlay: overlay
            property alias popup: popup
            property alias dialog: dialog
            property alias ok: ok

            width: 400
            height: 400

            Item { id: page; anchors.fill: parent }
            MouseArea { id: overlay; anchors.fill: parent; visible: false }
            Popup {
                id: popup
                x: 100; y: 100; width: 200; height: 200
                modal: true
            }
            StageDialog {
                id: dialog
                closePolicy: StageDialog.CloseOnTapOutside
                Button { id: ok; implicitWidth: 120; implicitHeight: 120; onClicked: dialog.accept() }
            }
        }
    }

    TestCase {
        name: "Leaks"
        when: windowShown

        readonly property var touches: ["tap", "leftButton", "stylus", "pinch", "drag"]
        readonly property var presses: ["tap", "leftButton", "rightButton", "middleButton", "stylus", "pinch", "drag"]
        readonly property var everything: ["keys", "hover", ...presses, "wheel"]
        property var scene

        function init() {
            failOnWarning(/.*/);
            scene = createTemporaryObject(sceneComponent, root);
        }

        function cleanup() {
            tester.reset();
        }

        function add(type, body = "", parent = scene.page) {
            return Qt.createQmlObject(`import QtQuick; import QtQuick.Controls; import TouchStage
                ${type} { x: 50; y: 50; width: 300; height: 300; ${body} }`, parent);
        }

        function victims() {
            return [
                { tag: "MouseArea", type: "MouseArea", body: "acceptedButtons: Qt.AllButtons; hoverEnabled: true; focus: true", open: everything },
                { tag: "Button", type: "Button", body: "hoverEnabled: true", open: ["keys", "hover", ...touches] },
                { tag: "TextField", type: "TextField", open: ["keys", ...touches] },
                { tag: "ListView", type: "ListView", body: "model: 50; delegate: ItemDelegate { width: 300 }", open: [...touches, "wheel"] },
                { tag: "TapHandler", type: "Item", body: "TapHandler {}", open: touches },
                { tag: "DragHandler", type: "Item", body: "DragHandler { target: null }", open: touches },
                { tag: "PinchHandler", type: "Item", body: "PinchHandler { target: null }", open: ["pinch"] },
                { tag: "HoverHandler", type: "Item", body: "HoverHandler {}", open: ["hover"] },
                { tag: "WheelHandler", type: "Item", body: "WheelHandler {}", open: ["wheel"] },
                { tag: "Actor", type: "Actor", body: "focus: true; ClickListener {}", open: everything },
                { tag: "ActorGroup", type: "ActorGroup", body: "Actor { x: 5; y: 5; width: 9; height: 9 }", open: presses },
                { tag: "TouchLayer", type: "TouchLayer", body: "priority: -100", open: presses },
                { tag: "AllAtOnce", type: "TouchLayer", body: "mode: TouchLayer.AllAtOnce", open: presses },
                { tag: "a corner of a page", type: "Item", body: "MouseArea { width: 9; height: 9 }", open: touches }
            ];
        }

        function verifyIncludes(found, expected) {
            compare(expected.filter(kind => !found.includes(kind)), [], "missing from " + found);
        }

        function test_inputReachesAnItemInTheOpen_data() {
            return victims();
        }

        function test_inputReachesAnItemInTheOpen(data) {
            verifyIncludes(tester.leaks(add(data.type, data.body)), data.open);
        }

        function test_nothingLeaksUnderAStageDialog_data() {
            return victims();
        }

        function test_nothingLeaksUnderAStageDialog(data) {
            const victim = add(data.type, data.body);
            scene.dialog.open();
            compare(tester.leaks(victim), []);
            verify(scene.dialog.opened);
            compare(scene.dialog.closePolicy, StageDialog.CloseOnTapOutside);
            scene.dialog.close();
            verifyIncludes(tester.leaks(victim), data.open.filter(kind => kind !== "keys"));
        }

        function test_nothingLeaksUnderASealedPopup_data() {
            return victims();
        }

        function test_nothingLeaksUnderASealedPopup(data) {
            const victim = add(data.type, data.body);
            scene.popup.open();
            compare(tester.leaks(victim), []);
            verify(scene.popup.opened);
        }

        function test_aMouseAreaOverlayLeaks() {
            const victim = add("MouseArea", `acceptedButtons: Qt.AllButtons; hoverEnabled: true; focus: true
                property var heard: new Set()
                onPressed: mouse => heard.add(mouse.button)
                onEntered: heard.add("hover")
                onWheel: heard.add("wheel")
                Keys.onPressed: heard.add("keys")`);
            scene.overlay.visible = true;
            const found = tester.leaks(victim);
            compare(found, ["keys", "hover", "rightButton", "middleButton", "wheel"]);
            compare(Array.from(victim.heard), ["keys", "hover", Qt.RightButton, Qt.MiddleButton, "wheel"]);
        }

        function test_aMouseAreaOverlayLeaksADragToAHandler() {
            const victim = add("Item", "property bool dragged; DragHandler { target: null; onActiveChanged: parent.dragged = true }");
            scene.overlay.visible = true;
            verifyIncludes(tester.leaks(victim), ["drag"]);
            verify(victim.dragged);
        }

        function test_anUnsealedPopupLeaks() {
            const victim = add("Item", `focus: true
                property var heard: new Set()
                Keys.onPressed: heard.add("keys")
                DragHandler { target: null; onActiveChanged: parent.heard.add("drag") }`);
            scene.sealsPopups = false;
            scene.popup.open();
            const found = tester.leaks(victim);
            verify(victim.heard.has("keys"));
            verifyIncludes(found, Array.from(victim.heard));
            verify(scene.popup.opened);
        }

        function test_theTabKeyIsTriedAndTheFocusPutBack() {
            const victim = add("TextField");
            const other = add("TextField", "focus: true");
            scene.overlay.visible = true;
            verifyIncludes(tester.leaks(victim), ["keys"]);
            verify(other.activeFocus);
            compare(victim.text + other.text, "");
        }

        function test_aDialogsButtonOverTheItemIsNotClicked() {
            const victim = add("MouseArea");
            scene.dialog.open();
            const centre = scene.ok.mapToItem(scene, 60, 60);
            victim.width = victim.height = 20;
            victim.x = centre.x - 10;
            victim.y = centre.y - 10;
            compare(tester.leaks(victim), []);
            verify(scene.dialog.opened);
        }

        function test_aDialogIsNoPartOfWhatIsAroundIt() {
            const around = add("Item", "TapHandler {} DragHandler { target: null }", root);
            around.x = around.y = 0;
            scene.parent = around;
            scene.dialog.open();
            compare(tester.leaks(around), []);
            around.destroy();
        }

        function test_theInsideOfADialogIsReached() {
            scene.dialog.open();
            verifyIncludes(tester.leaks(scene.ok), ["keys", "tap"]);
        }

        function test_anItemOutOfSightProvesNothing() {
            const victim = add("MouseArea");
            victim.x = 1000;
            let message = "";
            try {
                tester.leaks(victim);
            } catch (error) {
                message = error.message;
            }
            verify(/no area in sight/.test(message), message);
        }
    }
}
