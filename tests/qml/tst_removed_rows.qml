import QtQuick
import TouchStage
import "support"

// A stock view shows a removed row's delegate for a while, but that stands for no row any more.
SceneCase {
    name: "RemovedRows"

    function list(view, inside, beside = "") {
        return scene(`
            ListModel { id: rows; ListElement { name: "a" } ListElement { name: "b" } ListElement { name: "c" } }
            ${view} { id: view; width: 100; height: 300; model: rows; interactive: false
                remove: Transition { PauseAnimation { duration: 60000 } }
                delegate: Actor { id: _row; required property string name; width: 100; height: 50; ${inside} } }
            ${beside}`)
    }

    function everyView() {
        return [{tag: "ListView"}, {tag: "GridView"}]
    }

    function test_aRemovedRowIsOutOfUseAtOnce_data() { return everyView() }
    function test_aRemovedRowIsOutOfUseAtOnce(data) {
        const s = list(data.tag, `ClickListener { onClicked: note("clicked"); onCanceled: e => note("canceled " + e.cancelReason) }`)
        const last = s.view.itemAtIndex(2)
        const finger = tester.press(last)
        s.rows.remove(2)
        finger.release()
        compare(s.heard(), "canceled " + Stage.Removed)
        settle()
        tester.tap(last)
        compare(s.heard(), "")
        tester.tap(s.view.itemAtIndex(1))
        compare(s.heard(), "clicked")
    }

    function test_aRestingFingerIsCanceledAndItsHandlerMayChangeTheModel_data() { return everyView() }
    function test_aRestingFingerIsCanceledAndItsHandlerMayChangeTheModel(data) {
        const s = list(data.tag, `ClickListener { onCanceled: { note("canceled"); rows.clear() } }`)
        tester.press(s.view.itemAtIndex(2))
        s.rows.remove(2)
        settle()
        compare([s.heard(), s.view.count], ["canceled", 0])
    }

    function test_aRemovedRowTakesNoDrop_data() { return everyView() }
    function test_aRemovedRowTakesNoDrop(data) {
        const s = list(data.tag, `DropListener { onDropped: note("dropped") }`,
                       `Actor { id: card; x: 300; width: 50; height: 50; DragSource { onFinished: target => note("on " + target) } }`)
        const finger = tester.press(s.card)
        finger.slideTo(s.view.itemAtIndex(2), 20, 20)
        s.rows.remove(2)
        finger.release()
        compare(s.heard(), "on null")
    }

    function test_aPathViewsRemovedRowIsNotClicked() {
        const s = scene(`PathView { id: view; width: 100; height: 300; interactive: false
            model: ListModel { ListElement { n: 0 } ListElement { n: 1 } }
            path: Path { startX: 50; startY: 50; PathLine { x: 50; y: 250 } }
            delegate: Actor { width: 50; height: 50; ClickListener { onClicked: note("clicked"); onCanceled: note("canceled") } } }`)
        const finger = tester.press(s.view.itemAtIndex(1))
        s.view.model.remove(1)
        finger.release()
        compare(s.heard(), "canceled")
    }

    function test_aRowThatAFilterBringsBackIsInUseAgain() {
        const s = scene(`ListView { id: view; width: 100; height: 300
            model: DelegateModel { model: 3; groups: DelegateModelGroup { id: found; name: "found" }
                delegate: Actor { width: 50; height: 50; ClickListener { onClicked: note("clicked") } } } }`)
        s.view.model.items.addGroups(1, 1, "found")
        s.view.model.filterOnGroup = "found"
        settle()
        s.found.remove(0, 1)
        s.view.model.filterOnGroup = "items"
        settle()
        tester.tap(s.view.itemAtIndex(1))
        compare(s.heard(), "clicked")
    }

    function test_aDialogOfARemovedRowDoesNotStay() {
        const s = list("ListView", `property StageDialog dialog: StageDialog { onRejected: note("rejected") }`)
        const last = s.view.itemAtIndex(2)
        s.rows.remove(2)
        settle()
        last.dialog.open()
        settle()
        compare(s.heard(), "rejected")
    }

    function test_aPressOnADialogIsNoAnswerOnceItsRowIsRemoved() {
        const s = list("ListView", `property StageMessageBox box: StageMessageBox { onAccepted: note("accepted"); onRejected: note("rejected") }`)
        const box = s.view.itemAtIndex(1).box
        box.open()
        settle()
        const at = labelled(box.footer, "OK").mapToItem(null, 5, 5)
        qpa.touch(s.Window.window, "screen", [[0, "p", at.x, at.y]])
        s.rows.remove(1)
        qpa.touch(s.Window.window, "screen", [[0, "r", at.x, at.y]])
        compare(s.heard(), "rejected")
    }

    // The recorder hears of the box's children while the box is half destroyed, and must not crash.
    function test_aRecorderOutlivesTheMessageBoxOfARow() {
        const s = list("ListView", `StageMessageBox { text: _row.name; Component.onDestruction: stage.note("gone") }`, "StageRecorder {}")
        s.view.remove = null
        tester.tap(s, 400, 400)
        s.rows.remove(0)
        settle()
        compare(s.heard(), "gone")
    }
}
