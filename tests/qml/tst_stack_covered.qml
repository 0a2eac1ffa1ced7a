import QtQuick
import TouchStage
import "support"

// A popup that something modal is over.
AppCase {
    name: "StackCovered"

    function test_aModalPopupSealsThePopupBeneath_data() { return [{tag: "modal: true"}, {tag: "modal: false"}] }
    function test_aModalPopupSealsThePopupBeneath(data) {
        launch(`Popup { id: lower; width: 300; height: 300; focus: true; closePolicy: Popup.NoAutoClose; ${data.tag}
                    Target { id: row; name: "row"; y: 100; TapHandler { onPressedChanged: if (pressed) note("handler") } }
                    HoverHandler { id: hover }
                    TextField { id: field; focus: true } }
                Popup { id: upper; x: 400; width: 100; height: 100; modal: true; dim: false; closePolicy: Popup.NoAutoClose }`)
        show(app.lower)
        show(app.upper)
        for (const device of devices)
            verify(!reaches(device, app.row) && !app.hover.hovered, device)
        type(Qt.Key_A, "a")
        verify(app.row.Stage.blocked)
        hide(app.upper)
        type(Qt.Key_B, "b")
        compare([app.field.text, reaches("wheel", app.row), app.row.Stage.blocked], ["b", true, false])
    }

    function test_aCoveredPopupMayBecomeModalOrStopBeingSo() {
        launch(`Target { id: page; name: "page"; x: 400; y: 400 } Dialog { id: form; closePolicy: Popup.NoAutoClose } StageDialog { id: alarm }`)
        show(app.form)
        for (const modal of [true, false, true]) {
            show(app.alarm)
            app.form.modal = modal
            hide(app.alarm)
            compare(reaches("touch", app.page), !modal)
            compare(app.form.contentItem.parent.parent.children.length, modal ? 2 : 1)
        }
    }

    function test_aPopupThatAPanesModalShutsLetsNothingThrough_data() {
        return devices.map(tag => ({tag}))
    }

    function test_aPopupThatAPanesModalShutsLetsNothingThrough(data) {
        launch(`Target { id: page; name: "page"; x: 400; y: 100 }
            Actor { id: pad; x: 400; y: 200; width: 60; height: 40; readonly property string name: "pad"
                readonly property bool containsMouse: click.hovered
                ClickListener { id: click; onClicked: note("pad") } InputListener { onScrolled: note("pad") } }
            Target { id: beside; name: "beside"; x: 400; y: 500 }
            Stage { width: 300; height: 600; coversWindow: false; StageDialog { id: question } }
            Popup { id: tools; x: 200; y: 50; width: 350; height: 300; closePolicy: Popup.NoAutoClose }`)
        verify(reaches(data.tag, app.page) && reaches(data.tag, app.pad))
        show(app.tools)
        show(app.question)
        verify(reaches(data.tag, app.beside))
        verify(!reaches(data.tag, app.page), "the stock item")
        verify(!reaches(data.tag, app.pad), "the Actor")
    }

    function test_nothingIsDroppedThroughAPopupThatAPanesModalShuts() {
        launch(`Actor { id: card; x: 400; y: 450; width: 60; height: 40; DragSource { payload: 1 } }
            Actor { id: bin; x: 400; y: 200; width: 60; height: 40; DropListener { onDropped: note("dropped") } }
            Stage { width: 300; height: 600; coversWindow: false; StageDialog { id: question } }
            Popup { id: tools; x: 200; y: 50; width: 350; height: 300; closePolicy: Popup.NoAutoClose }`)
        const dragToBin = () => {
            const finger = tester.press(app.card)
            finger.slideTo(app.bin, 30, 20)
            finger.release()
            return app.heard()
        }
        compare(dragToBin(), "dropped")
        show(app.tools)
        show(app.question)
        compare(dragToBin(), "")
    }

    function test_aSecondTapMissesThePopupBeneathWhileAForegroundHasOneOpen() {
        launch(`Popup { id: tools; y: 100; width: 600; height: 400; padding: 0; closePolicy: Popup.NoAutoClose
                Target { id: danger; name: "danger"; width: 600; height: 400 } }
            StageDialog { id: question; Button { id: ok; onClicked: question.close() } }
            Foreground { Popup { id: tray; width: 40; height: 40; closePolicy: Popup.NoAutoClose } }`)
        for (const surface of [app.tools, app.tray, app.question])
            show(surface)
        const at = centre(app.ok)
        for (const state of "prpr")
            send("finger", state, at)
        compare([app.question.visible, app.heard()], [false, ""])
        verify(reaches("touch", app.danger))
    }

    function test_aForegroundWithAPopupOfItsOwnIsNeverGuarded_data() {
        return [{tag: "Item", settings: ""}, {tag: "Stage", settings: "coversWindow: false;"}]
    }

    function test_aForegroundWithAPopupOfItsOwnIsNeverGuarded(data) {
        launch(`${data.tag} { anchors.fill: parent; ${data.settings} StageDialog { id: earlier } StageDialog { id: question; guardTime: 60000 } }
            Foreground { Target { id: stop; name: "stop"; x: 420; y: 120 } Popup { id: tray; closePolicy: Popup.NoAutoClose } }`)
        show(app.tray)
        show(app.earlier)
        hide(app.earlier)
        show(app.question)
        verify(reaches("touch", app.stop) && reaches("mouse", app.stop))
    }

    function test_aPressThatOpensAModalPopupEndsInThePopupBeneath_data() {
        return [].concat(...["Popup", "Menu", "Dialog"].map(
            type => pointers.map(pointer => ({tag: `${type}, ${pointer}`, type, pointer}))))
    }

    function test_aPressThatOpensAModalPopupEndsInThePopupBeneath(data) {
        launch(`${data.type} { id: lower; modal: ${data.type === "Dialog"}
                Button { id: jog; onPressed: upper.open(); onClicked: note("clicked") } }
            Dialog { id: upper; modal: true; x: 300; y: 300; closePolicy: Popup.NoAutoClose }`)
        show(app.lower)
        send(data.pointer, "p", centre(app.jog))
        const held = app.jog.pressed
        send(data.pointer, "r", centre(app.jog))
        verify(app.upper.visible && !held)
        compare(app.heard(), "")
    }

    function test_noLongPressFiresBeneathAModal() {
        const types = ["TextField", "TextArea", "SwipeDelegate", "Button", "MouseArea"]
        launch(`Grid { id: grid; columns: 3; ${types.map(type => pointers.map(
            pointer => `${type} { width: 150; height: 50; onPressAndHold: note("${type}, ${pointer}") }`).join(" ")).join(" ")} }
            StageDialog { id: alarm } MouseArea { id: witness; y: 500; width: 200; height: 50; onPressAndHold: note("witness") }`)
        for (let i = 0; i < app.grid.children.length; ++i) {
            send(pointers[i % 3], "p", centre(app.grid.children[i]))
            app.alarm.open()
            send(pointers[i % 3], "r", centre(app.grid.children[i]))
            app.alarm.close()
            qpa.pause(1000)
        }
        send("mouse", "p", centre(app.witness))
        tryVerify(() => app.notes.includes("witness"))
        send("mouse", "r", centre(app.witness))
        compare(app.heard(), "witness")
    }

    function test_aShutForegroundLiftsNoGuard_data() { return [{tag: "coversWindow: true"}, {tag: "coversWindow: false"}] }
    function test_aShutForegroundLiftsNoGuard(data) {
        launch(`Stage { width: 200; height: 200; ${data.tag}; Foreground { priority: 0 }
            StageDialog { id: lower; priority: -1; width: 100; height: 100
                Popup { id: popup; closePolicy: Popup.NoAutoClose; Button { id: button; onClicked: note("clicked") } } }
            StageDialog { id: upper; priority: -2; guardTime: 5000 } }`)
        app.lower.open()
        show(app.popup)
        app.upper.open()
        app.upper.close()
        tester.tap(app.button)
        compare(app.heard(), "")
    }

    function test_aPressAboveOutlastsWhatOpensBeneath_data() {
        const button = `Button { id: button; onClicked: note("clicked"); onCanceled: note("canceled") }`
        const actor = `Actor { id: button; width: 50; height: 50; ClickListener { onClicked: note("clicked") } }`
        const places = {
            "a Foreground": `Foreground { id: above; function open() {} ${button} }`,
            "a Foreground's popup": `Foreground { Popup { id: above; focus: true; ${button} } }`,
            "a Stage in that popup": `Foreground { Popup { id: above; Stage { implicitWidth: 50; implicitHeight: 50; ${actor} } } }`,
            "an urgent dialog": `StageDialog { id: above; priority: -1; ${button} }`,
        }
        const rows = []
        for (const place in places)
            for (const beneath of ["StageDialog {", "Dialog { modal: true; focus: true; y: 300;"])
                pointers.forEach(pointer => rows.push({tag: `${place}, ${beneath} ${pointer}`, scene: `${places[place]} ${beneath} id: beneath }`, pointer}))
        return rows
    }

    function test_aPressAboveOutlastsWhatOpensBeneath(data) {
        launch(data.scene)
        app.above.open()
        app.button.forceActiveFocus()
        frame()
        qpa.pause(1000)
        send(data.pointer, "p", centre(app.button))
        show(app.beneath)
        send(data.pointer, "r", centre(app.button))
        compare(app.heard(), "clicked")
    }

    function test_aPopupBeneathAnUrgentDialogEndsNoEditing() {
        launch(`StageDialog { id: urgent; priority: -1; TextField { id: field; focus: true; onEditingFinished: note("finished") } }
            Dialog { id: sheet; modal: true; focus: true }`)
        app.urgent.open()
        show(app.sheet)
        compare([app.field.activeFocus, app.heard()], [true, ""])
        app.sheet.close()
        app.urgent.close()
        compare(app.heard(), "finished")
    }

    function test_aFieldInAForegroundsPopupFinishesBeforeThatHasClosed() {
        launch(`Foreground { Popup { id: popup; focus: true; onClosed: note("closed"); TextField { focus: true; onEditingFinished: note("finished") } } }`)
        show(app.popup)
        hide(app.popup)
        compare(app.heard(), "finished, closed")
    }

    function test_aFingerBesideAButtonDoesNotKeepItsKeyPressed() {
        launch(`Foreground { Pane { id: pane; width: 300; height: 200; Button { id: button } } } TextField { id: field; y: 300 }`)
        app.button.forceActiveFocus()
        send("finger", "p", centre(app.pane))
        qpa.key(app, true, Qt.Key_Space)
        app.field.forceActiveFocus()
        verify(!app.button.pressed)
        qpa.key(app, false, Qt.Key_Space)
        send("finger", "r", centre(app.pane))
    }

    function test_aFocusedButtonInAForegroundMayOpenADialogAtItsPress_data() { return pointers.map(tag => ({tag})) }
    function test_aFocusedButtonInAForegroundMayOpenADialogAtItsPress(data) {
        launch(`Foreground { Button { id: button; onPressed: dialog.open(); onClicked: note("clicked") } } StageDialog { id: dialog }`)
        app.button.forceActiveFocus()
        qpa.pause(1000)
        for (const state of "pr")
            send(data.tag, state, centre(app.button))
        compare(app.heard(), "clicked")
    }

    function test_aButtonLetsGoWhenAForegroundsPopupCloses() {
        launch(`Foreground { Popup { id: popup; focus: true; Button { id: button; onClicked: note("clicked") } } }`)
        show(app.popup)
        const at = centre(app.button)
        send("mouse", "p", at)
        hide(app.popup)
        verify(!app.button.pressed)
        send("mouse", "r", at)
        compare(app.heard(), "")
    }

    function test_aClosingDialogOfAForegroundIsNotAnsweredAgain_data() { return [{tag: "focused"}, {tag: "unfocused"}] }
    function test_aClosingDialogOfAForegroundIsNotAnsweredAgain(data) {
        launch(`Foreground { Dialog { id: sheet; focus: true; standardButtons: Dialog.Ok; exit: Transition { PauseAnimation { duration: 2000 } }
            onAccepted: note("accepted"); onRejected: note("rejected") } }`)
        show(app.sheet)
        const at = centre(app.sheet.standardButton(app.sheet.standardButtons))
        send("mouse", "p", at)
        if (data.tag === "unfocused")
            app.stage.forceActiveFocus()
        frame()
        app.sheet.reject()
        send("mouse", "r", at)
        compare(app.heard(), "rejected")
    }

    function test_aButtonInAForegroundThatDisablesItselfLetsGo_data() {
        return [].concat(...[true, false].map(focus => pointers.map(pointer => ({tag: `${pointer}, focus: ${focus}`, pointer, focus}))))
    }

    function test_aButtonInAForegroundThatDisablesItselfLetsGo(data) {
        launch(`Foreground { Button { id: button; focus: ${data.focus}; onPressed: enabled = false } }`)
        qpa.pause(1000)
        for (const state of "pr")
            send(data.pointer, state, centre(app.button))
        compare([app.button.enabled, app.button.pressed], [false, false])
    }

    function test_aPanesModalCancelsAPressInTheDialogBeneathIt_data() { return pointers.map(tag => ({tag})) }
    function test_aPanesModalCancelsAPressInTheDialogBeneathIt(data) {
        launch(`Stage { width: 600; height: 500; coversWindow: false; StageDialog { id: upper } }
            StageDialog { id: lower; Actor { id: actor; width: 200; height: 100; ClickListener { id: click } } }`)
        show(app.lower)
        qpa.pause(1000)
        send(data.tag, "p", centre(app.actor))
        verify(app.click.pressed)
        app.upper.open()
        verify(!app.click.pressed)
        send(data.tag, "r", centre(app.actor))
    }

    function test_aModalPopupGetsTheFocusWhenAForegroundsHasClosed() {
        launch(`Foreground { Dialog { id: upper; modal: true; focus: true } } Dialog { id: lower; modal: true; focus: true }`)
        show(app.upper)
        show(app.lower)
        hide(app.upper)
        verify(app.lower.activeFocus)
    }

    function test_aPopupBeneathAForegroundsModalWaitsForTheFocus_data() {
        return [].concat(...["Drawer { width: 200; height: 400;", "Popup { focus: true;"].map(
            lower => [1, 0.7].map(scale => ({tag: `${lower} scale ${scale}`, lower, scale}))))
    }

    function test_aPopupBeneathAForegroundsModalWaitsForTheFocus(data) {
        launch(`Foreground { Dialog { id: upper; modal: true; focus: true } } ${data.lower} id: lower; TextField { id: inner; focus: true } }`)
        app.stage.scale = data.scale
        show(app.upper)
        show(app.lower)
        compare([app.upper.activeFocus, app.inner.activeFocus], [true, false])
        hide(app.upper)
        verify(app.inner.activeFocus)
    }

    function test_whatSlidesBeneathAPanesModalLosesTheKeys_data() {
        return [{tag: "item", beside: "TextField { id: field; x: 400; function open() { x = 10 } }"},
                {tag: "Drawer", beside: "Drawer { id: drawer; modal: false; width: 400; height: 400; TextField { id: field; focus: true; function open() { drawer.open() } } }"}]
    }

    function test_whatSlidesBeneathAPanesModalLosesTheKeys(data) {
        launch(`${data.beside} Stage { width: 300; height: 500; coversWindow: false; StageDialog { id: alarm; priority: -1 } }`)
        show(app.alarm)
        app.field.forceActiveFocus()
        app.field.open()
        tryVerify(() => app.alarm.activeFocus && (app.drawer?.opened ?? true))
        type(Qt.Key_A, "a")
        compare(app.field.text, "")
    }

    function test_aSidebarDoesNotTakeTheFocusAfterAModalPopup() {
        launch(`Drawer { id: sidebar; modal: false; interactive: false; closePolicy: Popup.NoAutoClose; visible: true; position: 1; width: 50; height: 400 } Dialog { id: sheet; modal: true; focus: true }
            TextField { id: field; x: 100; Component.onCompleted: forceActiveFocus() }`)
        tryVerify(() => app.sidebar.opened)
        app.field.forceActiveFocus()
        show(app.sheet)
        hide(app.sheet)
        verify(app.field.activeFocus)
    }

    function test_aShortcutInAClosedPopupIsBlocked_data() {
        return [].concat(...["StageDialog {", "Dialog { modal: true; focus: true;"].map(
            modal => ["Drawer { Button", "Menu { MenuItem"].map(closed => ({tag: `${modal} ${closed}`, modal, closed}))))
    }

    function test_aShortcutInAClosedPopupIsBlocked(data) {
        launch(`${data.closed} { action: Action { shortcut: "F4"; onTriggered: note("fired") } } } ${data.modal} id: modal }`)
        show(app.modal)
        type(Qt.Key_F4)
        compare(app.heard(), "")
        hide(app.modal)
        type(Qt.Key_F4)
        compare(app.heard(), "fired")
    }

    function test_aForegroundsPopupWorksOverAModalPopup_data() {
        return [].concat(...pointers.map(pointer => [["toast", "sheet"], ["sheet", "toast"]].map(order => ({tag: `${pointer}, ${order}`, pointer, order}))))
    }

    function test_aForegroundsPopupWorksOverAModalPopup(data) {
        launch(`Dialog { id: sheet; modal: true }
            Foreground { Popup { id: toast; x: 400; closePolicy: Popup.NoAutoClose; Button { id: button; onClicked: note("clicked") } } }`)
        data.order.forEach(name => show(app[name]))
        qpa.pause(1000)
        for (const state of "pr")
            send(data.pointer, state, centre(app.button))
        compare(app.heard(), "clicked")
    }

    function test_aModalPopupBlocksWhatIsOffTheWindow() {
        launch(`Dialog { id: sheet; modal: true; focus: true }`, `TextField { id: parked; x: -900 }`)
        show(app.sheet)
        app.parked.forceActiveFocus()
        verify(app.sheet.activeFocus)
    }

    function test_aPopupThatSlidesBeneathAPanesModalLosesItsPress_data() {
        return [].concat(...pointers.map(pointer => [false, true].map(withToast => ({tag: `${pointer}, toast: ${withToast}`, pointer, withToast}))))
    }

    function test_aPopupThatSlidesBeneathAPanesModalLosesItsPress(data) {
        launch(`Popup { id: popup; x: 400; closePolicy: Popup.NoAutoClose; Button { id: button; onClicked: note("clicked") } }
            Popup { id: toast; x: 400; y: 300 }
            Stage { width: 300; height: 500; coversWindow: false; StageDialog { id: alarm; priority: -1 } }`)
        show(app.alarm)
        show(app.popup)
        qpa.pause(1000)
        send(data.pointer, "p", centre(app.button))
        verify(app.button.pressed)
        app.popup.x = 10
        app.toast.visible = data.withToast
        tryVerify(() => !app.button.pressed)
        send(data.pointer, "r", centre(app.button))
        compare(app.heard(), "")
    }

    function test_aFieldThatIsClippedAwayIsNotBeneathAPanesModal() {
        launch(`Item { width: 300; height: 100; clip: true; TextField { id: field } }
            Stage { y: 100; width: 300; height: 400; coversWindow: false; StageDialog { id: alarm } }`)
        show(app.alarm)
        app.field.forceActiveFocus()
        app.field.y = 200
        render()
        verify(app.field.activeFocus)
    }

    function test_aPopupGetsTheFocusAfterAModalThatWantedNone() {
        launch(`TextField { focus: true } Foreground { Popup { id: upper; modal: true } } Popup { id: lower; focus: true }`)
        show(app.upper)
        show(app.lower)
        hide(app.upper)
        verify(app.lower.activeFocus)
    }

    function test_aFieldThatIsScrolledAwayBeneathAPanesModalIsBlocked() {
        launch(`Flickable { width: 300; height: 100; clip: true; contentHeight: 2000; TextField { id: field; y: 1500 } }
            Stage { width: 300; height: 400; coversWindow: false; StageDialog { id: alarm } }`)
        show(app.alarm)
        app.field.forceActiveFocus()
        verify(app.alarm.activeFocus)
    }

    function test_aShortcutInADelegateOfAClosedPopupIsBlocked() {
        launch(`Foreground { Dialog { Repeater { model: 1; Button { action: Action { shortcut: "F4"; onTriggered: note("fired") } } } } }
            StageDialog { id: modal }`)
        show(app.modal)
        type(Qt.Key_F4)
        compare(app.heard(), "")
    }

    function test_anItemThatSlidesBeneathAPanesModalLosesItsPress_data() {
        const kinds = {stock: "Slider { id: held; width: 180 }",
                       actor: "Stage { width: 180; height: 60; Actor { width: 180; height: 60; ClickListener { id: held } } }"}
        return [].concat(...pointers.map(pointer => Object.keys(kinds).map(
            kind => ({tag: `${pointer}, ${kind}`, pointer, held: kinds[kind]}))))
    }
    function test_anItemThatSlidesBeneathAPanesModalLosesItsPress(data) {
        launch(`Item { id: tray; x: 10; ${data.held} }
                Stage { x: 300; width: 300; height: 500; coversWindow: false; StageDialog { id: modal } }`)
        show(app.modal)
        qpa.pause(1000)
        send(data.pointer, "p", Qt.point(100, 55))
        app.tray.x = 20
        render()
        verify(app.held.pressed)
        app.tray.x = 320
        render()
        verify(!app.held.pressed)
        const value = app.held.value
        send(data.pointer, "m", Qt.point(400, 55))
        send(data.pointer, "r", Qt.point(480, 55))
        compare(app.held.value, value)
        verify(app.modal.opened)
    }

    function test_aTapOnAForegroundsToastClosesNoPopupBeneath_data() { return pointers.map(tag => ({tag})) }
    function test_aTapOnAForegroundsToastClosesNoPopupBeneath(data) {
        launch(`Dialog { id: saved; modal: true; width: 100; height: 100 }
                Foreground { Popup { id: toast; x: 400; closePolicy: Popup.NoAutoClose; Label { id: label; text: "Saved" } } }`)
        for (const order of [[app.toast, app.saved], [app.saved, app.toast]]) {
            order.forEach(show)
            qpa.pause(1000)
            send(data.tag, "p", centre(app.label))
            send(data.tag, "r", centre(app.label))
            verify(app.saved.opened)
            order.forEach(hide)
        }
    }

    function test_nothingPassesThroughAPopupBesideAForegroundsToast_data() { return pointers.map(tag => ({tag})) }
    function test_nothingPassesThroughAPopupBesideAForegroundsToast(data) {
        launch(`Target { name: "page"; width: 600; height: 300 } Actor { y: 300; width: 600; height: 300; ClickListener { onClicked: note("actor") } }
                Popup { id: panel; width: 200; height: 600; closePolicy: Popup.NoAutoClose; Button { id: own; onClicked: note("own") } }
                Menu { id: menu; x: 250; MenuItem {} }
                Foreground { Popup { id: toast; x: 500; width: 90; height: 600; closePolicy: Popup.NoAutoClose } }`)
        for (const popup of [app.panel, app.toast, app.menu]) {
            show(popup)
            const x = popup === app.menu ? 550 : 100
            for (const at of [Qt.point(x, 200), Qt.point(x, 500)]) {
                qpa.pause(1000)
                send(data.tag, "p", at)
                send(data.tag, "r", at)
            }
            compare(app.heard(), "")
        }
        hide(app.menu)
        qpa.pause(1000)
        send(data.tag, "p", centre(app.own))
        send(data.tag, "r", centre(app.own))
        compare(app.heard(), "own")
    }

    function test_onlyHoverPassesThroughAToolTipBesideAForegroundsToast() {
        launch(`Target { id: target; name: "page"; ToolTip { id: tip; closePolicy: Popup.NoAutoClose; x: 0; y: 0; text: "A tip that covers its target" } }
                Foreground { Popup { id: toast; x: 400 } }`)
        show(app.toast)
        show(app.tip)
        verify(reaches("hover", app.target))
        verify(!reaches("mouse", app.target))
    }

    function test_aCoveredPopupOutlivesTheWindowsFirstStage() {
        const window = createTemporaryQmlObject(`import QtQuick; import QtQuick.Controls; import TouchStage
            Window { width: 400; height: 400; visible: true
                property alias first: first; property alias second: second; property alias panel: panel
                Loader { id: first; sourceComponent: Stage {} }
                Loader { id: second; anchors.fill: parent; active: false; sourceComponent: Stage {
                    property alias modal: modal
                    StageDialog { id: modal } } }
                Popup { id: panel; width: 100; height: 100; closePolicy: Popup.NoAutoClose } }`, this)
        window.second.active = true
        window.panel.open()
        window.second.item.modal.open()
        window.first.active = false
        wait(0)
        compare(window.second.item.explain(50, 50).modal, window.second.item.modal)
    }

    function test_anActorIsHoveredAgainWhenAModalPopupHasClosed() {
        launch(`Actor { x: 300; y: 300; width: 100; height: 100; ClickListener { id: click } } Dialog { id: modal; modal: true }`)
        qpa.mouse(app, "mouse", "m", 350, 390, Qt.NoButton, Qt.NoButton)
        show(app.modal)
        tryVerify(() => !app.click.hovered)
        hide(app.modal)
        tryVerify(() => app.click.hovered)
    }

    function test_aTapOnTheShadowOfAForegroundsButtonIsATapOutside() {
        launch(`StageDialog { id: dialog; width: 100; height: 100; closePolicy: StageDialog.CloseOnTapOutside }
                Foreground { Button { x: 500; background: Item { implicitWidth: 60; implicitHeight: 40
                    Rectangle { anchors.fill: parent; anchors.margins: -100; color: "#01000000" } } } }`)
        show(app.dialog)
        qpa.pause(1000)
        send("finger", "p", Qt.point(450, 60))
        send("finger", "r", Qt.point(450, 60))
        tryVerify(() => !app.dialog.visible)
    }
}
