import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// A message box accepts only at a button that is known to accept.
SceneCase {
    name: "MessageBoxRefusals"

    // For each button, "a" if it accepts and "r" if it rejects.
    function answersOf(box) {
        return Array.from(box.buttons).map((label, index) => {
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
            {tag: `standardButtons: StageMessageBox.Close`, answers: "r"},
            {tag: `standardButtons: StageMessageBox.Retry | StageMessageBox.Ignore`, answers: "aa"},
            {tag: `standardButtons: StageMessageBox.Retry | StageMessageBox.Ignore | StageMessageBox.Abort; cancelButton: 1`, answers: "arr"},
            {tag: `buttons: ["Delete"]; standardButtons: StageMessageBox.Cancel`, answers: "ar"},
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
        ]
    }

    function test_whatIsNotKnownRejectsAndWarnsOnce(data) {
        const box = scene(`StageMessageBox { id: box; ${data.tag} }`).box
        ignoreWarning(/:\d+:\d+: QML StageMessageBox: .*cancelButton/)
        compare(answersOf(box), data.answers)
    }

    function test_standardButtonsAreQts() {
        const names = ["Ok", "Save", "Yes", "Retry", "Ignore", "Discard", "No", "Abort", "Close", "Cancel"]
        const box = scene(`StageMessageBox { id: box }`).box
        for (const name of names) {
            compare(StageMessageBox[name], DialogButtonBox[name])
            box.standardButtons |= StageMessageBox[name]
        }
        compare(Array.from(box.buttons), ["OK", ...names.slice(1)])
        compare(answersOf(box), "aaaaaarrrr")
        ignoreWarning(/standardButtons has a button/)
        box.standardButtons = DialogButtonBox.Help | DialogButtonBox.Yes
        compare(Array.from(box.buttons), ["Yes"])
    }
}
