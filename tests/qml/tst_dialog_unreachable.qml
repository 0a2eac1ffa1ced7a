import QtQuick
import TouchStage
import "support"

// A modal that nobody could see or answer blocks nothing, and waits.
AppCase {
    name: "DialogUnreachable"

    readonly property var ways: ({
        "disabled": (a, on) => a.inner.enabled = on,
        "transparent": (a, on) => a.inner.opacity = on ? 1 : 0,
        "in a disabled item": (a, on) => a.outer.enabled = on,
        "in a transparent item": (a, on) => a.outer.opacity = on ? 1 : 0,
        "in an item with a scale of 0": (a, on) => a.outer.scale = on ? 1 : 0,
    })

    // The page has a Target beneath the place of the one in the dialog.
    function panel(dialog = "") {
        return launch(`property bool alarm
            TextField { id: field; x: 400; focus: true }
            Target { id: page; name: "page"; anchors.fill: parent; z: -1 }
            Item { id: outer; Stage { id: inner; width: 300; height: 300
                Item { id: home
                    StageDialog { id: dialog; onAccepted: note("accepted"); onRejected: note("rejected"); ${dialog}
                        Shortcut { sequence: "F5"; enabled: dialog.visible; onActivated: dialog.accept() }
                        Target { id: ok; name: "ok" }
                        TextField { id: entry; y: 50; focus: true } }
                    StageDialog { id: second } } } }`)
    }

    function everyWay() {
        return Object.keys(ways).map(tag => ({tag, turn: on => { ways[tag](app, on); frame() }}))
    }

    function verifyOnlyThePageWorks() {
        for (const device of devices)
            compare([reaches(device, app.bar), reaches(device, app.ok)], [true, false], device)
        app.heard()
        tester.tap(app.stage, centre(app.ok).x, centre(app.ok).y - 40)
        app.field.text = ""
        for (const key of [Qt.Key_Escape, Qt.Key_F5])
            type(key)
        type(Qt.Key_A, "a")
        compare([app.heard(), app.field.text, app.inner.modalDepth], ["page", "a", 0])
    }

    function verifyOnlyTheDialogWorks() {
        for (const device of devices)
            compare([reaches(device, app.bar), reaches(device, app.ok)], [false, true], device)
        app.heard()
        type(Qt.Key_B, "b")
        type(Qt.Key_Escape)
        compare([app.entry.text, app.heard(), app.field.activeFocus], ["b", "rejected", true])
    }

    function test_anOpenOneStepsAsideAndComesBack_data() { return everyWay() }
    function test_anOpenOneStepsAsideAndComesBack(data) {
        panel()
        app.field.forceActiveFocus()
        show(app.dialog)
        data.turn(false)
        verify(app.dialog.opened)
        verifyOnlyThePageWorks()
        data.turn(true)
        verifyOnlyTheDialogWorks()
    }

    function test_oneThatIsOpenedMeanwhileWaits_data() {
        return [].concat(...everyWay().map(row => [
            {tag: row.tag, turn: row.turn, open: () => app.dialog.open()},
            {tag: row.tag + ", by visible", turn: row.turn, open: () => app.dialog.visible = true}]))
    }

    function test_oneThatIsOpenedMeanwhileWaits(data) {
        panel()
        ignoreWarning(/waits unseen: its Stage is (disabled|transparent|off the screen)/)
        app.field.forceActiveFocus()
        data.turn(false)
        data.open()
        app.update()
        waitForRendering(app.contentItem)
        frame()
        tester.wait(1000)
        verify(!app.dialog.opened)
        verifyOnlyThePageWorks()
        data.turn(true)
        verify(app.dialog.opened)
        verifyOnlyTheDialogWorks()
    }

    function test_aBindingMayTakeItBack() {
        panel("visible: stage.alarm")
        app.inner.enabled = false
        app.stage.alarm = true
        app.stage.alarm = false
        app.inner.enabled = true
        compare([app.dialog.visible, app.inner.modalDepth], [false, 0])
    }

    function test_theyKeepTheirOrder() {
        panel()
        app.second.open()
        app.dialog.open()
        app.inner.enabled = false
        app.inner.enabled = true
        verify(app.inner.modalDepth === 2 && app.inner.topModal === app.dialog && app.entry.activeFocus)
    }

    function test_theFocusComesBackPastAMenuThatItHasClosed() {
        launch(`TextField { id: field } Menu { id: menu; MenuItem {} }
            Stage { id: inner; width: 300; height: 300; coversWindow: false; StageDialog { id: dialog; TextField { focus: true } } }`)
        app.field.forceActiveFocus()
        show(app.menu)
        show(app.dialog)
        app.inner.opacity = 0
        verify(app.field.activeFocus)
    }

    function test_aPressOnItIsCanceled() {
        panel()
        show(app.dialog)
        const finger = tester.press(app.ok)
        app.inner.opacity = 0
        finger.release()
        compare(app.heard(), "ok canceled")
    }

    function test_aDisabledOwnerDoesNotDisableIt() {
        panel()
        app.field.forceActiveFocus()
        app.home.enabled = false
        show(app.dialog)
        verifyOnlyTheDialogWorks()
    }

    function test_oneThatStaysInvisibleItselfStepsAside_data() { return [{tag: "opacity"}, {tag: "scale"}] }
    function test_oneThatStaysInvisibleItselfStepsAside(data) {
        panel()
        app.field.forceActiveFocus()
        show(app.dialog)
        app.dialog[data.tag] = 0
        compare(app.inner.modalDepth, 1)
        tester.wait(500)
        verifyOnlyThePageWorks()
        app.dialog[data.tag] = 1
        verifyOnlyTheDialogWorks()
    }

    function test_oneThatIsOutOfSightStepsAside_data() {
        return [{tag: "transform", qml: "transform: Translate { y: stage.alarm ? 0 : 900 }"},
                {tag: "anchors", qml: "anchors.top: parent.top; anchors.topMargin: stage.alarm ? 20 : 900"},
                {tag: "no width", qml: "width: stage.alarm ? 200 : 0"}]
    }

    function test_oneThatIsOutOfSightStepsAside(data) {
        panel(data.qml)
        ignoreWarning(/waits unseen: it is off the screen, or has no size/)
        show(app.dialog)
        tryCompare(app.inner, "modalDepth", 0)
        verify(reaches("touch", app.bar))
        app.stage.alarm = true
        tryCompare(app.inner, "modalDepth", 1)
        verifyOnlyTheDialogWorks()
    }

    function test_oneThatSlidesInDuringAStallNeverStepsAside() {
        panel(`keepWithinStage: false; enter: NumberAnimation { property: "y"; from: -900; to: 0; duration: 250 }`)
        const depths = []
        app.inner.modalDepthChanged.connect(() => depths.push(app.inner.modalDepth))
        app.dialog.open()
        wait(40)
        sleep(600)
        tryVerify(() => app.dialog.opened)
        frame()
        compare(depths, [1])
        verifyOnlyTheDialogWorks()
    }

    // A form that is disabled while it saves must not let input through, and neither does a Controls Dialog.
    function test_oneThatIsDisabledItselfBlocksAndCanBeDismissed() {
        launch(`focus: true
            StageDialog { id: dialog; closePolicy: StageDialog.CloseOnEscape | StageDialog.CloseOnTapOutside }
            Dialog { id: stock; modal: true; enabled: false; closePolicy: Popup.NoAutoClose }`)
        app.stage.sealsPopups = false
        show(app.stock)
        verify(!reaches("mouse", app.bar))
        hide(app.stock)
        for (const dismiss of [() => type(Qt.Key_Escape), () => verify(!reaches("mouse", app.bar))]) {
            app.dialog.enabled = true
            show(app.dialog)
            app.dialog.enabled = false
            compare(app.stage.modalDepth, 1)
            dismiss()
            verify(!app.dialog.visible)
        }
    }

    function test_aStageThatEachModalDisablesEndsUpBlockingNothing() {
        panel()
        ignoreWarning(/handlers have opened dialogs 32 deep/)
        app.inner.modalDepthChanged.connect(() => app.inner.enabled = app.inner.modalDepth === 0)
        app.dialog.open()
        verify(reaches("touch", app.bar))
        app.dialog.close()
    }
}
