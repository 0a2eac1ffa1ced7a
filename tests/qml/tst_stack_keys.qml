import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// Whatever is on top gets the keys, Escape included.
AppCase {
    name: "StackKeys"

    // Each thing has a field, which has its name with a 1.
    function things(around = content => content) {
        const field = name => `TextField { id: ${name}1; focus: true }`
        const still = "focus: true; enter: null; exit: null; width: 200; height: 200"
        launch(around(`TextField { id: page1 }
            Dialog { id: form; modal: true; ${still}; ${field("form")}
                StageDialog { id: memo; modal: false; ${field("memo")} Button { id: next; y: 50 } }
                StageDialog { id: sure; ${field("sure")} } }
            Popup { id: tools; ${still}; ${field("tools")} }
            Popup { id: sheet; modal: true; ${still}; ${field("sheet")} }
            StageDialog { id: ask; ${field("ask")} }
            StageDialog { id: alarm; priority: -1; ${field("alarm")} }
            StageDialog { id: hint; modal: false; ${field("hint")} }`))
        app.page1.forceActiveFocus()
    }

    function test_escapeClosesOneThingAfterAnother_data() {
        // They open from left to right. The more urgent alarm is on top wherever it is.
        const orders = ["ask", "form ask", "form alarm", "alarm form", "ask form", "form sure", "form memo", "tools ask",
                        "ask tools", "form memo ask", "form memo sheet", "form memo tools", "hint form", "hint ask",
                        "ask form memo", "form sheet ask tools", "form memo sure alarm"]
        return [].concat(...orders.map(order => [{tag: order, order}, {tag: order + ", in a Page", order, page: true}]))
    }

    function test_escapeClosesOneThingAfterAnother(data) {
        things(content => data.page ? `Page { anchors.fill: parent; ${content} }` : content)
        const names = data.order.split(" ")
        names.forEach(name => show(app[name]))
        const stack = ["page", ...names.filter(name => name !== "alarm"), ...names.filter(name => name === "alarm")]
        while (stack.length > 0) {
            const top = stack.pop()
            type(Qt.Key_1, "1")
            compare(app[top + "1"].text, "1", top)
            type(Qt.Key_Escape)
            frame()
            compare(names.filter(name => app[name].visible).sort(), stack.slice(1).sort(), top)
        }
    }

    function test_theKeysFollowTheTapsBetweenAModalPopupAndItsModelessDialog() {
        things()
        show(app.form)
        show(app.memo)
        for (const field of [app.form1, app.memo1, app.form1, app.memo1]) {
            tester.tap(field)
            type(Qt.Key_1, "1")
        }
        compare([app.form1.text, app.memo1.text], ["11", "11"])
        for (const item of [app.next, app.memo1]) {
            type(Qt.Key_Tab)
            verify(item.activeFocus)
        }
    }

    function test_aModelessDialogInAModalPopupHasItsShortcutsAndKeepsTheFocusPastItsMenu() {
        launch(`Dialog { id: form; modal: true; focus: true; TextField { focus: true }
            StageDialog { id: memo; modal: false
                TextField { id: field; focus: true }
                Shortcut { sequence: "F2"; onActivated: note("memo") }
                Menu { id: menu; MenuItem {} } } }`)
        show(app.form)
        show(app.memo)
        type(Qt.Key_F2)
        show(app.menu)
        hide(app.menu)
        type(Qt.Key_A, "a")
        compare([app.heard(), app.field.text], ["memo", "a"])
    }

    function test_hidingAPagePassesTheFocusOnOnceForEachDialog() {
        launch(`TextField { id: field }
            Item { id: page; Repeater { id: memos; model: 12; StageDialog { modal: false } } }`)
        app.field.forceActiveFocus()
        for (let i = 0; i < app.memos.count; ++i)
            app.memos.itemAt(i).open()
        let moves = 0
        app.activeFocusItemChanged.connect(() => ++moves)
        app.page.visible = false
        verify(app.field.activeFocus)
        verify(moves <= 4 * app.memos.count, moves + " moves")
    }

    function test_anEditInAForegroundsPopupOutlastsAPopupBeneath_data() { return [{tag: "modal: true"}, {tag: "modal: false"}] }
    function test_anEditInAForegroundsPopupOutlastsAPopupBeneath(data) {
        launch(`Dialog { id: saved; modal: true; focus: true; TextField { id: lower; focus: true } }
                Foreground { Popup { id: panel; ${data.tag}; focus: true; x: 400
                    TextField { id: field; focus: true; onEditingFinished: note("finished") } } }`)
        show(app.panel)
        type(Qt.Key_A, "a")
        show(app.saved)
        type(Qt.Key_B, "b")
        compare([app.field.text, app.lower.text, app.heard()], ["ab", "", ""])
        hide(app.panel)
        verify(app.lower.activeFocus)
    }

    function test_aKeyHeldInAForegroundsPopupOutlastsAPopupBeneath() {
        launch(`Dialog { id: saved; modal: true; focus: true }
                Foreground { Popup { id: panel; focus: true; x: 400
                    Stage { width: 80; height: 80; Actor { id: jog; width: 80; height: 80; ClickListener { id: hold } } } } }`)
        show(app.panel)
        app.jog.forceActiveFocus()
        qpa.key(app, true, Qt.Key_Space, 0, " ")
        show(app.saved)
        const wasPressed = app.hold.pressed
        qpa.key(app, false, Qt.Key_Space, 0, " ")
        compare([wasPressed, app.hold.pressed], [true, false])
    }

    function test_theFocusReturnsToAPopupAfterADrawerBelowTheHeader() {
        launch(`Drawer { id: drawer; width: 200; y: 40; height: 400; TextField { focus: true } }
                Popup { id: tip; focus: true; x: 300; closePolicy: Popup.CloseOnEscape; TextField { id: field; focus: true } }`,
               `TextField { id: search; parent: app.header }`)
        app.search.forceActiveFocus()
        show(app.tip)
        show(app.drawer)
        hide(app.drawer)
        verify(app.field.activeFocus)
    }

    function test_theFocusReturnsToAModelessDialogAfterAMenu() {
        launch(`TextField { id: page } Menu { id: menu; MenuItem { text: "x" } }
                StageDialog { id: memo; modal: false; TextField { id: field; focus: true } }
                Dialog { id: saved; modal: true; focus: true }`)
        app.page.forceActiveFocus()
        for (const popup of [app.menu, app.memo, app.saved])
            show(popup)
        hide(app.saved)
        hide(app.menu)
        verify(app.field.activeFocus)
    }

    function test_theFocusOutlastsPopupsInAnInactiveWindow_data() { return [{tag: "exit: null"}, {tag: "exit: Transition { PauseAnimation { duration: 50 } }"}] }
    function test_theFocusOutlastsPopupsInAnInactiveWindow(data) {
        const first = launch(`TextField { id: field } Popup { id: tip; focus: true; ${data.tag} } Dialog { id: saved; modal: true; focus: true }`)
        first.field.forceActiveFocus()
        launch("")
        first.tip.open()
        first.tip.close()
        show(first.saved)
        tryVerify(() => !first.tip.visible)
        qpa.focusWindow(first)
        tryVerify(() => first.active)
        hide(first.saved)
        verify(first.field.activeFocus)
    }

    function test_aPopupThatOpensAtClosedKeepsTheFocusFromALateField() {
        launch(`TextField { id: late; visible: false } Menu { id: next; MenuItem {} }
                Dialog { id: modal; modal: true; focus: true; onAccepted: late.forceActiveFocus(); onClosed: { late.visible = true; next.open() } }`)
        show(app.modal)
        app.modal.accept()
        tryVerify(() => app.next.opened)
        frame()
        verify(app.next.activeFocus)
    }

    function test_aMenuDoesNotRefocusAFieldThatHadLetGo() {
        launch(`TextField { id: field } Foreground {} Menu { id: menu; MenuItem {} }`)
        app.field.forceActiveFocus()
        app.field.focus = false
        show(app.menu)
        hide(app.menu)
        verify(!app.field.activeFocus)
    }

    function test_aHandlerOfAcceptedMayFocusAnyField_data() {
        return [].concat(...["Dialog { modal: true; focus: true;", "StageDialog {", "StageDialog { exit: PauseAnimation { duration: 30 } title: '';"].map(
            dialog => ["upper", "late"].map(field => ({tag: `${dialog} ${field}`, dialog, field}))))
    }
    function test_aHandlerOfAcceptedMayFocusAnyField(data) {
        launch(`TextField { id: page } TextField { id: late; y: 50; visible: false } Foreground { TextField { id: upper; y: 100 } }
                ${data.dialog} id: modal; onAccepted: ${data.field}.forceActiveFocus(); onClosed: late.visible = true }`)
        app.page.forceActiveFocus()
        show(app.modal)
        app.modal.accept()
        tryVerify(() => !app.modal.visible)
        frame()
        verify(app[data.field].activeFocus)
    }

    function test_theFocusGoesToAPageThatHasComeMeanwhile_data() {
        return [].concat(...["pop", "push"].map(turn => ["its own box", "a Menu", "a box over a Drawer"].map(
            over => ({tag: `${turn} beneath ${over}`, turn, over}))))
    }
    function test_theFocusGoesToAPageThatHasComeMeanwhile(data) {
        launch(`StackView { id: pages; anchors.fill: parent; focus: true; initialItem: page }
                Component { id: page; Page { property alias box: own; property alias field: own_field
                    TextField { id:own_field; focus: true }
                    StageMessageBox { id:own; exit: PauseAnimation { duration: 50 } } } }
                Foreground {} Menu { id: menu; MenuItem {} } Drawer { id: drawer; width: 100; height: 600 } StageMessageBox { id: box }`)
        const old = app.pages.push(app.page, StackView.Immediate)
        const popups = {"its own box": [old.box], "a Menu": [app.menu], "a box over a Drawer": [app.drawer, app.box]}[data.over]
        popups.forEach(show)
        data.turn === "pop" ? app.pages.pop() : app.pages.push(app.page)
        popups.reverse().forEach(popup => popup.close())
        tryVerify(() => !app.pages.busy && !app.drawer.visible)
        frame()
        verify(app.pages.currentItem.field.activeFocus)
    }

    function test_theFocusFollowsAPageThatTurnsBeneathAModal_data() {
        const pagers = {
            swipe: `SwipeView { anchors.fill: parent; focus: true; currentIndex: holder.page
                        Page { TextField { id: one; focus: true } } Page { TextField { id: two; focus: true } } }`,
            shown: `Page { visible: holder.page === 0; focus: visible; TextField { id: one; focus: true } }
                    Page { visible: holder.page === 1; focus: visible; TextField { id: two; focus: true } }`}
        pagers.scoped = `FocusScope { ${pagers.shown} }`
        return [].concat(...["Dialog { modal: true; focus: true;", "StageDialog {"].map(
            dialog => Object.keys(pagers).map(name => ({tag: `${dialog} ${name}`, dialog, pager: pagers[name]}))))
    }
    function test_theFocusFollowsAPageThatTurnsBeneathAModal(data) {
        launch(`Item { id: holder; property int page } ${data.pager} ${data.dialog} id: modal }`)
        app.one.forceActiveFocus()
        show(app.modal)
        app.holder.page = 1
        hide(app.modal)
        verify(app.two.activeFocus)
        show(app.modal)
        app.holder.page = 0
        hide(app.modal)
        verify(app.one.activeFocus)
    }

    function test_theFocusFollowsARowThatIsChosenBeneathAModal_data() { return [{tag: "Dialog { modal: true; focus: true;"}, {tag: "StageDialog {"}] }
    function test_theFocusFollowsARowThatIsChosenBeneathAModal(data) {
        launch(`ListView { id: list; width: 200; height: 300; model: 4; delegate: ItemDelegate { required property int index; onClicked: note("row " + index) } }
                ${data.tag} id: modal }`)
        app.list.forceActiveFocus()
        show(app.modal)
        app.list.currentIndex = 2
        hide(app.modal)
        qpa.pause(1000)
        type(Qt.Key_Space)
        compare(app.heard(), "row 2")
    }

    function test_theFocusReturnsAfterABoxThatAClosingDialogHasOpened() {
        launch(`TextField { id: page } StageMessageBox { id: box }
                StageDialog { id: tool; modal: false; TextField { focus: true; onEditingFinished: box.open() } }`)
        app.page.forceActiveFocus()
        show(app.tool)
        type(Qt.Key_A, "a")
        hide(app.tool)
        verify(app.box.opened)
        hide(app.box)
        verify(app.page.activeFocus)
    }

    function test_aFieldInTheNewPageOrRowMayAskForTheFocus_data() {
        return [].concat(...["Dialog { modal: true; focus: true;", "StageDialog {"].map(
            dialog => ["StackView", "SwipeView", "ListView"].map(view => ({tag: `${dialog} ${view}`, dialog, view}))))
    }
    function test_aFieldInTheNewPageOrRowMayAskForTheFocus(data) {
        const content = {StackView: "initialItem: page", SwipeView: "Repeater { model: 2; delegate: page }", ListView: "model: 2; delegate: page"}
        launch(`${data.view} { id: view; anchors.fill: parent; ${content[data.view]} } ${data.dialog} id: modal }
                Component { id: page; Item { readonly property Item field: children[0]; implicitHeight: 50; TextField {} } }`)
        app.view.currentItem.field.forceActiveFocus()
        show(app.modal)
        data.view === "StackView" ? app.view.push(app.page) : app.view.currentIndex = 1
        app.view.currentItem.field.forceActiveFocus()
        hide(app.modal)
        verify(app.view.currentItem.field.activeFocus)
    }

    function test_theFocusReturnsToAPageThatIsNotCurrent() {
        launch(`SwipeView { width: 200; height: 200; Item {} Item { TextField { id: field } } } StageDialog { id: modal }`)
        app.field.forceActiveFocus()
        show(app.modal)
        hide(app.modal)
        verify(app.field.activeFocus)
    }

    function test_aShortcutOfAnItemThatIsLeftInItsOwnPopupIsBlocked() {
        launch(`Item { parent: full.contentItem; Popup { id: full; parent: stage } Shortcut { sequence: "F2"; onActivated: note("fired") } }
                StageDialog { id: modal }`)
        show(app.modal)
        type(Qt.Key_F2)
        compare(app.heard(), "")
    }

    function test_aMenuDuringADialogsExitLeavesTheFocusToThePopupBeneath() {
        launch(`TextField { id: page } Popup { id: panel; focus: true; TextField { id: field; focus: true } }
                StageDialog { id: modal; exit: PauseAnimation { duration: 200 } } Menu { id: menu; MenuItem {} }`)
        app.page.forceActiveFocus()
        show(app.panel)
        show(app.modal)
        app.modal.close()
        app.menu.open()
        app.menu.close()
        tryVerify(() => !app.modal.visible)
        verify(app.field.activeFocus)
    }

    function test_aNewPageComesBeforeAnOlderPlace() {
        launch(`StackView { id: view; y: 100; width: 300; height: 300; initialItem: page } StageDialog { id: modal }
                Component { id: page; Page { readonly property Item field: contentChildren[0]; TextField { focus: true } } }
                Foreground { TextField { id: upper } }`)
        app.upper.forceActiveFocus()
        app.view.currentItem.field.forceActiveFocus()
        show(app.modal)
        app.view.push(app.page)
        hide(app.modal)
        verify(app.view.currentItem.field.activeFocus)
    }

    function test_aWizardInADialogTurnsBeneathAModalPopup() {
        launch(`StageDialog { id: wizard; StackView { id: view; implicitWidth: 200; implicitHeight: 200; focus: true; initialItem: page } }
                Component { id: page; Page { readonly property Item field: contentChildren[0]; TextField { focus: true } } }
                Dialog { id: sure; modal: true; focus: true; onAccepted: view.push(page, StackView.Immediate) }`)
        show(app.wizard)
        show(app.sure)
        app.sure.accept()
        frame()
        compare(app.view.depth, 2)
        verify(app.view.currentItem.field.activeFocus)
    }

    function test_aDialogThatStopsBeingModalKeepsTheFocus() {
        launch(`TextField { id: page } StageDialog { id: dialog; TextField { id: field; focus: true } }`)
        app.page.forceActiveFocus()
        show(app.dialog)
        app.dialog.modal = false
        verify(app.field.activeFocus)
        hide(app.dialog)
        verify(app.page.activeFocus)
    }

    function test_aWindowThatStopsBeingModalAsItIsHiddenGivesTheFocusBack() {
        launch(`TextField { id: page } StageWindow { id: busy; visible: false; width: 200; height: 100; TextField { focus: true } }`)
        app.page.forceActiveFocus()
        app.busy.modal = app.busy.visible = true
        verify(!app.page.activeFocus)
        app.busy.modal = false
        app.busy.visible = false
        verify(app.page.activeFocus)
    }

    function test_aRefusedRequestWinsOverADisabledField_data() { return [{tag: "Dialog { modal: true; focus: true;"}, {tag: "StageDialog {"}] }
    function test_aRefusedRequestWinsOverADisabledField(data) {
        launch(`TextField { id: old } TextField { id: next; y: 50 } ${data.tag} id: modal }`)
        app.old.forceActiveFocus()
        show(app.modal)
        app.old.enabled = false
        app.next.forceActiveFocus()
        frame()
        hide(app.modal)
        verify(app.next.activeFocus)
    }

    function test_aFieldThatRefocusesItselfLeavesTheModalItsKeys_data() { return [{tag: "Dialog { modal: true; focus: true;"}, {tag: "StageDialog {"}] }
    function test_aFieldThatRefocusesItselfLeavesTheModalItsKeys(data) {
        launch(`TextField { id: field; onEditingFinished: { note("finished"); box.open(); forceActiveFocus() } } ${data.tag} id: box }`)
        app.field.forceActiveFocus()
        type(Qt.Key_Return)
        frame()
        verify(app.notes.length <= 4, app.notes.length + " calls")
        qpa.pause(1000)
        type(Qt.Key_Escape)
        tryVerify(() => !app.box.visible)
        verify(app.field.activeFocus && app.field.cursorVisible)
    }

    function test_aChangeOfModalityClosesNothing_data() {
        return [{tag: "ComboBox { id: box; model: 3 }"}, {tag: "TextField { id: box; Popup { visible: box.activeFocus } }"}]
    }
    function test_aChangeOfModalityClosesNothing(data) {
        launch(`TextField { id: page } StageDialog { id: dialog; ${data.tag} }`)
        app.page.forceActiveFocus()
        show(app.dialog)
        app.box.forceActiveFocus()
        type(Qt.Key_Space)
        app.dialog.modal = false
        frame()
        verify(app.dialog.opened)
    }

    function test_aFieldThatRefocusesItselfLetsGoWhenItsWindowCloses_data() {
        const rows = []
        for (const type of ["StageDialog", "StageWindow"]) {
            for (const modal of [true, false]) {
                for (const handler of ["onEditingFinished:", "onActiveFocusChanged: if (!activeFocus)"])
                    rows.push({tag: `${type} ${modal} ${handler}`, form: `${type} { modal: ${modal};`, handler, isDialog: type === "StageDialog"})
            }
        }
        return rows
    }
    function test_aFieldThatRefocusesItselfLetsGoWhenItsWindowCloses(data) {
        launch(`TextField { id: page } ${data.form} id: form; visible: false; TextField { id: field; ${data.handler} forceActiveFocus() } }`)
        app.page.forceActiveFocus()
        app.form.visible = true
        app.field.forceActiveFocus()
        data.isDialog ? app.form.reject() : app.form.visible = false
        frame()
        verify(app.page.activeFocus)
    }

    function test_aHiddenWindowKeepsTheFocusIfNothingElseHasHadIt() {
        launch(`StageWindow { id: tool; TextField { id: field } }`)
        app.field.forceActiveFocus()
        app.tool.visible = false
        app.tool.visible = true
        verify(app.field.activeFocus)
    }

    function test_aClosedDialogDoesNotFightItsField() {
        launch(`TextField { id: page }
                StageDialog { id: form; TextField { id: field; focus: true; function again() { forceActiveFocus() }
                    onEditingFinished: { note("finished"); Qt.callLater(again) } } }`)
        app.page.forceActiveFocus()
        show(app.form)
        hide(app.form)
        frame()
        compare(app.heard(), "finished")
        verify(app.page.activeFocus)
    }

    function test_aDialogThatIsLeavingTakesNoKeys() {
        launch(`StageDialog { id: form; exit: PauseAnimation { duration: 5000 } onRejected: field.forceActiveFocus(); TextField { id: field; focus: true } }`)
        show(app.form)
        app.form.reject()
        qpa.pause(1000)
        type(Qt.Key_B, "b")
        compare(app.field.text, "")
    }

    function test_aDialogThatBecomesModalGivesTheFocusBack_data() { return [{tag: "Page"}, {tag: "StageWindow"}] }
    function test_aDialogThatBecomesModalGivesTheFocusBack(data) {
        launch(`${data.tag} { anchors.fill: parent; TextField { id: page } StageDialog { id: form; modal: false; TextField { focus: true } } }`)
        app.page.forceActiveFocus()
        show(app.form)
        app.form.modal = true
        hide(app.form)
        verify(app.page.activeFocus)
    }

    function test_aDialogAfterAMenuDoesNotRefocusAFieldThatHadLetGo() {
        launch(`Page { id: page; anchors.fill: parent; TextField { id: field } } Menu { id: menu; MenuItem {} } StageDialog { id: modal }`)
        app.field.forceActiveFocus()
        show(app.menu)
        hide(app.menu)
        app.field.focus = false
        show(app.modal)
        hide(app.modal)
        compare([app.page.activeFocus, app.field.activeFocus], [true, false])
    }

    function test_aListKeepsTheFocusWhenARowGoesWithItsDialog() {
        launch(`ListView { id: list; width: 200; height: 300; model: ListModel { id: rows; ListElement { n: 1 } ListElement { n: 2 } ListElement { n: 3 } }
                    delegate: ItemDelegate { readonly property alias box: _box; StageDialog { id: _box } } }`)
        app.list.forceActiveFocus()
        app.list.currentIndex = 1
        show(app.list.currentItem.box)
        app.rows.remove(1)
        app.list.forceLayout()
        tryVerify(() => app.list.activeFocus && app.list.currentItem.activeFocus)
    }

    function test_aFieldInAWindowThatHadLetGoIsNotRefocused() {
        launch(`StageWindow { FocusScope { id: pad; TextField { id: field } } } StageDialog { id: modal }`)
        app.field.forceActiveFocus()
        app.field.focus = false
        show(app.modal)
        hide(app.modal)
        compare([app.pad.activeFocus, app.field.activeFocus], [true, false])
    }
}
