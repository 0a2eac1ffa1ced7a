import QtQuick
import TouchStage
import "support"

// The list of a ComboBox in a Foreground works whatever is open beneath it.
AppCase {
    name: "ForegroundList"

    readonly property string field: `TextField { id: field; focus: true }`
    readonly property var grounds: ({
        "the page": `Item { id: ground; function open() {} ${field} }`,
        "a StageDialog": `StageDialog { id: ground; priority: -1; closePolicy: StageDialog.CloseOnEscape | StageDialog.CloseOnTapOutside; ${field} }`,
        "a modal Dialog": `Dialog { id: ground; x: 20; y: 300; modal: true; focus: true; ${field} }`,
        "a modeless Popup": `Popup { id: ground; x: 20; y: 300; focus: true; ${field} }`,
    })

    function use(device, item) {
        const at = centre(item)
        qpa.pause(1000)
        for (const down of [true, false]) {
            if (device === "touch")
                qpa.touch(app, "screen", [[0, down ? "p" : "r", at.x, at.y]])
            else if (device === "pen")
                qpa.tablet(app, "pen", at.x, at.y, down ? Qt.LeftButton : 0)
            else
                qpa.mouse(app, "mouse", down ? "p" : "r", at.x, at.y, Qt.LeftButton, down ? Qt.LeftButton : 0)
        }
    }

    function panel(ground, box = "") {
        launch(`${grounds[ground]} Foreground { ComboBox { id: box; x: 400; model: 4; ${box} } } StageDialog { id: sure; priority: -2 }`)
        app.ground.open()
        app.field.forceActiveFocus()
        frame()
    }

    function openList(device) {
        use(device, app.box)
        tryVerify(() => app.box.popup.opened)
        frame()
    }

    function verifyAllIsAsItWas(index) {
        tryVerify(() => !app.box.popup.visible)
        compare([app.box.currentIndex, app.ground.visible, app.field.activeFocus], [index, true, true])
    }

    function test_worksByEveryDevice_data() {
        return [].concat(...Object.keys(grounds).map(ground => ["touch", "mouse", "pen"].map(
            device => ({tag: `over ${ground}, ${device}`, ground, device}))))
    }

    function test_worksByEveryDevice(data) {
        panel(data.ground)
        openList(data.device)
        use(data.device, app.box.popup.contentItem.itemAtIndex(2))
        verifyAllIsAsItWas(2)

        openList(data.device)
        type(Qt.Key_Down)
        type(Qt.Key_Space)
        verifyAllIsAsItWas(3)

        openList(data.device)
        type(Qt.Key_Up)
        type(Qt.Key_Escape)
        verifyAllIsAsItWas(3)

        openList(data.device)
        use(data.device, app.box)
        verifyAllIsAsItWas(3)
    }

    function test_aDoubleTapDoesWhatItDoesWithNoStage_data() { return Object.keys(grounds).map(tag => ({tag})) }
    function test_aDoubleTapDoesWhatItDoesWithNoStage(data) {
        const plain = createTemporaryQmlObject(`import QtQuick.Controls
            ApplicationWindow { property alias box: box; width: 200; height: 300; visible: true; ComboBox { id: box; model: 4 } }`, this)
        qpa.focusWindow(plain)
        tester.doubleTap(plain.box)
        const staysOpen = plain.box.popup.visible
        plain.hide()

        panel(data.tag)
        tester.doubleTap(app.box)
        compare(app.box.popup.visible, staysOpen)
        if (staysOpen)
            type(Qt.Key_Escape)
        verifyAllIsAsItWas(0)
    }

    function test_aChoiceMayOpenADialog_data() { return Object.keys(grounds).map(tag => ({tag})) }
    function test_aChoiceMayOpenADialog(data) {
        panel(data.tag, "onActivated: sure.open()")
        openList("touch")
        use("touch", app.box.popup.contentItem.itemAtIndex(1))
        tryVerify(() => app.sure.activeFocus)
        type(Qt.Key_Escape)
        verifyAllIsAsItWas(1)
    }

    function test_staysOpenWhileADialogComesAndGoes_data() {
        return [].concat(...["touch", "keys"].map(by => ["", "editable: true"].map(box => ({tag: `${by} ${box}`, by, box}))))
    }

    function test_staysOpenWhileADialogComesAndGoes(data) {
        panel("the page", data.box)
        if (data.by === "keys")
            app.box.forceActiveFocus()
        app.box.popup.open()
        type(Qt.Key_Down)
        for (const step of ["open", "close", "open"]) {
            app.sure[step]()
            frame()
            verify(app.box.popup.visible && app.box.activeFocus, step)
        }
        type(Qt.Key_Return)
        tryVerify(() => app.sure.activeFocus)
        compare(app.box.currentIndex, 1)
        app.sure.close()
        verify(data.by === "keys" ? app.box.activeFocus : app.field.activeFocus)
    }

    function test_aPressOnARowOutlastsADialog_data() { return pointers.map(tag => ({tag})) }
    function test_aPressOnARowOutlastsADialog(data) {
        panel("the page")
        openList("touch")
        const at = centre(app.box.popup.contentItem.itemAtIndex(2))
        qpa.pause(1000)
        send(data.tag, "p", at)
        app.sure.open()
        send(data.tag, "r", at)
        compare(app.box.currentIndex, 2)
    }

    function test_aChoiceFromAModalListMayCloseTheDialogBeneath() {
        panel("the page", "popup.modal: true; onActivated: sure.close()")
        app.sure.open()
        openList("touch")
        use("touch", app.box.popup.contentItem.itemAtIndex(1))
        verifyAllIsAsItWas(1)
    }

    function test_whatOpensBeneathLeavesTheListOpen_data() { return [{tag: "Dialog { modal: true; focus: true;"}, {tag: "StageDialog { modal: false;"}] }
    function test_whatOpensBeneathLeavesTheListOpen(data) {
        launch(`Foreground { ComboBox { id: box; x: 400; model: 4 } } ${data.tag} id: sheet }`)
        openList("touch")
        show(app.sheet)
        type(Qt.Key_Down)
        type(Qt.Key_Return)
        compare(app.box.currentIndex, 1)
        tryVerify(() => app.sheet.activeFocus)
    }

    function test_aPressOnTheFocusedBoxOutlastsADialog_data() { return pointers.map(tag => ({tag})) }
    function test_aPressOnTheFocusedBoxOutlastsADialog(data) {
        panel("the page")
        app.box.forceActiveFocus()
        qpa.pause(1000)
        send(data.tag, "p", centre(app.box))
        app.sure.open()
        send(data.tag, "r", centre(app.box))
        tryVerify(() => app.box.popup.opened)
    }

    function test_aChoiceByKeyMayOpenAPopup() {
        launch(`Foreground { ComboBox { id: box; x: 400; model: 4; onActivated: memo.open() } } Popup { id: memo; focus: true }`)
        app.box.forceActiveFocus()
        for (const key of [Qt.Key_Space, Qt.Key_Down, Qt.Key_Return])
            type(key)
        tryVerify(() => app.memo.activeFocus)
    }

    function test_theFocusedBoxKeepsTheFocusAfterAModelessDialog() {
        launch(`Foreground { ComboBox { id: box; x: 400; model: 4 } } StageDialog { id: toast; modal: false }`)
        app.box.forceActiveFocus()
        type(Qt.Key_Space)
        app.toast.open()
        app.toast.close()
        type(Qt.Key_Escape)
        tryVerify(() => !app.box.popup.visible)
        verify(app.box.activeFocus)
    }

    function test_tabFromTheListGoesToTheModalPopupBeneath() {
        panel("a modal Dialog")
        openList("touch")
        type(Qt.Key_Tab)
        tryVerify(() => !app.box.popup.visible && app.ground.activeFocus)
    }

    function test_theFocusReturnsAfterAMenuHasClosedTheList() {
        launch(`${field} Foreground { ComboBox { id: box; x: 400; model: 4 } Menu { id: menu; MenuItem {} } }`)
        app.field.forceActiveFocus()
        openList("touch")
        show(app.menu)
        hide(app.menu)
        verify(app.field.activeFocus)
    }

    function test_aBlockedBoxDoesNotBorrowTheFocus() {
        launch(`Foreground { ComboBox { id: box; x: 400; model: 4 } Dialog { id: sheet; modal: true; focus: true } }`)
        show(app.sheet)
        show(app.box.popup)
        verify(app.sheet.activeFocus)
    }

    function test_aModalPopupThatOpensAsTheListFadesLeavesTheBoxNoFocus() {
        launch(`TextField { id: field; y: 300 } Dialog { id: modal; modal: true; focus: true; exit: Transition { PauseAnimation { duration: 50 } } }
                Foreground { ComboBox { id: box; x: 300; model: 3; popup.exit: Transition { PauseAnimation { duration: 150 } } } }`)
        app.field.forceActiveFocus()
        show(app.box.popup)
        app.box.popup.close()
        show(app.modal)
        tryVerify(() => !app.box.popup.visible)
        hide(app.modal)
        verify(app.field.activeFocus)
    }
}
