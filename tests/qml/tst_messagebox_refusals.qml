import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// A message box accepts only at a button that is known to accept.
SceneCase {
    name: "MessageBoxRefusals"

    // For each button, "a" if it accepts and "r" if it rejects.
    function answersOf(box) {
        return Array.from(box.footer.labels).map((label, index) => {
            box.open()
            settle()
            tester.tap(labelled(box.footer, label))
            compare(box.clickedButton, index)
            return box.result === StageDialog.Accepted ? "a" : "r"
        }).join("")
    }

    function test_whatIsKnown_data() {
        return [
            {tag: `buttons: ["Seen"]`, answers: "a"},
            {tag: `buttons: ["Cancel"]`, answers: "r"},
            {tag: `buttons: ["Delete", "Archive", "Cancel"]`, answers: "aar"},
            {tag: `buttons: ["Löschen", "Abbrechen"]; cancelButton: 1`, answers: "ar"},
            {tag: `buttons: ["Red", "Green"]; cancelButton: -1`, answers: "aa"},
            {tag: `buttons: ["Red", "Cancel"]; cancelButton: -1`, answers: "ar"},
            {tag: `buttons: ["Yes", "No", "Cancel"]; cancelButton: 2`, answers: "aar"},
            {tag: `standardButtons: StageMessageBox.Yes | StageMessageBox.No | StageMessageBox.Cancel; cancelButton: 2`, answers: "arr"},
            {tag: `standardButtons: StageMessageBox.Close`, answers: "r"},
            {tag: `standardButtons: StageMessageBox.Retry | StageMessageBox.Ignore`, answers: "aa"},
            {tag: `standardButtons: StageMessageBox.Retry | StageMessageBox.Ignore | StageMessageBox.Abort; cancelButton: 1`, answers: "arr"},
            {tag: `buttons: ["Delete"]; standardButtons: StageMessageBox.Cancel`, answers: "ar"},
            {tag: `buttons: ["Restart"]; standardButtons: StageMessageBox.Close`, answers: "ar"},
            {tag: `buttons: ["Restart", "Details"]; standardButtons: StageMessageBox.Close; cancelButton: 2`, answers: "aar"},
        ]
    }

    function test_whatIsKnown(data) {
        compare(answersOf(scene(`StageMessageBox { id: box; ${data.tag} }`).box), data.answers)
    }

    function test_whatIsNotKnownRejectsAndWarnsOnce_data() {
        return [
            {tag: `buttons: ["Löschen", "Abbrechen"]`, answers: "rr"},
            {tag: `buttons: ["OK", "No, thanks"]`, answers: "rr"},
            {tag: `buttons: ["Delete", "Keep"]; cancelButton: undefined`, answers: "rr"},
            {tag: `buttons: ["Delete", "Keep"]; cancelButton: 2`, answers: "rr"},
            {tag: `buttons: ["Later"]; standardButtons: StageMessageBox.Ok`, answers: "ra"},
            {tag: `buttons: ["Ja", "Nein"]; standardButtons: StageMessageBox.Close`, answers: "rrr"},
            {tag: `buttons: ["Nein"]; standardButtons: StageMessageBox.Yes | StageMessageBox.Close`, answers: "rar"},
        ]
    }

    function test_whatIsNotKnownRejectsAndWarnsOnce(data) {
        const box = scene(`StageMessageBox { id: box; ${data.tag} }`).box
        ignoreWarning(/:\d+:\d+: QML StageMessageBox: .*cancelButton/)
        compare(answersOf(box), data.answers)
    }

    function test_aPressNeverEndsInTheOtherAnswer_data() {
        const changes = [
            {from: `buttons: ["No", "Yes"]`, to: {buttons: ["Delete", "Abort"]}},
            {from: `buttons: ["Delete", "Abort"]`, to: {buttons: ["No", "Yes"]}},
            {from: `standardButtons: StageMessageBox.No`, to: {standardButtons: StageMessageBox.Yes}},
            {from: `buttons: ["A", "B"]; cancelButton: 0`, to: {cancelButton: 1}},
            {from: `buttons: ["No", "Yes"]`, to: {cancelButton: 1}},
            {from: `buttons: ["No", "Yes"]; cancelButton: 0`, to: {buttons: ["Nein", "Ja"]}, result: StageDialog.Rejected},
            {from: `buttons: ["Yes", "No"]`, to: {buttons: ["Ja", "Nein"], cancelButton: 1}, result: StageDialog.Accepted},
        ]
        const rows = []
        for (const change of changes) {
            for (const way of ["finger", "finger that returns", "key", "key at once"])
                rows.push(Object.assign({tag: `${change.from} to ${JSON.stringify(change.to)}, ${way}`, way}, change))
        }
        return rows
    }

    function test_aPressNeverEndsInTheOtherAnswer(data) {
        const box = scene(`StageMessageBox { id: box; width: 500; ${data.from} }`).box
        box.open()
        settle()
        const button = labelled(box.footer, box.footer.labels[0])
        const finger = data.way.startsWith("finger") ? tester.press(button) : keyPress(Qt.Key_Space)
        if (data.way === "finger that returns")
            finger.slideTo(button, 40, -20)
        Object.assign(box, data.to)
        if (data.way !== "key at once")
            settle()
        if (data.way === "finger that returns")
            finger.slideTo(button, 40, 20)
        if (data.way.startsWith("finger"))
            finger.release()
        else
            keyRelease(Qt.Key_Space)
        compare(box.visible ? undefined : box.result, data.result)
        if (box.visible)
            tester.tap(button)
        compare(box.clickedButton, 0)
    }

    function test_editingTheLabelsInPlaceLeavesTheStandardButtonsAlone() {
        const box = scene(`StageMessageBox { id: box; buttons: ["Restart (9)"]; standardButtons: StageMessageBox.Cancel }`).box
        box.buttons[0] = "Restart (8)"
        box.buttons.push("Details")
        compare(Array.from(box.buttons), ["Restart (8)", "Details"])
        compare(Array.from(box.footer.labels), ["Restart (8)", "Details", "Cancel"])
        compare(answersOf(box), "aar")
    }

    function test_standardButtonsAreQts() {
        const names = ["Ok", "Save", "Yes", "Retry", "Ignore", "Discard", "No", "Abort", "Close", "Cancel"]
        const box = scene(`StageMessageBox { id: box }`).box
        for (const name of names) {
            compare(StageMessageBox[name], DialogButtonBox[name])
            box.standardButtons |= StageMessageBox[name]
        }
        compare(Array.from(box.footer.labels), ["OK", ...names.slice(1)])
        compare(answersOf(box), "aaaaaarrrr")
        ignoreWarning(/standardButtons has a button/)
        box.standardButtons = DialogButtonBox.Help | DialogButtonBox.Yes
        compare(Array.from(box.footer.labels), ["Yes"])
        ignoreWarning(/standardButtons has a button/)
        box.standardButtons = DialogButtonBox.YesToAll | DialogButtonBox.NoToAll
        compare(answersOf(box), "r")
        ignoreWarning(/standardButtons has a button/)
        box.standardButtons = DialogButtonBox.Ok | DialogButtonBox.NoToAll
        compare(answersOf(box), "ar")
    }
}
