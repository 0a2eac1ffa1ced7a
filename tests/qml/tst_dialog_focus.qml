import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

SceneCase {
    name: "DialogFocus"

    function page(rest) {
        const s = scene(`TextField { id: field; Keys.onPressed: event => note("page") }
            Button { id: other; y: 50 } ${rest}`)
        s.field.forceActiveFocus()
        return s
    }

    function test_takesTheFocusAndGivesItBack_data() {
        return [{tag: "plain", outer: "Item", exit: ""}, {tag: "in a scope", outer: "FocusScope", exit: ""},
                {tag: "with exit", outer: "Item", exit: "exit: PauseAnimation { duration: 20 }"}]
    }

    function test_takesTheFocusAndGivesItBack(data) {
        const s = page(`${data.outer} { StageDialog { id: dialog; Column { Button {} TextField { id: name; focus: true } } ${data.exit} } }`)
        for (const text of ["a", "aa"]) {
            s.dialog.open()
            keyClick(Qt.Key_A)
            compare([s.name.text, s.heard()], [text, ""])
            s.dialog.close()
            tryVerify(() => s.field.activeFocus)
        }
    }

    function test_everyOpeningStartsAtTheSameContent() {
        const s = page(`StageDialog { id: dialog; Row { TextField { id: name; focus: true } Button { id: ok } } }
            StageDialog { id: plain; Button { id: only } }`)
        for (const [dialog, button] of [[s.dialog, s.ok], [s.plain, s.only]]) {
            dialog.open()
            tester.tap(button)
            verify(button.activeFocus)
            dialog.close()
            dialog.open()
            verify(!button.activeFocus && s.name.focus)
        }
    }

    function test_aHandlerMayChooseTheFirstFocus_data() {
        return [{tag: "onAboutToShow"}, {tag: "onOpened"}, {tag: "modal: false; onAboutToShow"}]
    }

    function test_aHandlerMayChooseTheFirstFocus(data) {
        const s = page(`StageDialog { id: dialog; TextField { id: name } ${data.tag}: name.forceActiveFocus() }`)
        s.dialog.open()
        verify(s.name.activeFocus)
        s.dialog.close()
        verify(s.field.activeFocus)
    }

    function test_theFocusSkipsADialogThatHasClosedMeanwhile() {
        const s = page(`StageDialog { id: lower; modal: false } StageDialog { id: upper }`)
        s.lower.open()
        s.upper.open()
        s.lower.close()
        s.upper.close()
        verify(s.field.activeFocus)
    }

    function test_theFocusGoesBackToWhereTheUserLastWas() {
        const s = page(`StageDialog { id: dialog; modal: false; x: 200; y: 200; TextField { id: name } }`)
        s.dialog.open()
        tester.tap(s.other)
        tester.tap(s.name)
        verify(s.name.activeFocus)
        s.dialog.close()
        verify(s.other.activeFocus)
    }

    function test_aFieldThatHadLetGoDoesNotGetTheFocusBack_data() {
        return [{tag: "true"}, {tag: "false"}]
    }

    function test_aFieldThatHadLetGoDoesNotGetTheFocusBack(data) {
        const s = page(`StageDialog { id: dialog; modal: ${data.tag} }`)
        s.field.focus = false
        s.dialog.open()
        verify(s.dialog.activeFocus)
        s.dialog.close()
        verify(!s.field.activeFocus && !s.dialog.activeFocus)
    }

    function test_aForegroundThatAskedInVainDoesNotGetTheFocusLater() {
        const s = page(`StageDialog { id: dialog } Foreground { TextField { id: front; y: 100 } }`)
        s.dialog.open()
        s.front.forceActiveFocus()
        s.dialog.close()
        verify(s.field.activeFocus)
    }

    function test_aPageThatReplacesTheOldOneGetsTheFocus_data() {
        return [{tag: "hidden", leave: s => s.old.visible = false}, {tag: "destroyed", leave: s => s.old.active = false}]
    }

    function test_aPageThatReplacesTheOldOneGetsTheFocus(data) {
        const s = scene(`StageWindow { x: 500; width: 200; height: 200; TextField { id: tool } }
            Loader { id: old; sourceComponent: TextField {} } TextField { id: next; y: 50 } StageDialog { id: dialog }`)
        s.tool.forceActiveFocus()
        s.old.item.forceActiveFocus()
        s.dialog.open()
        data.leave(s)
        settle()
        s.next.forceActiveFocus()
        s.dialog.close()
        verify(s.next.activeFocus)
    }

    function test_aPageThatIsHiddenWithItsDialogHasTheFocusAfterwards_data() {
        const inWindow = "StageWindow { x: 500; width: 200; height: 200; TextField { id: last } }"
        return [{tag: "modal", modal: true, last: "TextField { id: last }"}, {tag: "modeless", modal: false, last: "TextField { id: last }"},
                {tag: "modal, in a window", modal: true, last: inWindow}, {tag: "modeless, in a window", modal: false, last: inWindow}]
    }

    function test_aPageThatIsHiddenWithItsDialogHasTheFocusAfterwards(data) {
        const s = page(`${data.last} StageDialog { id: dialog; modal: ${data.modal} }`)
        s.last.forceActiveFocus()
        s.dialog.open()
        for (const visible of [false, true]) {
            s.visible = visible
            settle()
        }
        verify(!s.dialog.visible && s.last.activeFocus)
    }

    function test_aModelessDialogGetsTheFocusFromAClosingPopup_data() {
        return [{tag: "Drawer", popup: "Drawer { id: popup; width: 150; height: 400 }"},
                {tag: "Dialog", popup: "Dialog { id: popup; modal: true; exit: Transition { PauseAnimation { duration: 30 } } }"}]
    }

    function test_aModelessDialogGetsTheFocusFromAClosingPopup(data) {
        const s = page(`${data.popup} StageDialog { id: dialog; modal: false; TextField { id: name; focus: true } }`)
        s.popup.open()
        tryCompare(s.popup, "opened", true)
        s.popup.close()
        s.dialog.open()
        tryCompare(s.popup, "visible", false)
        keyClick(Qt.Key_A)
        compare(s.name.text, "a")
    }

    function test_aPopupInADialogClosesWithItAndLeavesItsFirstItem_data() {
        const slow = "exit: Transition { PauseAnimation { duration: 30 } }"
        return ["Menu {", "Dialog { modal: true;", `Dialog { modal: true; ${slow}\n`, `Menu { ${slow}\n`].map(tag => ({tag}))
    }

    function test_aPopupInADialogClosesWithItAndLeavesItsFirstItem(data) {
        const s = page(`StageDialog { id: dialog; Row { Button { id: first; focus: true } Button { id: second } }
            ${data.tag} id: popup; MenuItem { id: entry; text: "Close"; onTriggered: dialog.close() } } }`)
        for (const close of [() => s.dialog.close(), () => tester.tap(s.entry)]) {
            s.dialog.open()
            verify(s.first.activeFocus)
            tester.tap(s.second)
            s.popup.open()
            tryCompare(s.popup, "opened", true)
            close()
            tryCompare(s.popup, "visible", false)
            verify(!s.dialog.visible && s.field.activeFocus)
        }
        s.dialog.open()
        verify(s.first.activeFocus)
    }

    function test_aPopupInAPopupInADialogClosesToo() {
        const s = page(`StageDialog { id: dialog; Popup { id: outer; Item { Popup { id: inner; modal: true } } } }`)
        for (const each of [s.dialog, s.outer, s.inner])
            each.open()
        s.dialog.close()
        verify(!s.outer.visible && !s.inner.visible && s.field.activeFocus)
    }

    function test_aHandlerMayChooseTheFirstFocusWhileAPopupIsClosing() {
        const s = page(`Popup { id: popup; exit: Transition { PauseAnimation { duration: 500 } } }
            StageDialog { id: dialog; onAboutToShow: second.forceActiveFocus(); TextField { focus: true } TextField { id: second } }`)
        s.popup.open()
        s.popup.close()
        s.dialog.open()
        verify(s.popup.visible && s.second.activeFocus)
    }

    function test_thePageMayAskForTheFocusOnceTheItemThatHadItIsHidden_data() {
        return [{tag: "Foreground {"}, {tag: "Popup { visible: true;"}, {tag: "StageWindow {"}]
    }

    function test_thePageMayAskForTheFocusOnceTheItemThatHadItIsHidden(data) {
        const s = page(`${data.tag} TextField { id: last; y: 200 } } StageDialog { id: dialog }`)
        s.last.forceActiveFocus()
        s.dialog.open()
        s.last.visible = false
        s.other.forceActiveFocus()
        s.dialog.close()
        verify(s.other.activeFocus)
    }

    function panes() {
        const s = scene(`Stage { width: 300; height: 400; coversWindow: false; TextField { id: leftField }
                StageDialog { id: first; Column { ComboBox { id: leftBox; model: 3 } Button { id: next; onClicked: visible = false } } } }
            Stage { x: 300; width: 300; height: 400; coversWindow: false
                TextField { id: field } ComboBox { id: box; y: 50; model: 3 } Menu { id: menu; MenuItem {} }
                Dialog { id: sheet; modal: true }
                StageDialog { id: second } StageDialog { id: memo; modal: false } }
            PauseAnimation { id: pause; duration: 20 }`)
        s.first.open()
        return s
    }

    function test_aComboBoxOpensBesideAnotherPanesModal() {
        const s = panes()
        tester.tap(s.box)
        tryCompare(s.box.popup, "opened", true)
        keyClick(Qt.Key_Escape)
        s.second.open()
        tester.tap(s.leftBox)
        tryCompare(s.leftBox.popup, "opened", true)
    }

    function test_theFocusStaysInThePaneThatTheUserIsIn() {
        const s = panes()
        tester.tap(s.field)
        s.menu.open()
        keyClick(Qt.Key_Escape)
        tryVerify(() => !s.menu.visible && s.field.activeFocus)
        s.memo.open()
        keyClick(Qt.Key_Escape)
        verify(s.first.visible && !s.memo.visible && s.field.activeFocus)
    }

    function test_theFocusComesBackToThePaneThatSomethingWasOpenedFrom_data() {
        return [{tag: "dialog", name: "second"}, {tag: "popup", name: "sheet"}, {tag: "popup with the focus", name: "sheet", focus: true}]
    }

    function test_theFocusComesBackToThePaneThatSomethingWasOpenedFrom(data) {
        const s = panes()
        tester.tap(s.field)
        s.sheet.focus = data.focus === true
        s[data.name].open()
        settle()
        s[data.name].close()
        settle()
        verify(s.field.activeFocus)
    }

    function test_aNewModalTakesTheKeysFromAnotherPanesModal() {
        const s = panes()
        s.first.close()
        s.second.open()
        tester.tap(s.leftField)
        s.first.open()
        keyClick(Qt.Key_Escape)
        verify(!s.first.visible && s.second.visible && s.leftField.activeFocus)
    }

    function test_aLeavingDialogGivesTheFocusBackToItsOwnPane() {
        const s = panes()
        s.first.close()
        s.first.exit = s.pause
        tester.tap(s.field)
        tester.tap(s.leftField)
        s.memo.open()
        tester.tap(s.leftField)
        s.first.open()
        s.first.close()
        tryCompare(s.first, "visible", false)
        verify(s.leftField.activeFocus)
    }

    function test_aLeavingDialogLeavesTheFocusInAnotherPane() {
        const s = panes()
        s.first.exit = s.pause
        tester.tap(s.field)
        s.first.close()
        verify(s.field.activeFocus)
        tryCompare(s.first, "visible", false)
        verify(s.field.activeFocus)
    }

    function test_aModalThatOpenedBeneathAnotherTakesTheKeysAsItIsUncovered_data() {
        return [{tag: "of the window", name: "alarm"}, {tag: "of its own pane", name: "urgent"}, {tag: "a popup", name: "sheet"}]
    }

    function test_aModalThatOpenedBeneathAnotherTakesTheKeysAsItIsUncovered(data) {
        const s = scene(`Stage { width: 300; height: 400; coversWindow: false
                StageDialog { id: question } StageDialog { id: urgent; priority: -1 } }
            Stage { x: 300; width: 300; height: 400; coversWindow: false; TextField { id: field } }
            StageDialog { id: alarm; priority: -1 } Dialog { id: sheet; modal: true }`)
        tester.tap(s.field)
        s[data.name].open()
        s.question.open()
        if (data.name === "urgent")
            tester.tap(s.field)
        s[data.name].close()
        settle()
        verify(s.question.activeFocus)
    }

    function test_anUncoveredDialogChoosesItsOwnFocus() {
        const s = page(`StageDialog { id: form; Column { TextField { id: name; focus: true } TextField { id: street } } }
            StageDialog { id: alarm }`)
        s.form.open()
        s.alarm.open()
        s.street.focus = true
        s.alarm.close()
        verify(s.street.activeFocus)
    }

    function test_aModalKeepsTheFocusWhenItsFocusedItemIsHidden() {
        const s = panes()
        s.first.close()
        tester.tap(s.field)
        s.first.open()
        tester.tap(s.next)
        s.menu.open()
        s.menu.close()
        settle()
        verify(s.first.activeFocus)
    }

    function test_aWindowBeneathAModalCannotChooseWhereTheFocusReturns() {
        const s = page(`StageWindow { x: 500; width: 200; height: 200; TextField { id: tool } } StageDialog { id: dialog }`)
        s.dialog.open()
        s.tool.forceActiveFocus()
        s.dialog.close()
        verify(s.field.activeFocus)
    }

    function test_aComboBoxInAPopupOpensBesideThatPopupsModelessDialog_data() {
        return [{tag: "Dialog { modal: true;"}, {tag: "Dialog {"}, {tag: "Drawer {"}]
    }

    function test_aComboBoxInAPopupOpensBesideThatPopupsModelessDialog(data) {
        const s = page(`${data.tag} id: popup; width: 700; height: 500; ComboBox { id: box; model: 3 } StageDialog { id: memo; modal: false } }`)
        s.popup.open()
        tryCompare(s.popup, "opened", true)
        s.memo.open()
        tester.tap(s.box)
        tryCompare(s.box.popup, "opened", true)
        keyClick(Qt.Key_Down)
        keyClick(Qt.Key_Return)
        verify(s.box.currentIndex === 1 && s.popup.visible && s.memo.visible)
    }

    function test_aModelessDialogThatOpensBeneathAModalGetsTheFocusAfterwards() {
        const s = page(`StageDialog { id: busy } StageDialog { id: memo; modal: false; TextField { id: name; focus: true } }`)
        s.busy.open()
        s.memo.open()
        verify(s.busy.activeFocus)
        s.busy.close()
        verify(s.name.activeFocus)
    }

    function test_theFocusGoesToThePageThatAStackViewHasChangedTo() {
        const s = scene(`StackView { id: view; anchors.fill: parent; focus: true } StageDialog { id: alarm }
            Component { id: form; Page { property alias field: _field; property alias dialog: _dialog
                TextField { id: _field; focus: true } StageDialog { id: _dialog } } }`)
        const first = s.view.push(s.form)
        first.field.forceActiveFocus()
        s.alarm.open()
        const second = s.view.push(s.form)
        tryCompare(s.view, "busy", false)
        s.alarm.close()
        verify(second.field.activeFocus)
        second.dialog.open()
        s.view.pop()
        tryCompare(s.view, "busy", false)
        tryVerify(() => first.field.activeFocus)
    }

    function test_theFocusGoesToThePageThatIsLeftWhenItsOwnIsDestroyed_data() {
        return [{tag: "pop"}, {tag: "replace"}]
    }

    function test_theFocusGoesToThePageThatIsLeftWhenItsOwnIsDestroyed(data) {
        const s = scene(`StackView { id: view; anchors.fill: parent } StageDialog { id: alarm }
            Component { id: form; Page { property alias field: _field; TextField { id: _field; focus: true } } }`)
        s.view.push(s.form)
        s.view.push(s.form, StackView.Immediate).field.forceActiveFocus()
        s.alarm.open()
        data.tag === "pop" ? s.view.pop() : s.view.replace(s.form)
        tryCompare(s.view, "busy", false)
        settle()
        s.alarm.close()
        verify(s.view.currentItem.field.activeFocus)
    }

    function test_aControlsDialogsHandlerMaySayWhereTheFocusGoes_data() {
        return [{tag: "onAccepted"}, {tag: "onAboutToHide"}, {tag: "onClosed"}]
    }

    function test_aControlsDialogsHandlerMaySayWhereTheFocusGoes(data) {
        const s = page(`Dialog { id: sheet; modal: true; focus: true; ${data.tag}: other.forceActiveFocus() }
            Transition { id: slow; PauseAnimation { duration: 20 } }`)
        for (const exit of [null, s.slow]) {
            s.field.forceActiveFocus()
            s.sheet.exit = exit
            s.sheet.open()
            s.sheet.accept()
            tryCompare(s.sheet, "visible", false)
            verify(s.other.activeFocus, "with the exit " + exit)
        }
    }

    function test_aControlsDialogMayHandTheFocusToAnotherModal_data() {
        return [{tag: "Dialog { modal: true; focus: true;"}, {tag: "StageDialog {"}]
    }

    function test_aControlsDialogMayHandTheFocusToAnotherModal(data) {
        const s = page(`${data.tag} id: form; Column { TextField { focus: true } TextField { id: street } } }
            Dialog { id: sheet; modal: true; focus: true; onAccepted: street.forceActiveFocus() }`)
        s.form.open()
        s.sheet.open()
        s.sheet.accept()
        verify(s.street.activeFocus)
    }

    function test_aControlsDialogsRequestOutlastsADialogThatItOpens() {
        const s = page(`StageDialog { id: receipt }
            Dialog { id: sheet; modal: true; focus: true; onAccepted: { other.forceActiveFocus(); receipt.open() } }`)
        s.sheet.open()
        s.sheet.accept()
        settle()
        verify(s.receipt.activeFocus)
        s.receipt.close()
        verify(s.other.activeFocus)
    }

    function test_thePageCannotTakeTheFocusFromAControlsDialog() {
        const s = page(`Dialog { id: sheet; modal: true; focus: true }`)
        s.sheet.open()
        s.other.forceActiveFocus()
        settle()
        s.sheet.accept()
        verify(s.field.activeFocus)
    }

    function test_aPopupOnTheOverlayOutlivesTheDialog() {
        const s = page(`StageDialog { id: dialog; Popup { id: toast; parent: Overlay.overlay } }`)
        s.dialog.open()
        s.toast.open()
        s.dialog.close()
        verify(s.toast.visible)
    }

    function test_aClosedDialogTakesNoFocus() {
        const s = scene(`FocusScope { id: scope; StageDialog { focus: true } Item { id: keys; focus: true } StageDialog { focus: true } }`)
        s.scope.forceActiveFocus()
        verify(s.keys.activeFocus)
    }

    function test_aHiddenDialogKeepsNoFocus() {
        const s = page(`StageDialog { id: lower } FocusScope { id: scope; StageDialog { id: upper } }`)
        s.lower.open()
        s.upper.open()
        s.upper.close()
        s.lower.close()
        s.scope.forceActiveFocus()
        verify(!s.upper.activeFocus)
    }

    function test_tabWrapsInside() {
        const s = page(`StageDialog { id: dialog; header: Button { id: a } Row { Button { id: b } TextField { id: c } }
            footer: Button { id: d } } Foreground { Button { y: 100 } }`)
        s.dialog.open()
        for (const button of [s.a, s.b, s.c, s.d, s.a]) {
            keyClick(Qt.Key_Tab)
            verify(button.activeFocus)
        }
        for (const button of [s.d, s.c, s.b, s.a, s.d]) {
            keyClick(Qt.Key_Backtab, Qt.ShiftModifier)
            verify(button.activeFocus)
        }
    }

    function test_tabStaysWithNothingToGoTo() {
        const s = page(`StageDialog { id: dialog }`)
        s.dialog.open()
        keyClick(Qt.Key_Tab)
        keyClick(Qt.Key_Backtab, Qt.ShiftModifier)
        verify(s.dialog.activeFocus)
    }

    function test_thePageCannotTakeTheFocus() {
        const s = page(`StageDialog { id: dialog; TextField { id: name; focus: true } }`)
        s.dialog.open()
        s.other.forceActiveFocus()
        verify(s.name.activeFocus)
        s.dialog.close()
        verify(s.field.activeFocus)
    }

    function test_aHandlerMaySayWhereTheFocusGoes_data() {
        return [{tag: "onAccepted: other.forceActiveFocus()"}, {tag: "onClosed: other.forceActiveFocus()"},
                {tag: "onAccepted: other.forceActiveFocus(); exit: PauseAnimation { duration: 20 }"}]
    }

    function test_aHandlerMaySayWhereTheFocusGoes(data) {
        const s = page(`StageDialog { id: dialog; ${data.tag} }`)
        s.dialog.open()
        s.dialog.accept()
        tryCompare(s, "modalDepth", 0)
        verify(s.other.activeFocus)
    }

    function test_escapeIsConsumedEvenIfItStaysOpen() {
        const s = page(`Keys.onPressed: note("stage"); StageDialog { id: dialog; closePolicy: StageDialog.NoAutoClose }`)
        s.dialog.open()
        keyClick(Qt.Key_Escape)
        keyClick(Qt.Key_Back)
        verify(s.dialog.opened && s.heard() === "")
    }

    function test_contentMayUseEscapeFirst() {
        const s = page(`StageDialog { id: dialog; Item { focus: true; Keys.onEscapePressed: note("content") } }`)
        s.dialog.open()
        keyClick(Qt.Key_Escape)
        verify(s.dialog.opened && s.heard() === "content")
    }

    function test_theKeyThatOpensItIsNotReleasedInside() {
        const s = page(`StageDialog { id: dialog; Item { focus: true; Keys.onReleased: note("released") } }`)
        keyPress(Qt.Key_F2)
        s.dialog.open()
        keyRelease(Qt.Key_F2)
        compare(s.heard(), "page")
        keyClick(Qt.Key_F2)
        compare(s.heard(), "released")
    }

    function test_aRequestOfAnItemThatGoesOutOfUseIsDropped_data() { return [{tag: "visible"}, {tag: "enabled"}] }
    function test_aRequestOfAnItemThatGoesOutOfUseIsDropped(data) {
        const s = page(`Dialog { id: sheet; modal: true; focus: true; onAccepted: { other.forceActiveFocus(); other.${data.tag} = false } }`)
        s.sheet.open()
        s.sheet.accept()
        tryVerify(() => s.field.activeFocus)
    }

    function test_whatOpensAfterARequestHasTheFocus_data() {
        return [{tag: "StageDialog { modal: false;"}, {tag: "Popup { focus: true;"}, {tag: "Menu {"}]
    }

    function test_whatOpensAfterARequestHasTheFocus(data) {
        const s = page(`${data.tag} id: memo; TextField { focus: true } }
            Dialog { id: sheet; modal: true; focus: true; onAccepted: { other.forceActiveFocus(); memo.open() } }`)
        s.sheet.open()
        s.sheet.accept()
        settle()
        verify(s.memo.activeFocus)
        s.memo.close()
        tryVerify(() => s.other.activeFocus)
    }

    function test_aRequestWinsOverAnOlderModelessDialog() {
        const s = page(`StageDialog { id: first; modal: false } StageDialog { id: second; modal: false }
            Dialog { id: sheet; modal: true; focus: true; onAccepted: { other.forceActiveFocus(); second.close() } }`)
        for (const dialog of [s.first, s.second, s.sheet])
            dialog.open()
        s.sheet.accept()
        tryVerify(() => s.other.activeFocus)
    }

    function test_aModelessDialogStandsInForItsHiddenItem() {
        const s = page(`StageDialog { id: memo; modal: false; TextField { id: inner } } StageDialog { id: sure }`)
        s.memo.open()
        s.inner.forceActiveFocus()
        s.sure.open()
        s.inner.visible = false
        s.sure.close()
        verify(s.memo.activeFocus)
    }

    function test_aModalPopupStandsInForItsHiddenItem() {
        const s = page(`Dialog { id: sheet; modal: true; focus: true; TextField { id: inner } } StageDialog { id: sure }`)
        s.sheet.open()
        s.inner.forceActiveFocus()
        s.sure.open()
        s.inner.visible = false
        s.sure.close()
        keyClick(Qt.Key_Escape)
        tryVerify(() => !s.sheet.visible)
    }

    function test_aPageThatIsSlidingInGetsTheFocus() {
        const s = page(`StackView { id: view; anchors.fill: parent } StageDialog { id: sure }
            Component { id: form; Page { property alias input: _input; TextField { id: _input; focus: true } } }`)
        s.view.push(s.form).input.forceActiveFocus()
        s.sure.open()
        s.view.push(s.form)
        verify(s.view.busy)
        s.sure.close()
        verify(s.view.currentItem.input.activeFocus)
    }

    function test_aPageThatIsSlidingInInAPopupGetsTheFocus() {
        const s = page(`Dialog { id: wizard; modal: true; focus: true; StackView { id: view; implicitWidth: 200; implicitHeight: 100 } }
            Dialog { id: sure; modal: true; focus: true; onAccepted: view.push(form) }
            Component { id: form; Page { property alias input: _input; TextField { id: _input; focus: true } } }`)
        s.wizard.open()
        s.view.push(s.form).input.forceActiveFocus()
        s.sure.open()
        s.sure.accept()
        tryVerify(() => s.view.currentItem.input.activeFocus)
    }
}
