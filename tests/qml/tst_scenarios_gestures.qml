import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// Faults known from other toolkits: gestures that stick, and scenes that change beneath a finger.
SceneCase {
    name: "GestureScenarios"

    function test_dialogDuringAHold() {
        const s = scene(`Actor { id: actor; width: 100; height: 100
                ClickListener { id: click; onCanceled: e => note("canceled " + e.cancelReason); onClicked: note("clicked") } }
            Button { id: button; y: 200; onClicked: note("button") }
            Timer { id: timer; interval: 10; onTriggered: dialog.open() } StageDialog { id: dialog }`)
        const fingers = [tester.press(s.actor), tester.press(s.button)]
        verify(s.click.pressed && s.button.pressed)
        s.timer.start()
        tryCompare(s.dialog, "opened", true)
        compare([s.heard(), s.click.pressed, s.button.pressed], ["canceled " + Stage.ModalOpened, false, false])
        fingers.forEach(finger => finger.release())
        compare(s.heard(), "")
    }

    function test_heldDelegateRebuilt() {
        const s = scene(`Repeater { id: rows; model: ["old"]
            Actor { width: 100; height: 100
                InputListener { onTouchDown: e => { e.handle(); note("run " + modelData) }
                    onTouchUp: note("up"); onTouchCanceled: e => note("stop " + e.cancelReason) } } }`)
        const finger = tester.press(s.rows.itemAt(0))
        s.rows.model = ["new"]
        settle()
        finger.release()
        compare(s.heard(), "run old, stop " + Stage.Removed)
    }

    function test_pageDestroyed() {
        const s = scene(`StackView { id: stack; anchors.fill: parent
                initialItem: Component { Page { property Item question: _dialog
                    StageDialog { id: _dialog; onClosed: note("closed " + closeReason) } } } }
            Component { id: alarm; Button { onClicked: note("next page") } }`)
        const answer = ask(s.stack.currentItem.question)
        compare(s.modalDepth, 1)
        s.stack.replace(s.alarm, StackView.Immediate)
        tryCompare(answer, "result", StageDialog.Rejected)
        tester.tap(s.stack.currentItem)
        compare([s.heard(), s.modalDepth], [`closed ${StageDialog.ClosedWithOwner}, next page`, 0])
    }

    function test_screenBlanked() {
        const s = scene(`Item { id: screen; anchors.fill: parent; Button { id: button; onClicked: note("clicked") }
            StageDialog { id: dialog; visible: true } StageWindow { modal: true; visible: false } }`)
        verify(s.dialog.opened)
        s.screen.visible = false
        s.screen.visible = true
        tester.tap(s.button)
        compare([s.heard(), s.dialog.visible, s.dialog.closeReason], ["clicked", false, StageDialog.ClosedWithOwner])
    }

    function test_twoSticksOnAMap_data() {
        return [{tag: "together", land: both => tester.together(both)}, {tag: "in turn", land: both => both()}]
    }

    function test_twoSticksOnAMap(data) {
        const s = scene(`Item { id: map; width: 800; height: 600; PinchHandler {} }
            Actor { id: a; x: 250; y: 250; width: 100; height: 100; opaque: true; DragListener { id: dragA; target: a } }
            Actor { id: b; x: 450; y: 250; width: 100; height: 100; opaque: true; DragListener { id: dragB; target: b } }`)
        let thumbs
        data.land(() => thumbs = [tester.press(s.a), tester.press(s.b)])
        for (let step = 20; step <= 200; step += 20) {
            tester.together(() => {
                thumbs[0].moveTo(s, 300 - step, 300)
                thumbs[1].moveTo(s, 500 + step, 300)
            })
        }
        thumbs[0].release()
        compare([s.a.x, s.b.x, s.map.scale, s.dragA.dragging, s.dragB.dragging], [50, 650, 1, false, true])
    }

    function test_halfAPinch() {
        const s = scene(`TouchLayer { id: world; mode: TouchLayer.AllAtOnce
                function tell(what, changed) { note(what + " " + changed.length + " " + Array.from(world.touches).map(t => t.x)) }
                onTouchesBegan: changed => tell("began", changed); onTouchesMoved: changed => tell("moved", changed)
                onTouchesEnded: note("ended"); onTouchesCanceled: note("canceled") }
            Actor { id: actor; width: 100; height: 100; InputListener { onTouchDown: e => e.handle() } }`)
        const first = tester.press(s.actor)
        const second = tester.press(s, 300, 50)
        first.release()
        second.moveTo(s, 340, 50)
        compare(s.heard(), "began 1 300, moved 1 340")
    }

    function test_resizePastTheMinimum() {
        const s = scene(`StageWindow { id: w; x: 100; y: 100; width: 300; height: 200; resizable: true; minimumWidth: 120 }`)
        const finger = tester.press(s.w, 4, 100)
        for (let x = 150; x < 800; x += 50) {
            finger.moveTo(s, x, 200)
            compare(s.w.x + s.w.width, 400)
        }
        compare(s.w.width, 120)
    }

    function test_aProcessorStepsOut() {
        const s = scene(`InputProcessor { onKeyDown: { note(1); enabled = false; fourth.createObject(stage) } }
            InputProcessor { onKeyDown: note(2) } InputProcessor { onKeyDown: note(3) }
            Component { id: fourth; InputProcessor { onKeyDown: note(4) } }`)
        keyClick(Qt.Key_A)
        compare(s.heard(), "1, 2, 3")
        keyClick(Qt.Key_B)
        compare(s.heard(), "2, 3, 4")
    }

    function test_aPressInsideAPress() {
        const layer = name => `swallowsTouches: false; onTouchEnded: t => note("${name} ended " + t.x)
            onTouchCanceled: note("${name} canceled"); onTouchBegan: t => { t.claim(); note("${name} began " + t.x)`
        const s = scene(`property var meanwhile
            TouchLayer { ${layer("first")}
                if (t.x === 10) { removed.parent = null; added.createObject(stage); stage.meanwhile() } } }
            TouchLayer { id: removed; priority: 1; ${layer("removed")} } }
            Component { id: added; TouchLayer { priority: 2; ${layer("added")} } } }`)
        s.meanwhile = () => {
            wait(1)
            tester.tap(s, 20, 20)
            wait(1)
        }
        tester.tap(s, 10, 10)
        compare(s.heard(), "first began 10, first began 20, added began 20, first ended 20, added ended 20, first ended 10")
    }
}
