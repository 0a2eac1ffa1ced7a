import QtQuick
import QtTest
import TouchStage
import TouchStage.Test

// Builds seeded random scenes, and holds explain() and routed() to what the receivers really hear.
Item {
    id: root
    width: 200
    height: 200

    StageTester { id: tester }

    TestCase {
        name: "RandomRoutes"
        when: windowShown

        readonly property int sceneCount: 150
        property int dice
        property int named
        property var enders // the names of those who end the route when they hear a press

        // Dice

        function roll(sides) {
            dice = (dice * 48271) % 2147483647;
            return dice % sides;
        }

        function pick(choices) {
            return choices[roll(choices.length)];
        }

        function rarely(text) {
            return roll(7) === 0 ? text + "; " : "";
        }

        function several(most, make) {
            return Array.from({ length: roll(most + 1) }, make).join("\n");
        }

        // Scenes

        // `declare` gets the receiver's objectName line, and the statement that logs a press.
        function receiver(ends, declare) {
            const name = "r" + named++;
            if (ends)
                enders.add(name);
            return declare(`objectName: "${name}";`, `scene.heard.push("${name}");`);
        }

        function placement() {
            return `x: ${roll(60) - 10}; y: ${roll(60) - 10}; width: ${80 + roll(90)}; height: ${80 + roll(90)}; `
                + rarely(`z: ${pick([-1, 1])}`) + rarely("clip: true") + rarely(`rotation: ${roll(90)}`)
                + rarely(pick(["enabled: false", "visible: false"]));
        }

        function actor(inside) {
            const handles = roll(3) === 0;
            return receiver(handles, (name, log) => `Actor { ${name} ${placement()} ${rarely("opaque: true")}
                ${rarely(`touchable: Actor.${pick(["Disabled", "ChildrenOnly"])}`)}
                InputListener { onTouchDown: event => { ${log} if (${handles}) event.handle(); } }
                ${inside()} }`);
        }

        function mouseArea(inside) {
            const accepts = roll(3) === 0;
            return receiver(accepts, (name, log) => `MouseArea { ${name} ${placement()}
                onPressed: mouse => { ${log} mouse.accepted = ${accepts}; }
                ${inside()} }`);
        }

        function touchLayer() {
            const claims = roll(2) === 0, swallows = roll(2) === 0, allAtOnce = roll(6) === 0;
            return receiver(allAtOnce || (claims && swallows), (name, log) => `TouchLayer { ${name} ${placement()}
                priority: ${roll(5) - 2}; swallowsTouches: ${swallows}; mode: TouchLayer.${allAtOnce ? "AllAtOnce" : "OneByOne"}
                onTouchBegan: touch => { ${log} if (${claims}) touch.claim(); }
                onTouchesBegan: { ${log} } }`);
        }

        function processor() {
            const handles = roll(6) === 0;
            return receiver(handles, (name, log) => `InputProcessor { ${name} order: InputProcessor.${pick(["BeforeStage", "AfterStage"])}
                onTouchDown: event => { ${log} if (${handles}) event.handle(); } }`);
        }

        function item(depth) {
            const inside = () => depth > 0 ? several(2, () => item(depth - 1)) : "";
            const nothing = () => "";
            return pick([
                () => actor(inside), () => actor(inside), () => mouseArea(inside), touchLayer, touchLayer,
                () => `Item { ${placement()} ${inside()} }`,
                () => `ActorGroup { ${placement()} ${several(3, () => actor(nothing))} }`,
                () => receiver(true, (name, log) => `Button { ${name} ${placement()} onPressed: { ${log} } }`),
                () => receiver(true, (name, log) => `Item { ${placement()}
                    TapHandler { ${name} onPressedChanged: if (pressed) { ${log} } }
                    ${inside()} }`)
            ])();
        }

        function sourceOf(seed) {
            dice = 1000003 * seed % 2147483647;
            named = 0;
            enders = new Set();
            const content = () => several(3, () => item(1));
            return `import QtQuick; import QtQuick.Controls; import TouchStage
                Item { id: scene; property var heard: []; property Stage stage: theStage; property Item inspector: theInspector
                    ${several(1, () => mouseArea(() => ""))}
                    Stage { id: theStage; z: 2; width: 200; height: 200
                        StageInspector { id: theInspector; visible: false }
                        ${several(2, processor)} ${item(2)} ${several(4, () => item(2))}
                        ${roll(5) ? "" : `StageWindow { x: 40; y: 40; width: 130; height: 130; ${content()} }`}
                        ${roll(4) ? "" : `StageDialog { width: 150; height: 150; Component.onCompleted: open(); ${content()} }`}
                        ${roll(5) ? "" : `Foreground { ${content()} }`} } }`;
        }

        // Playing

        // Returns who heard each press.
        function play(source, points, press) {
            const scene = Qt.createQmlObject(source, root);
            try {
                wait(0);
                return points.map(point => {
                    scene.heard = [];
                    press(scene, point);
                    return scene.heard.join(" ");
                });
            } finally {
                scene.visible = false;
                scene.destroy();
            }
        }

        function touchUnobserved(scene, point) {
            touchEvent(root).press(0, root, point.x, point.y).commit().release(0, root, point.x, point.y).commit();
        }

        function clickUnobserved(scene, point) {
            mouseClick(root, point.x, point.y);
        }

        function touchObserved(scene, point) {
            check(scene, point, () => tester.tap(root, point.x, point.y));
        }

        function clickInspected(scene, point) {
            scene.inspector.visible = true;
            check(scene, point, () => {
                let seen;
                const note = route => seen = route;
                scene.stage.routed.connect(note);
                clickUnobserved(scene, point);
                scene.stage.routed.disconnect(note);
                return seen;
            });
        }

        function namesWith(route, ...verdicts) {
            return route.steps.filter(step => verdicts.includes(step.verdict) && step.object.objectName)
                .map(step => step.object.objectName);
        }

        function check(scene, point, press) {
            const plan = scene.stage.explain(point.x, point.y);
            const route = press();
            const story = `\nheard: ${scene.heard}\n${plan.text}\n${route.text}`;
            const candidates = namesWith(plan, "candidate");
            const ender = candidates.findIndex(name => enders.has(name));
            const due = ender < 0 ? candidates : candidates.slice(0, ender + 1);
            // A window that the press moves takes it from those that come later.
            if (!(route.takenBy instanceof StageWindow))
                compare(scene.heard.slice(0, due.length), due, "the candidates hear it in order" + story);
            if (ender >= 0 && !(route.takenBy instanceof StageWindow))
                compare(route.takenBy.objectName, candidates[ender], "the first to accept takes it" + story);
            compare(scene.heard.filter(name => !candidates.includes(name)), [], "only candidates hear it" + story);
            compare(namesWith(route, "took", "declined").sort(), Array.from(new Set(scene.heard)).sort(),
                    "routed() lists who heard it" + story);
        }

        function test_realPressesGoAsExplained_data() {
            return Array.from({ length: sceneCount }, (unused, i) => ({ tag: "seed " + (i + 1), seed: i + 1 }));
        }

        function test_realPressesGoAsExplained(data) {
            failOnWarning(/.*/);
            const source = sourceOf(data.seed);
            const points = Array.from({ length: 6 }, () => Qt.point(20 + roll(160), 20 + roll(160)));
            compare(play(source, points, touchObserved), play(source, points, touchUnobserved));
            compare(play(source, points, clickInspected), play(source, points, clickUnobserved));
        }
    }
}
