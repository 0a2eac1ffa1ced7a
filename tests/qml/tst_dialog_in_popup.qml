import QtQuick
import TouchStage
import "support"

// Dialogs that are declared inside a Controls popup.
StyledCase {
    name: "DialogInPopup"

    readonly property string content: `width: 200; height: 200; modal: true; font.pixelSize: 21
        Button { id: opener; property int clicks; onClicked: { ++clicks; box.open() } }
        StageMessageBox { id: box; text: "Sure?"; buttons: ["Yes", "No"] }`

    function test_belongsToTheStage_data() {
        const rows = []
        for (const type of ["Popup", "Drawer", "Dialog"]) {
            const popup = `${type} { id: popup; ${content} }`
            rows.push({tag: type + " in the Stage", scene: `Stage { id: stage; anchors.fill: parent; ${popup} }`},
                      {tag: type + " beside it", scene: `${popup} Stage { id: stage; anchors.fill: parent }`})
        }
        return rows
    }

    function test_belongsToTheStage(data) {
        const app = application("Basic", data.scene)
        for (const clicks of [1, 2]) {
            app.popup.open()
            tryCompare(app.popup, "opened", true)
            tester.tap(app.opener)
            verify(app.stage.topModal === app.box && app.box.activeFocus)
            fuzzyCompare(app.box.mapToItem(app.stage, app.box.width / 2, 0).x, 400, 1)
            compare(app.box.look.font.pixelSize, 21)
            tester.tap(app.opener)
            tester.tap(labelled(app.box, "Yes"))
            compare([app.opener.clicks, app.box.clickedButton, app.popup.visible], [clicks, 0, true])
            app.popup.close()
            tryCompare(app.popup, "visible", false)
        }
    }

    function test_waitsForItsPopupAndClosesWithIt() {
        const s = scene(`Popup { id: popup; ${content} }`)
        const answer = ask(s.box)
        compare(s.modalDepth, 0)
        s.popup.open()
        tryCompare(s, "modalDepth", 1)
        tester.tap(labelled(s.box, "Yes"))
        tryCompare(answer, "result", StageDialog.Accepted)
        s.box.open()
        s.popup.close()
        tryCompare(s, "modalDepth", 0)
        compare(s.box.closeReason, StageDialog.ClosedWithOwner)
    }

    function test_aModelessOneWorksToo_data() {
        return [{tag: "in a modal popup", modal: true}, {tag: "in a modeless popup", modal: false}]
    }

    function test_aModelessOneWorksToo(data) {
        const s = scene(`Popup { id: popup; ${content} }`)
        s.box.modal = false
        s.popup.modal = data.modal
        s.popup.open()
        s.box.open()
        tester.tap(labelled(s.box, "Yes"))
        compare([s.box.clickedButton, s.popup.visible], [0, true])
        s.box.open()
        keyClick(Qt.Key_Escape)
        compare([s.box.visible, s.popup.visible], [false, true])
        s.box.open()
        tester.tap(s.opener)
        compare([s.opener.clicks, s.modalDepth], [1, 0])
        s.box.modal = true
        compare(s.modalDepth, 1)
    }
}
