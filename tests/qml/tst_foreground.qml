import QtQuick
import TouchStage
import "support"

SceneCase {
    name: "Foreground"

    function panel(front = "", dialog = "") {
        return scene(`Foreground { id: front; ${front}
                Button { id: stop; onClicked: note("stop"); onCanceled: note("canceled") } }
            MouseArea { z: 5; anchors.fill: parent; onClicked: note("page") }
            StageDialog { id: dialog; closePolicy: StageDialog.CloseOnTapOutside; TextField { id: field; focus: true } ${dialog} }`)
    }

    function test_fillsTheStageUnlessSized() {
        const s = panel("height: 80")
        s.width = 500
        compare(rectOf(s.front, s), "0,0 500x80")
    }

    function test_letsThroughWhatMissesItsContent() {
        const s = panel()
        tester.tap(s, 700, 500)
        s.dialog.open()
        tester.tap(s, 700, 500)
        compare([s.heard(), s.dialog.opened], ["page", false])
    }

    function test_isLiveOverADialog_data() {
        return [{tag: "guardTime: 60000"}, {tag: "priority: -1000000"}, {tag: "modal: false"}]
    }

    function test_isLiveOverADialog(data) {
        const s = panel("", data.tag)
        s.dialog.open()
        tester.tap(s.stop)
        compare([s.heard(), s.dialog.opened, s.field.activeFocus], ["stop", true, true])
    }

    function test_aHeldPressSurvivesADialog() {
        const s = panel(`Actor { id: jog; y: 100; width: 50; height: 50; ClickListener { onClicked: note("jog") } }`)
        const fingers = [tester.press(s.stop), tester.press(s.jog)]
        s.dialog.open()
        fingers.forEach(finger => finger.release())
        compare([s.heard(), s.dialog.opened], ["stop, jog", true])
    }

    function test_aMoreUrgentDialogCoversIt() {
        const s = panel("priority: 0", "priority: 0")
        s.dialog.open()
        const finger = tester.press(s.stop)
        s.dialog.priority = -1
        finger.release()
        compare(s.heard(), "canceled")
        s.front.priority = -2
        tester.tap(s.stop)
        compare(s.heard(), "stop")
    }

    function test_laterOnesAreOnTop() {
        const s = scene(`Foreground { Actor { anchors.fill: parent } } Foreground { Actor { id: later; anchors.fill: parent } }`)
        verify(s.hit(5, 5) === s.later)
    }

    function test_mayComeAndGo() {
        const s = scene(`StageDialog { id: dialog; visible: true }
            Component { id: maker; Foreground { Button { text: "Undo"; onClicked: note("undo") } } }`)
        const toast = s.maker.createObject(s)
        tester.tap(labelled(toast, "Undo"))
        toast.destroy()
        settle()
        tester.tap(s, 5, 5)
        compare(s.heard(), "undo")
    }

    function test_warnsWhenDeclaredDeeper() {
        ignoreWarning(/declare it directly inside a Stage/)
        const s = scene(`Item { id: page; Foreground { id: front } }`)
        verify(s.front.parent === s.page)
    }

    function test_aTextFieldThereLeavesTheDialogsFocusAlone() {
        const s = scene(`Foreground { TextField { id: status } }
            StageDialog { id: dialog; TextField { id: name; focus: true; onEditingFinished: note("finished") } }`)
        s.dialog.open()
        tester.tap(s.status)
        mouseClick(s.status)
        compare([s.name.activeFocus, s.heard()], [true, ""])
        s.dialog.close()
        tester.tap(s.status)
        verify(s.status.activeFocus)
    }
}
