import QtQuick
import TouchStage
import "support"

SceneCase {
    name: "MessageBox"

    function question(extra = "") {
        return scene(`StageMessageBox { id: box; title: "Leave"; text: "Save it?"
            buttons: ["Cancel", "Discard", "Save"]; cancelButton: 0; defaultButton: 2; ${extra} }`)
    }

    function test_answers_data() {
        const keys = (...codes) => () => codes.forEach(code => keyClick(code))
        return [
            {tag: "touch", act: box => tester.tap(labelled(box, "Discard")), button: 1},
            {tag: "mouse", act: box => mouseClick(labelled(box, "Save")), button: 2},
            {tag: "cancel button", act: box => tester.tap(labelled(box, "Cancel")), button: 0},
            {tag: "Return", act: keys(Qt.Key_Return), button: 2},
            {tag: "Enter", act: keys(Qt.Key_Enter), button: 2},
            {tag: "Tab wraps", act: keys(Qt.Key_Tab, Qt.Key_Space), button: 0},
            {tag: "Left", act: keys(Qt.Key_Left, Qt.Key_Return), button: 1},
            {tag: "Right wraps", act: keys(Qt.Key_Right, Qt.Key_Return), button: 0},
            {tag: "Escape", act: keys(Qt.Key_Escape), button: -1},
        ]
    }

    function test_answers(data) {
        const s = question(`onAccepted: note(clickedButton); onRejected: note(clickedButton)`)
        const answer = ask(s.box)
        data.act(s.box)
        tryCompare(answer, "result", data.button > 0 ? StageDialog.Accepted : StageDialog.Rejected)
        compare([s.box.clickedButton, s.heard()], [data.button, String(data.button)])
    }

    function test_eachOpeningStartsAfresh() {
        const box = question().box
        box.open()
        keyClick(Qt.Key_Left)
        keyClick(Qt.Key_Space)
        box.open()
        compare(box.clickedButton, -1)
        keyClick(Qt.Key_Space)
        compare(box.clickedButton, 2)
    }

    function test_aVetoedButtonDoesNotCount() {
        const box = question(`onClosing: request => request.accepted = clickedButton !== 2`).box
        box.open()
        keyClick(Qt.Key_Space)
        verify(box.opened)
        keyClick(Qt.Key_Escape)
        compare([box.opened, box.clickedButton], [false, -1])
    }

    function test_buttonsMayChangeWhileOpen() {
        const box = question().box
        box.open()
        box.buttons = ["A", "B", "C", "D"]
        keyClick(Qt.Key_Return)
        compare(box.clickedButton, 2)
    }

    function test_aButtonThatReadsAsARefusalRejects_data() {
        const row = (label, result, extra = "") => ({tag: label + extra, label, result, extra})
        return ["Cancel", "No", "Abort", "&No", "CANCEL", " cancel… ", "Cancel (5)"].map(label => row(label, 0))
            .concat(["Yes", "Cancel order", "Now", "No. 5", ""].map(label => row(label, 1)))
            .concat(row("Abort", 1, "cancelButton: 1"), row("Stay", 0, "cancelButton: 0"))
    }

    function test_aButtonThatReadsAsARefusalRejects(data) {
        const box = scene(`StageMessageBox { id: box; buttons: ["${data.label}", "No"]; ${data.extra} }`).box
        box.open()
        keyClick(Qt.Key_Return)
        compare([box.clickedButton, box.result], [0, data.result])
    }

    function test_buttonsMayBeGivenToCreateObject() {
        const s = scene(`Component { id: maker; StageMessageBox {} }`)
        const box = s.maker.createObject(s, {buttons: ["Stay", "Move"], cancelButton: 0})
        box.open()
        tester.tap(labelled(box, "Move"))
        compare(box.clickedButton, 1)
    }

    function test_aButtonKeepsItsFocusAndItsPress_data() {
        return [
            {tag: "its neighbour's label", buttons: ["Restart (8)", "Wait"], index: 1},
            {tag: "its own label", buttons: ["Restart (9)", "Wait (8)"], index: 1},
            {tag: "one is added", buttons: ["Details", "Restart (8)", "Wait"], index: 2},
            {tag: "one is taken away", buttons: ["Wait"], index: 0},
            {tag: "they swap", buttons: ["Wait", "Restart (9)"], index: 0, movesAway: true},
        ]
    }

    function test_aButtonKeepsItsFocusAndItsPress(data) {
        const box = scene(`StageMessageBox { id: box; width: 500; cancelButton: -1 }`).box
        const answerAfterChange = (before, after) => {
            box.buttons = ["Restart (9)", "Wait"]
            box.open()
            const finger = before()
            box.buttons = data.buttons
            settle()
            after(finger)
            return box.clickedButton
        }
        compare(answerAfterChange(() => keyClick(Qt.Key_Tab), () => keyClick(Qt.Key_Return)), data.index)
        compare(answerAfterChange(() => tester.press(labelled(box, "Wait")), finger => finger.release()),
                data.movesAway ? -1 : data.index)
    }

    function test_warnsOnceOfAnIndexOutOfRange_data() {
        return [{tag: "defaultButton: 2"}, {tag: "defaultButton: -2"}, {tag: "cancelButton: 2"}]
    }

    function test_warnsOnceOfAnIndexOutOfRange(data) {
        const box = scene(`StageMessageBox { id: box; buttons: ["Delete", "Cancel"]; ${data.tag} }`).box
        ignoreWarning(new RegExp(`:\\d+:\\d+: QML StageMessageBox: ${data.tag.split(":")[0]} must be`))
        for (const opening of [1, 2]) {
            box.open()
            settle()
            tester.tap(labelled(box, "Cancel"))
            compare([box.clickedButton, box.result], [1, StageDialog.Rejected])
        }
    }

    function test_unloadsItself() {
        const s = scene(`Loader { id: loader; sourceComponent: StageMessageBox { onClosed: loader.active = false } }`)
        const answer = ask(s.loader.item)
        tester.tap(labelled(s.loader.item, "OK"))
        tryCompare(answer, "result", StageDialog.Accepted)
    }

    function test_textIsPlain() {
        const box = question().box
        box.text = "<b>text</b>"
        box.buttons = ["<i>button</i>"]
        compare(labelled(labelled(box.contentItem, box.text).contentItem, box.text).textFormat, Text.PlainText)
        compare(Array.from(labelled(box.footer, "<i>button</i>").children).find(child => child.text).textFormat, Text.PlainText)
    }

    function test_longTextScrolls() {
        const s = question()
        s.box.text = "Many words. ".repeat(900)
        s.box.open()
        const view = labelled(s.box.contentItem, s.box.text)
        compare([s.box.y, s.box.height], [0, 600])
        keyClick(Qt.Key_PageDown)
        compare(view.contentY, view.height)
        drag(view, 100, 300, 0, -200)
        tryVerify(() => view.contentY > view.height)
        tester.tap(labelled(s.box, "Save"))
        compare(s.box.clickedButton, 2)
    }

    function test_everyButtonFitsANarrowStage() {
        const s = question()
        s.width = 240
        for (const [index, label] of ["Cancel", "Discard", "Save"].entries()) {
            s.box.open()
            const button = labelled(s.box, label)
            verify(button.mapToItem(s, 0, 0).x >= 0 && button.mapToItem(s, button.width, 0).x <= 240)
            tester.tap(button)
            compare(s.box.clickedButton, index)
        }
    }

    function test_aSmallScreenShowsTheTextAndEveryButton() {
        const s = scene(`StageMessageBox { id: box; title: "Title"; text: "Message"; defaultButton: 5; cancelButton: -1
            buttons: [0, 1, 2, 3, 4, 5].map(n => "A rather long label " + n) }`)
        s.width = 320
        s.height = 240
        s.box.open()
        settle()
        verify(s.box.contentItem.height >= 15)
        tester.tap(labelled(s.box.footer, "A rather long label 5"))
        compare(s.box.clickedButton, 5)
    }
}
