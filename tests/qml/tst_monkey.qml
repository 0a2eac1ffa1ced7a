import QtQuick
import "support"

SceneCase {
    name: "Monkey"

    // Things for the monkey to waste its steps on.
    readonly property string bystanders: `
        Row {
            y: 400
            Button { text: "One" }
            Slider {}
            CheckBox { checkable: false }
            ComboBox { model: 3 }
            TextField { readOnly: true }
            ListView { width: 100; height: 150; clip: true; model: 30; delegate: ItemDelegate { width: 100 } }
            Actor { width: 60; height: 60; ClickListener {} }
        }`

    readonly property var faults: [
        {
            tag: "a motor that ignores a cancel",
            content: `
                property bool running: false
                property int held: 0
                function reset() { running = false }
                function check() { return !running || held > 0 }
                Actor {
                    width: 80; height: 80
                    InputListener {
                        onTouchDown: event => { event.handle(); ++held; running = true }
                        onTouchUp: running = --held > 0
                        onTouchCanceled: --held
                    }
                }`,
            most: 2
        },
        {
            tag: "a home-made modal that leaks",
            content: `
                property bool leaked: false
                function reset() { cover.visible = leaked = false }
                function check() { return !leaked }
                MouseArea { x: 200; width: 80; height: 80; onWheel: if (cover.visible) leaked = true }
                Button { text: "Open"; onClicked: cover.visible = true }
                MouseArea {
                    id: cover
                    anchors.fill: parent; z: 1; visible: false
                    Button { anchors.centerIn: parent; text: "Close"; onClicked: cover.visible = false }
                }`,
            most: 2
        },
        {
            tag: "a double tap that submits twice",
            content: `
                property int orders: 0
                function reset() { sending.stop(); orders = 0; submit.visible = true }
                function check() { return orders < 2 }
                Actor { id: submit; width: 80; height: 40; ClickListener { onClicked: { ++orders; sending.start() } } }
                Timer { id: sending; interval: 200; onTriggered: submit.visible = false }`,
            most: 2
        }
    ]

    function hunt(stage, seed) {
        return tester.monkey({ seed, steps: 2000, reset: stage.reset, check: stage.check })
    }

    function test_itFindsAndShrinks_data() {
        return faults
    }

    function test_itFindsAndShrinks(fault) {
        for (const seed of [1, 2]) {
            const stage = scene(bystanders + fault.content)
            const result = hunt(stage, seed)
            verify(!result.ok, result.text)
            verify(result.steps >= 1 && result.steps <= fault.most, result.text)
            verify(result.text.includes(`with seed ${seed}: check() returned false`), result.text)
            stage.destroy()

            const fresh = scene(bystanders + fault.content)
            compare(tester.replay(result.recording), [])
            verify(!fresh.check(), result.text)
            fresh.destroy()
        }
    }

    function test_theSameSeedGivesTheSameRun() {
        const [first, second, other] = [7, 7, 8].map(seed => {
            const stage = scene(bystanders + `
                Button { text: "Ask"; onClicked: question.open() }
                Dialog { id: question; modal: true; enter: Transition { NumberAnimation { property: "scale"; from: 0.1; to: 1 } }
                         standardButtons: Dialog.Ok; onOpened: note("opened") }
                onRouted: route => note([route.x, route.y, !!route.takenBy])`)
            const result = tester.monkey({ seed, steps: 150 })
            verify(result.ok, result.text)
            compare(result.steps, 150)
            const heard = stage.heard()
            tester.reset()
            stage.destroy()
            return heard
        })
        verify(first.includes("opened"))
        compare(second, first)
        verify(other !== first)
    }

    function test_aSoundScreenPassesAndIsLeftWithNothingDown() {
        const stage = scene(bystanders + `
            Actor { width: 80; height: 80; ClickListener { id: hold } }
            Button { x: 100; text: "Ask"; onClicked: question.open() }
            StageMessageBox { id: question; text: "Sure?" }`)
        let checks = 0
        const result = tester.monkey({
            steps: 400,
            reset: () => {},
            check: () => ++checks && !(stage.hold.pressed && stage.question.opened)
        })
        verify(result.ok, result.text)
        verify(checks >= 400)
        compare(result.recording, "")
        verify(!stage.hold.pressed)
    }

    function test_itChecksThePromisesUnasked() {
        const stage = scene(`Actor { anchors.fill: parent; ClickListener {} }`)
        qpa.touch(stage.Window.window, "screen", [[77, "p", 10, 10]])
        const result = tester.monkey()
        qpa.touchCancel("screen")
        verify(result.text.includes("still has a press whose finger has lifted"), result.text)
    }

    function test_itPressesTheScreensShortcuts() {
        const stage = scene(`Shortcut { sequence: "Ctrl+F7"; onActivated: note("wiped") }`)
        const result = tester.monkey({ reset: () => {}, check: () => stage.heard() === "" })
        verify(result.text.includes("1. Press the key Ctrl+F7"), result.text)
    }

    function test_itPressesTheScreensActions() {
        const stage = scene(`Action { shortcut: "Ctrl+F7"; onTriggered: note("wiped") }`)
        const result = tester.monkey({ reset: () => {}, check: () => stage.heard() === "" })
        verify(result.text.includes("1. Press the key Ctrl+F7"), result.text)
    }

    function test_itSaysWhenItCannotShrink() {
        const stage = scene(`property bool fine: true; MouseArea { anchors.fill: parent; onDoubleClicked: fine = false }`)
        const check = () => stage.fine
        verify(tester.monkey({ check }).text.includes("Give it a reset()"))
        verify(tester.monkey({ check }).text.includes("Before the monkey's first step"))
        stage.fine = true
        verify(tester.monkey({ check, reset: () => {} }).text.includes("Does reset() restore everything?"))
    }

    function test_anErrorInCheckIsAFault() {
        const stage = scene(`MouseArea { anchors.fill: parent; onWheel: note("wheel") }`)
        const result = tester.monkey({ reset: () => {}, check: () => { if (stage.heard()) throw new Error("Too hot") } })
        verify(result.text.includes("Too hot"), result.text)
        compare(result.steps, 1)
    }

    function test_misuse_data() {
        return [
            { tag: "misspelt", call: () => tester.monkey({ step: 5 }), cause: "no option \"step\"" },
            { tag: "no steps", call: () => tester.monkey({ steps: 0 }), cause: "steps must be" },
            { tag: "no function", call: () => tester.monkey({ check: true }), cause: "check must be a function" },
            { tag: "no options", call: () => tester.monkey(500), cause: "as an object" },
            { tag: "no window", call: () => tester.monkey({}, 5), cause: "is not a window" },
            { tag: "reset throws", call: () => tester.monkey({ reset: () => { throw new Error("Oops") } }), cause: "Oops" },
            { tag: "no file", call: () => tester.replay("missing.jsonl"), cause: "/missing.jsonl: No such file" }
        ]
    }

    function test_misuse(row) {
        scene("")
        let message = "nothing was thrown"
        try { row.call() } catch (error) { message = error.message }
        verify(message.includes(row.cause), message)
    }

    function test_aPopupHasFinishedClosingBeforeEachReset() {
        const s = scene(`
            property int openings: 0
            Button { anchors.fill: parent; onClicked: { ++openings; panel.open() } }
            Popup { id: panel; modal: true; closePolicy: Popup.NoAutoClose; exit: Transition { PauseAnimation { duration: 300 } } }`)
        tester.monkey({seed: 1, steps: 600, reset: () => s.note(s.panel.visible ? "open" : "closed")})
        verify(s.openings > 1)
        verify(!s.heard().includes("open"))
    }
}
