import QtQuick
import QtQuick.Controls
import QtTest
import TouchStage
import TouchStage.Test

Rectangle {
    id: root
    width: 400
    height: 400

    StageTester { id: tester }

    Component {
        id: sceneComponent

        Stage {
            property alias inspector: inspector
            property alias world: world
            property alias knob: knob
            property alias button: button
            property alias group: group
            property alias dialog: dialog

            width: 400
            height: 400

            StageInspector { id: inspector; anchors.fill: parent }
            TouchLayer { id: world; priority: 3 }
            Actor { id: knob; x: 50; y: 50; width: 60; height: 60; ClickListener {} }
            Button { id: button; x: 10; y: 350; width: 100; height: 40 }
            ActorGroup { id: group; x: 200; y: 30; width: 200; height: 100 }
            StageDialog { id: dialog; x: 150; y: 50; width: 100; height: 100; dimColor: "black" }
        }
    }
    Component { id: dot; Actor { width: 8; height: 8 } }
    Component { id: loneInspector; StageInspector {} }

    TestCase {
        name: "Inspector"
        when: windowShown

        readonly property color actorColor: "#00b050"
        property var scene

        function init() {
            failOnWarning(/.*/);
            scene = createTemporaryObject(sceneComponent, root);
        }

        function cleanup() {
            tester.reset();
        }

        function expectColor(x, y, color) {
            tryVerify(() => Qt.colorEqual(grabImage(root).pixel(x, y), color), 2000, `${color} at ${x}, ${y}`);
        }

        function expectText(pattern, inspector = scene.inspector) {
            tryVerify(() => pattern.test(inspector.text), 2000, `${pattern}`);
        }

        function test_itOutlinesHitAreasAndFollowsThem() {
            expectColor(50, 80, actorColor);
            scene.knob.x = 70;
            expectColor(70, 80, actorColor);
            expectColor(50, 80, "white");
            scene.knob.touchable = Actor.Disabled;
            expectColor(70, 80, "#909090");
        }

        function test_hidingItTakesThePictureAway() {
            expectColor(50, 80, actorColor);
            scene.inspector.visible = false;
            expectColor(50, 80, "white");
        }

        function test_itIsPaintedAboveModals() {
            scene.dialog.open();
            expectColor(150, 100, "#f03030");
            expectText(/Modals and popups, from the top\n  StageDialog dialog/);
        }

        function test_itListsLayersWithTheirPriorities() {
            expectText(/TouchLayer world .*, priority 3/);
            scene.world.priority = -4;
            expectText(/priority -4/);
        }

        function test_itShowsEachFingersHolderAndTheLastRoute() {
            const first = tester.press(scene.knob);
            const second = tester.press(scene.button);
            expectText(/held by\n  Actor knob .*\n  Button button /);
            verify(scene.inspector.text.includes(second.route.text));
            tester.systemCancel();
            tryVerify(() => !scene.inspector.text.includes("held by"));
        }

        function test_itTakesNoInputAndChangesNoRoute() {
            const withIt = [scene.explain(20, 385).text, tester.tap(scene, 20, 385).text, tester.leaks(scene.button)];
            scene.inspector.destroy();
            wait(0);
            compare([scene.explain(20, 385).text, tester.tap(scene, 20, 385).text, tester.leaks(scene.button)], withIt);
        }

        function test_inACrowdItOutlinesOnlyWhatIsPressed() {
            for (let i = 0; i < 400; ++i)
                dot.createObject(scene.group, { x: i % 20 * 10, y: 40 + Math.floor(i / 20) * 10 });
            expectText(/Too many areas/);
            verify(!Qt.colorEqual(grabImage(root).pixel(250, 82), actorColor));
            tester.tap(scene, 257, 87);
            expectColor(250, 82, actorColor);
        }

        function test_besideAStageItFindsIt() {
            expectText(/TouchLayer world/, createTemporaryObject(loneInspector, root));
        }

        function test_itMayOutliveItsStage() {
            const inspector = createTemporaryObject(loneInspector, root, { stage: scene });
            expectText(/TouchLayer world/, inspector);
            scene.destroy();
            tryCompare(inspector, "stage", null);
            expectColor(50, 80, "white");
        }
    }
}
