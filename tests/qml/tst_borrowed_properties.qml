import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// What the program gives a property holds afterwards, although TouchStage has borrowed it meanwhile.
AppCase {
    name: "BorrowedProperties"

    function test_accessibleIgnored_data() {
        const flip = () => app.stage.decorative = !app.stage.decorative
        const bound = "Accessible.ignored: stage.decorative"
        const byState = `Accessible.role: Accessible.Button
            states: State { when: stage.decorative; PropertyChanges { target: item; Accessible.ignored: true } }`
        return [
            {tag: "left alone", source: bound, change: () => {}, after: false, follows: true},
            {tag: "a binding turns true", source: bound, change: flip, after: true, follows: true},
            {tag: "a binding turns false", source: bound, before: flip, change: flip, after: false, follows: true},
            {tag: "a State begins", source: byState, change: flip, after: true, follows: true},
            {tag: "a State ends", source: byState, before: flip, change: flip, after: false, follows: true},
            {tag: "true is assigned", source: bound, change: () => app.item.Accessible.ignored = true, after: true},
            {tag: "false is assigned", source: bound, change: () => app.item.Accessible.ignored = false, after: false},
        ]
    }

    function test_accessibleIgnored(data) {
        launch(`property bool decorative; StageDialog { id: dialog } StageDialog { id: second }`,
               `Item { id: item; width: 50; height: 50; ${data.source} }`)
        if (data.before)
            data.before()
        show(app.dialog)
        data.change()
        tryVerify(() => app.item.Accessible.ignored, 1000, "it stays out of the tree")
        show(app.second)
        hide(app.dialog)
        hide(app.second)
        compare(app.item.Accessible.ignored, data.after)
        app.stage.decorative = !app.stage.decorative
        compare(app.item.Accessible.ignored, data.follows ? !data.after : data.after)
    }

    function test_aForegroundsControlsMayLockThemselves() {
        launch(`StageDialog { id: dialog; visible: true }
            Foreground {
                Button { id: button; property bool locked; onPressed: locked = true
                    focusPolicy: locked ? Qt.TabFocus : Qt.StrongFocus }
                TextField { id: field; y: 50; property bool locked; onPressed: locked = true; activeFocusOnPress: !locked } }`)
        for (const item of [app.button, app.field])
            mouseClick(item)
        compare([app.button.focusPolicy, app.field.activeFocusOnPress], [Qt.TabFocus, false])
        app.button.locked = app.field.locked = false
        compare([app.button.focusPolicy, app.field.activeFocusOnPress], [Qt.StrongFocus, true])
    }

    // Qt 6.8 brought popupType.
    function test_aPopupMayChangeItsTypeBeneathAModal() {
        launch(`property int kind: 1; Dialog { id: form } StageDialog { id: alarm }`)
        if (!("popupType" in app.form))
            skip("This Qt has no popup windows")
        app.form.popupType = Qt.binding(() => app.stage.kind)
        show(app.form)
        show(app.alarm)
        app.stage.kind = 0
        hide(app.alarm)
        hide(app.form)
        compare(app.form.popupType, 0)
    }

    function test_anExitAnimationUndoesOnlyWhatItHasAnimated() {
        launch(`property real zoom: 1
            StageDialog { id: dialog; scale: stage.zoom; exit: OpacityAnimator { to: 0; duration: 30 } }`)
        show(app.dialog)
        app.dialog.close()
        app.stage.zoom = 2
        tryVerify(() => !app.dialog.visible)
        compare([app.dialog.scale, app.dialog.opacity], [2, 1])
    }

    function test_aButtonWhoseHandlerOpensADialogLetsGo_data() {
        const uses = {
            "mouse": () => mouseClick(app.button),
            "touch": () => tester.tap(app.button),
            "key": () => { app.button.forceActiveFocus(); type(Qt.Key_Space) },
        }
        return [].concat(...[true, false].map(modal => Object.keys(uses).map(
            use => ({tag: `${use}, modal: ${modal}`, modal, use: uses[use]}))))
    }

    function test_aButtonWhoseHandlerOpensADialogLetsGo(data) {
        launch(`Button { id: button; autoRepeat: true; autoRepeatDelay: 30; autoRepeatInterval: 5
                    onDownChanged: if (down) dialog.open(); onClicked: note("clicked") }
                StageDialog { id: dialog; modal: ${data.modal} }`)
        data.use()
        tryCompare(app.button, "down", false)
        app.heard()
        wait(60)
        compare([app.dialog.opened, app.heard()], [true, ""])
    }

    function test_aButtonThatTheProgramHoldsDownStaysDown() {
        launch(`Button { id: button; down: true; onPressed: dialog.open() } StageDialog { id: dialog }`)
        mouseClick(app.button)
        frame()
        verify(app.button.down && app.dialog.opened)
    }
}
