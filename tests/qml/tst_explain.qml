import QtQuick
import QtQuick.Controls
import QtTest
import TouchStage
import TouchStage.Test

Item {
    id: root
    width: 200
    height: 200

    StageTester { id: tester }

    Component {
        id: namedScene
        Stage {
            width: 200; height: 200
            Button { id: save; objectName: "saver"; width: 200; height: 200 }
        }
    }

    TestCase {
        name: "Explain"
        when: windowShown

        property Item scene
        property Stage stage

        // Every item is 200 x 200, and `Type#name {` is short for giving it an objectName.
        function build(content, behind = "", above = "") {
            const source = `Item# { ${behind}\n Stage#stage { id: stage; ${content} }\n ${above}\n property Stage it: stage }`
                .replace(/(\w+)#(\w*) \{/g, (all, type, name) => `${type} { objectName: "${name}"; `
                    + (/Handler|Processor/.test(type) ? "" : "width: 200; height: 200; "));
            scene = Qt.createQmlObject("import QtQuick; import QtQuick.Controls; import TouchStage\n" + source, root);
            stage = scene.it;
        }

        function summary(route) {
            return route.steps.map(step => `${step.step} ${step.object.objectName} ${step.verdict}`).join(", ");
        }

        function init() {
            failOnWarning(/.*/);
        }

        function cleanup() {
            tester.reset();
            if (scene)
                scene.destroy();
            wait(0);
        }

        function test_routes_data() {
            const handles = "InputListener { onTouchDown: event => event.handle() }";
            const claims = "onTouchBegan: touch => touch.claim()";
            const declines = "onPressed: mouse => mouse.accepted = false";
            const opens = "Component.onCompleted: open()";
            return [{
                tag: "all seven steps",
                content: `InputProcessor#after { order: InputProcessor.AfterStage } InputProcessor#before {}
                    TouchLayer#late {} TouchLayer#early { priority: -1 } MouseArea#area { ${declines} } Actor#actor {}`,
                behind: "MouseArea#behind {}",
                would: "1 before candidate, 2 early candidate, 3 actor candidate, 3 area candidate, 4 late candidate, 6 after candidate, 7 behind candidate",
                did: "1 before declined, 2 early declined, 3 actor declined, 3 area declined, 4 late declined, 6 after declined, 7 behind took",
                takenBy: "behind"
            }, {
                tag: "a processor",
                content: "InputProcessor#off { enabled: false } InputProcessor#on { onTouchDown: event => event.handle() } Button#button {}",
                would: "1 off disabled, 1 on candidate, 3 button candidate",
                did: "1 off disabled, 1 on took, 3 button covered",
                takenBy: "on", says: /came too late/
            }, {
                tag: "a dialog that watches for a tap outside",
                content: `Button#button {} StageDialog { modal: false; x: 0; y: 0; width: 20; height: 20
                    closePolicy: StageDialog.CloseOnTapOutside; ${opens} }`,
                would: "3 button candidate",
                did: "3 button took",
                takenBy: "button"
            }, {
                tag: "all at once",
                content: "TouchLayer#all { mode: TouchLayer.AllAtOnce } InputProcessor#after { order: InputProcessor.AfterStage }",
                would: "5 all candidate, 6 after candidate",
                did: "5 all took, 6 after covered",
                takenBy: "all"
            }, {
                tag: "a layer that does not swallow",
                content: `TouchLayer#watcher { priority: -1; swallowsTouches: false; ${claims} } Button#button {}`,
                would: "2 watcher candidate, 3 button candidate",
                did: "2 watcher took, 3 button took",
                takenBy: "button", says: /priority -1/
            }, {
                tag: "a layer before its ancestor",
                content: `Page#page { TouchLayer#inner { ${claims} } MouseArea#area { ${declines} } }`,
                would: "3 area candidate, 4 inner candidate, 3 page candidate",
                did: "3 area declined, 4 inner took, 3 page covered",
                takenBy: "inner"
            }, {
                tag: "only the topmost Actor",
                content: `Actor#low { ${handles} } Actor#high {}`,
                would: "3 high candidate, 3 low covered",
                did: "3 high declined, 3 low covered",
                takenBy: null, says: /Nobody took[^]*only the topmost Actor/
            }, {
                tag: "bubbling",
                content: `ActorGroup#group { ${handles} Actor#child {} }`,
                would: "3 child candidate, 3 group candidate",
                did: "3 child declined, 3 group took",
                takenBy: "group"
            }, {
                tag: "handlers",
                content: "MouseArea#area {} Item# { TapHandler#first {} TapHandler#off { enabled: false } PointHandler#last {} HoverHandler#hover {} }",
                would: "3 last candidate, 3 off disabled, 3 first candidate, 3 area candidate",
                did: "3 last took, 3 off disabled, 3 first took, 3 area took",
                takenBy: "last"
            }, {
                tag: "a stock item painted beneath its Actor",
                content: "Actor#actor { InputListener {} MouseArea#under { z: -1 } }",
                would: "3 actor candidate, 3 under candidate",
                did: "3 actor declined, 3 under took",
                takenBy: "under"
            }, {
                tag: "a Button in a Flickable",
                content: "Flickable#list { contentHeight: 900; Button#button {} }",
                would: "3 button candidate, 3 list candidate",
                did: "3 button took, 3 list covered",
                takenBy: "button"
            }, {
                tag: "disabled",
                content: `TouchLayer#layer { touchEnabled: false } Flickable#list { interactive: false } MouseArea#area { enabled: false }
                    Button#button { enabled: false } Actor#actor { touchable: Actor.Disabled } Actor#hidden { visible: false }`,
                would: "3 actor disabled, 3 button disabled, 3 area disabled, 3 list disabled, 4 layer disabled",
                takenBy: null, says: /Actor.Disabled[^]*enabled is false[^]*interactive is false[^]*touchEnabled is false/
            }, {
                tag: "clipped",
                content: "Item { width: 10; height: 10; clip: true; TouchLayer#layer {} MouseArea#area {} Actor#actor {} }",
                would: "3 actor clipped, 3 area clipped, 4 layer clipped",
                takenBy: null, says: /clipped away/
            }, {
                tag: "opaque",
                content: "TouchLayer#early { priority: -1 } Item# { TapHandler#tap {} } Actor#panel { opaque: true }",
                behind: "MouseArea#behind {}",
                would: "2 early coveredByOpaque, 3 panel candidate, 3 tap coveredByOpaque, 7 behind coveredByOpaque",
                did: "2 early coveredByOpaque, 3 panel declined, 3 tap coveredByOpaque, 7 behind coveredByOpaque",
                takenBy: null, says: /covered by the opaque Actor "panel"/
            }, {
                tag: "modal",
                content: `InputProcessor#before {} InputProcessor#after { order: InputProcessor.AfterStage } TouchLayer#early { priority: -1 }
                    Actor#actor {} Button#button {} StageDialog#dialog { ${opens}; Button#ok {} }`,
                behind: "MouseArea#behind {}",
                would: "1 before candidate, 2 early blockedByModal, 3 ok candidate, 3 dialog candidate, 3 button blockedByModal, 3 actor blockedByModal, 6 after blockedByModal, 7 behind blockedByModal",
                did: "1 before declined, 2 early blockedByModal, 3 ok took, 3 dialog covered, 3 button blockedByModal, 3 actor blockedByModal, 6 after blockedByModal, 7 behind blockedByModal",
                takenBy: "ok", modal: "dialog", says: /blocked by the modal StageDialog "dialog"/
            }, {
                tag: "a Foreground",
                content: `Foreground { Button#stop {} } StageDialog#dialog { ${opens} }`,
                would: "3 stop candidate, 3 dialog candidate",
                did: "3 stop took, 3 dialog covered",
                takenBy: "stop", modal: "dialog"
            }, {
                tag: "guarded",
                content: `Button#button {} StageDialog { guardTime: 60000; Component.onCompleted: { open(); close(); } }`,
                would: "3 button guarded",
                takenBy: null, says: /just opened or closed/
            }, {
                tag: "a sealed Popup",
                content: `Button#button {} Popup#popup { modal: true; ${opens}; Button#ok {} }`,
                would: "3 ok candidate, 3 popup candidate, 3 button blockedByModal",
                did: "3 ok took, 3 popup covered, 3 button blockedByModal",
                takenBy: "ok", modal: "popup"
            }, {
                tag: "above the Stage",
                content: "Button#button {}",
                above: "MouseArea#thief {}",
                would: "3 thief candidate, 3 button candidate",
                did: "3 thief took, 3 button covered",
                takenBy: "thief"
            }];
        }

        function test_routes(data) {
            build(data.content, data.behind, data.above);
            wait(0);
            const plan = stage.explain(100, 100);
            compare(summary(plan), data.would);
            const route = tester.tap(stage);
            compare(summary(route), data.did ?? data.would);
            compare(route.takenBy && route.takenBy.objectName, data.takenBy);
            for (const each of [plan, route])
                compare(each.modal && each.modal.objectName, data.modal ?? null);
            verify((data.says ?? /took/).test(route.text), route.text);
        }

        function test_theRightButtonIsBlockedByADialog() {
            build(`property int presses; MouseArea#area { acceptedButtons: Qt.AllButtons; onPressed: ++stage.presses }
                StageDialog#dialog { Component.onCompleted: open() }`);
            const routes = [];
            stage.routed.connect(route => routes.push(summary(route)));
            mouseClick(stage, 100, 100, Qt.RightButton);
            compare(stage.presses, 0);
            compare(summary(stage.explain(100, 100)), "3 dialog candidate, 3 area blockedByModal");
            compare(routes.length, 1);
            verify(routes[0].endsWith("3 area blockedByModal"), routes[0]);
        }

        function test_theTextNamesTypeIdFileAndLine() {
            const named = createTemporaryObject(namedScene, root);
            const name = 'Button save "saver" (tst_explain.qml:18)';
            compare(named.explain(5, 6).text, `A press at (5, 6) would go first to ${name}.\n  step 3, scene: ${name} is offered it first`);
            compare(tester.tap(named, 5, 6).text, `${name} took the press at (5, 6).\n  step 3, scene: ${name} took it`);
        }

        function test_explainingRunsNoHandler() {
            build(`property int calls; InputProcessor { onTouchDown: ++stage.calls } TouchLayer { onTouchBegan: ++stage.calls }
                onRouted: ++calls; Actor# { InputListener { onTouchDown: ++stage.calls } }`);
            compare(stage.explain(100, 100).steps.length, 3);
            compare(stage.calls, 0);
            tester.tap(stage);
            compare(stage.calls, 4);
        }

        function test_aHandlerMayAskForAnExplanation() {
            build(`property var seen; Item# { TapHandler#tap {} }
                Actor#panel { opaque: true; InputListener { onTouchDown: stage.seen = stage.explain(100, 100) } }`);
            tester.tap(stage);
            compare(summary(stage.seen), "3 panel candidate, 3 tap coveredByOpaque");
        }

        function test_aPointOutsideTheStageHasNoRoute() {
            build("Button#button {}");
            for (const x of [-1, 500, NaN, Infinity]) {
                const plan = stage.explain(x, 10);
                compare(plan.steps, []);
                verify(/would miss the Stage/.test(plan.text), plan.text);
            }
        }

        function test_aLongRouteIsListedWholeButToldInShort() {
            build("Repeater { model: 100; TouchLayer {} }");
            const plan = stage.explain(1, 1);
            compare(plan.steps.length, 100);
            verify(plan.text.endsWith("and 40 more"), plan.text);
        }
    }
}
