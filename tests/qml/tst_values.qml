import QtQuick
import QtTest
import TouchStage
import TouchStage.Test

// Routes and lists of touches are typed values, which a script uses as it would objects and arrays.
Item {
    id: root
    width: 400
    height: 400

    StageTester { id: tester }

    Component {
        id: sceneComponent

        Stage {
            id: stage

            property alias world: world
            property alias knob: knob
            property alias click: click
            property alias dialog: dialog
            property var kept: ({})
            property stageRoute lastRoute

            width: 400
            height: 400
            onRouted: route => { kept.routed = route; lastRoute = route }
            onDecided: route => kept.decided = route

            TouchLayer {
                id: world
                mode: TouchLayer.AllAtOnce
                onTouchesBegan: touches => { stage.kept.began = touches; stage.kept.first = touches[0] }
                onTouchesCanceled: touches => stage.kept.canceled = touches
            }
            Actor { id: knob; x: 300; width: 100; height: 100; ClickListener { id: click } }
            StageDialog { id: dialog; onClosing: request => stage.kept.reason = request.reason }
        }
    }

    TestCase {
        name: "Values"
        when: windowShown

        property var scene

        function init() {
            failOnWarning(/.*/)
            scene = createTemporaryObject(sceneComponent, root)
        }

        function cleanup() {
            tester.reset()
        }

        function pressTwo() {
            const fingers = []
            tester.together(() => fingers.push(tester.press(scene, 10, 200), tester.press(scene, 30, 200)))
            return fingers
        }

        function checkList(list, read, expected) {
            compare(list.length, expected.length)
            compare(read(list[1]), expected[1])
            compare(list[expected.length], undefined)
            compare(list.map(read), expected)
            compare([...list].map(read), expected)
            compare(Array.from(list.filter(each => read(each) === expected[1]), read), [expected[1]])
            compare(read(list.find(each => read(each) === expected[1])), expected[1])
            compare(list.reduce((all, each) => [...all, read(each)], []), expected)
            const seen = []
            for (const each of list)
                seen.push(read(each))
            list.forEach(each => seen.push(read(each)))
            compare(seen, [...expected, ...expected])
        }

        function test_touchesWorkAsAnArray() {
            pressTwo()
            checkList(scene.kept.began, touch => touch.x, [10, 30])
            checkList(scene.world.touches, touch => touch.x, [10, 30])
        }

        function test_stepsWorkAsAnArray() {
            checkList(scene.explain(350, 50).steps, step => step.step, [3, 5])
            checkList(tester.tap(scene.knob).steps, step => step.verdict, ["took", "covered"])
        }

        function test_whatASignalPassedStaysAsItWas() {
            const [first] = pressTwo()
            first.moveTo(scene, 60, 200)
            compare(scene.world.touches[0].x, 60)
            tester.systemCancel()
            gc()
            compare(scene.kept.began.map(touch => touch.x), [10, 30])
            compare(scene.kept.first.x, 10)
        }

        function test_aKeptRouteLearnsWhoWon() {
            const finger = tester.press(scene.knob)
            const route = scene.kept.routed
            compare([route.takenBy, route.winner, route.gesture], [scene.knob, null, null])
            finger.release()
            compare([route.winner, route.gesture], [scene.click, "click"])
            compare(scene.lastRoute.winner, scene.click)
            verify(route === scene.kept.decided)
        }

        function test_aKeptRouteOutlivesItsStage() {
            const route = tester.tap(scene.knob)
            const step = route.steps[0]
            const contenders = route.contenders
            scene.destroy()
            wait(0)
            gc()
            compare([route.x, route.takenBy, step.object, step.verdict], [350, null, null, "took"])
            compare([contenders[0]?.pressed, route.contenders], [undefined, [null]])
        }

        function test_aRouteCanBeWrittenAsJson() {
            scene.world.visible = false
            const json = JSON.parse(JSON.stringify(scene.explain(10, 200)))
            compare([json.x, json.y, json.modal, json.steps], [10, 200, null, []])
        }

        function test_reasonsEqualTheirEnumValues() {
            pressTwo()
            scene.dialog.open()
            verify(scene.kept.first.cancelReason === Stage.NotCanceled)
            verify(scene.kept.canceled[0].cancelReason === Stage.ModalOpened)
            keyClick(Qt.Key_Escape)
            verify(scene.kept.reason === StageDialog.ClosedByEscape)
        }
    }
}
