import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// One order for a window: what is painted on top gets the input, whoever made it.
AppCase {
    name: "Stack"

    readonly property string atOnce: `enter: Transition { NumberAnimation { duration: 1 } }
        exit: Transition { NumberAnimation { duration: 1 } }\n`
    readonly property var popups: ({
        "Dialog": "Dialog { modal: true; closePolicy: Popup.NoAutoClose; x: 20; y: 20; width: 560; height: 560",
        "Drawer": "Drawer { closePolicy: Popup.NoAutoClose; width: 580; height: 640",
        "modeless Popup": "Popup { closePolicy: Popup.NoAutoClose; x: 20; y: 20; width: 560; height: 560",
    })

    function panel(popup, turn = "", alarm = "") {
        return launch(`${turn}
            Target { id: page; name: "page"; x: 100; y: 400 }
            Shortcut { sequence: "F2"; onActivated: note("page") }
            ${popups[popup]}; id: form; focus: true; ${atOnce}
                Target { id: inForm; name: "form"; x: 30; y: 450 }
                TextField { id: field; focus: true }
                Shortcut { sequence: "F3"; onActivated: note("form") } }
            StageDialog { id: alarm; width: 200; height: 200; ${alarm}
                Rectangle { anchors.fill: inAlarm; color: "red" }
                Target { id: inAlarm; name: "alarm"; anchors.centerIn: parent }
                Shortcut { sequence: "F4"; enabled: alarm.visible; onActivated: note("alarm") } }
            Foreground {
                Rectangle { anchors.fill: stop; color: "lime" }
                Target { id: stop; name: "stop"; x: 420; y: 120 }
                Shortcut { sequence: "F1"; onActivated: note("stop") } }`)
    }

    function colourAt(item) {
        const at = centre(item)
        let root = app.contentItem
        while (root.parent)
            root = root.parent
        return String(grabImage(root).pixel(at.x, at.y))
    }

    function shortcutsThatFire() {
        app.heard()
        for (const key of [Qt.Key_F1, Qt.Key_F2, Qt.Key_F3, Qt.Key_F4])
            type(key)
        return app.heard()
    }

    function everyPopup() {
        return Object.keys(popups).map(popup => ({tag: popup, popup}))
    }

    function everyPopupAndTurn() {
        const turns = ["", "rotation: 90; scale: 0.8"]
        return [].concat(...turns.map(turn => everyPopup().map(row => ({tag: `${row.tag} ${turn}`, popup: row.popup, turn}))))
    }

    function test_anAlarmCoversAPopupAndLeavesItOpen_data() { return everyPopupAndTurn() }
    function test_anAlarmCoversAPopupAndLeavesItOpen(data) {
        panel(data.popup, data.turn)
        show(app.form)
        type(Qt.Key_A, "a")
        show(app.alarm)
        compare([colourAt(app.inAlarm), colourAt(app.stop)], ["#ff0000", "#00ff00"])
        for (const device of devices) {
            const reached = [app.inAlarm, app.stop, app.inForm, app.page, app.bar].filter(target => reaches(device, target))
            compare(reached.map(target => target.name), ["alarm", "stop"], device)
        }
        type(Qt.Key_B, "b")
        compare(shortcutsThatFire(), "stop, alarm")
        hide(app.alarm)
        type(Qt.Key_C, "c")
        compare([app.form.opened, app.field.text], [true, "ac"])
        for (const device of devices)
            verify(reaches(device, app.inForm), device)
    }

    function test_aForegroundIsLiveOverAPopup_data() { return everyPopupAndTurn() }
    function test_aForegroundIsLiveOverAPopup(data) {
        panel(data.popup, data.turn)
        app.form.closePolicy = Popup.CloseOnPressOutside | Popup.CloseOnReleaseOutside
        show(app.form)
        compare(colourAt(app.stop), "#00ff00")
        for (const device of devices)
            verify(reaches(device, app.stop), device)
        compare(shortcutsThatFire(), app.form.modal ? "stop, form" : "stop, page, form")
        compare([app.form.opened, app.field.activeFocus], [true, true])
    }

    function test_aHoldInAForegroundSurvivesAnotherFinger_data() {
        const holders = {
            Actor: "Actor { width: 90; height: 60; ClickListener { id: jog } }",
            Button: "Button { id: jog; width: 90; height: 60 }",
            MouseArea: "MouseArea { id: jog; width: 90; height: 60 }"
        }
        const rows = []
        for (const holder in holders)
            for (const popup of ["Dialog", "Drawer"])
                for (const place of ["inside", "outside"])
                    for (const early of [true, false])
                        rows.push({tag: [holder, popup, place, early].join(), qml: holders[holder], popup, place, early})
        return rows
    }
    function test_aHoldInAForegroundSurvivesAnotherFinger(data) {
        launch(`${data.popup} { id: form; modal: true; closePolicy: Popup.NoAutoClose; y: 300; width: 300; height: 200
                Button { id: ok; onClicked: note("ok") } }
            Foreground { ${data.qml} }`)
        if (!data.early)
            show(app.form)
        qpa.touch(app, "screen", [[1, "p", 40, 70]])
        show(app.form)
        const at = data.place === "inside" ? centre(app.ok) : Qt.point(500, 200)
        for (const state of ["p", "r"])
            qpa.touch(app, "screen", [[1, "s", 40, 70], [2, state, at.x, at.y]])
        const held = app.jog.pressed
        qpa.touch(app, "screen", [[1, "r", 40, 70]])
        compare([held, app.jog.pressed, app.heard()], [true, false, data.place === "inside" ? "ok" : ""])
    }

    function test_aForegroundButtonsKeysWorkOverAPopup() {
        launch(`Dialog { id: form; modal: true }
            Action { id: halt; shortcut: "F1"; onTriggered: note("action") }
            Foreground { Button { action: halt } Button { x: 200; text: "&Stop"; onClicked: note("mnemonic") } }`)
        show(app.form)
        type(Qt.Key_F1)
        for (const down of [true, false])
            qpa.key(app, down, Qt.Key_S, 0, "s", false, Qt.AltModifier)
        compare(app.heard(), "action, mnemonic")
    }

    function test_aForegroundWinsAKeyThatADialogHasToo() {
        launch(`StageDialog { id: alarm; Shortcut { sequence: "F1"; onActivated: note("alarm") } }
            Foreground { Shortcut { sequence: "F1"; onActivated: note("stop") } }`)
        show(app.alarm)
        type(Qt.Key_F1)
        type(Qt.Key_F1)
        compare(app.heard(), "stop, stop")
    }

    function test_aForegroundMayChangeAPopupsClosePolicy() {
        launch(`Popup { id: form; property bool locked; closePolicy: locked ? Popup.NoAutoClose : Popup.CloseOnPressOutside }
            Foreground { Button { id: lock; x: 400; onClicked: form.locked = true } }`)
        show(app.form)
        tester.tap(app.lock)
        compare(app.form.closePolicy, Popup.NoAutoClose)
    }

    function test_aDialogInAComboBoxIsNotItsList() {
        launch(`ComboBox { model: 3; Dialog { id: form; modal: true } } StageDialog { id: alarm }`)
        show(app.form)
        show(app.alarm)
        verify(app.form.opened)
    }

    function test_aDraggedDrawerGoesBackWhenTheApplicationIsSuspended() {
        panel("Drawer")
        qpa.appState(Qt.ApplicationActive)
        tester.press(app.stage, 2, 460).slideTo(app.stage, 160, 460)
        verify(app.form.position > 0)
        qpa.appState(Qt.ApplicationSuspended)
        tryCompare(app.form, "position", 0)
        qpa.appState(Qt.ApplicationActive)
    }

    function test_aLaterPopupIsAboveADialogUnlessThatIsUrgent_data() {
        return [{tag: "priority: 0", top: "form"}, {tag: "priority: -1", top: "alarm"}]
    }

    function test_aLaterPopupIsAboveADialogUnlessThatIsUrgent(data) {
        panel("Dialog", "", data.tag)
        show(app.alarm)
        show(app.form)
        compare(colourAt(app.inAlarm) === "#ff0000", data.top === "alarm")
        for (const device of devices) {
            const reached = [app.inAlarm, app.inForm].filter(target => reaches(device, target))
            compare(reached.map(target => target.name), [data.top], device)
        }
        compare(shortcutsThatFire(), "stop, " + data.top)
    }

    function test_anAlarmEndsAPressInAPopup_data() { return everyPopup() }
    function test_anAlarmEndsAPressInAPopup(data) {
        panel(data.popup)
        show(app.form)
        const finger = tester.press(app.inForm)
        app.alarm.open()
        verify(!app.inForm.pressed)
        finger.release()
        compare(app.heard(), "form canceled")
    }

    function test_stopStaysHeldWhilePopupsComeAndGo() {
        panel("Drawer")
        const finger = tester.press(app.stop)
        show(app.form)
        show(app.alarm)
        hide(app.form)
        hide(app.alarm)
        verify(app.stop.pressed)
        finger.release()
        compare(app.heard(), "stop")
    }

    function test_aPressOnAForegroundOutlivesTheOpeningOfAModal_data() {
        return [].concat(...["Dialog", "Drawer", "StageDialog"].map(type => pointers.map(way => ({tag: `${type}, ${way}`, type, way}))))
    }
    function test_aPressOnAForegroundOutlivesTheOpeningOfAModal(data) {
        launch(`${data.type} { id: form; modal: true; width: 100; height: 100 }
            Foreground { Button { id: stop; x: 400; onClicked: note("clicked"); onCanceled: note("canceled") } }`)
        const at = centre(app.stop)
        send(data.way, "p", at)
        show(app.form)
        send(data.way, "m", Qt.point(at.x + 1, at.y))
        send(data.way, "r", at)
        compare([app.heard(), app.form.opened], ["clicked", true])
    }

    function test_aModalPutsADraggedSwitchBack_data() {
        return [].concat(...["Switch", "SwitchDelegate"].map(type => pointers.map(way => ({tag: `${type}, ${way}`, type, way}))))
    }
    function test_aModalPutsADraggedSwitchBack(data) {
        launch(`${data.type} { id: pump; x: 100; y: 100 } StageDialog { id: alarm }`)
        const at = x => app.pump.indicator.mapToItem(null, x, 10)
        send(data.way, "p", at(5))
        for (const x of [25, 45, 65]) {
            send(data.way, "m", at(x))
            render()
        }
        const dragged = app.pump.position
        show(app.alarm)
        send(data.way, "r", at(65))
        hide(app.alarm)
        compare([dragged, app.pump.position, app.pump.checked], [1, 0, false])
        qpa.pause(1000)
        for (const state of ["p", "r"])
            send(data.way, state, at(5))
        verify(app.pump.checked)
    }

    function test_aSecondFingerSwipesADrawerIn() {
        launch(`Actor { x: 400; width: 100; height: 100; ClickListener { id: hold } }
            Item { anchors.fill: parent; z: -1; DragHandler { onActiveChanged: note("dragged") } enabled: hold.pressed }`,
               `Drawer { id: drawer; modal: false; width: 200; height: 640 }`)
        qpa.touch(app, "screen", [[0, "p", 410, 90]])
        qpa.touch(app, "screen", [[0, "s", 410, 90], [1, "p", 2, 20]])
        for (let step = 1; step <= 8; ++step) {
            qpa.touch(app, "screen", [[0, "m", 410 + 8 * step, 90], [1, "m", 25 * step, 20]])
            render()
        }
        compare([app.drawer.position > 0.5, app.hold.pressed, app.heard()], [true, true, ""])
        qpa.touch(app, "screen", [[0, "r", 474, 90], [1, "r", 200, 20]])
    }

    function test_anAlarmStopsADrawerThatIsBeingDraggedOut() {
        panel("Drawer")
        const finger = tester.press(app.stage, 2, 460)
        finger.slideTo(app.stage, 160, 460)
        const position = app.form.position
        verify(position > 0, "it follows the finger")
        show(app.alarm)
        finger.slideTo(app.stage, 560, 460)
        verify(app.form.position <= position, "it no longer does")
        finger.release()
        tryCompare(app.form, "position", 0)
        verify(reaches("touch", app.inAlarm))
    }

    function test_aMenuAListOrAToolTipIsClosed_data() {
        return [{tag: "Menu { id: brief; MenuItem {} }"}, {tag: "ToolTip { id: brief; text: 'Tip' }"},
                {tag: "ComboBox { id: brief; model: 3 }", list: true}]
    }

    function test_aMenuAListOrAToolTipIsClosed(data) {
        launch(`${data.tag} StageDialog { id: alarm }`)
        const popup = data.list ? app.brief.popup : app.brief
        show(popup)
        show(app.alarm)
        tryVerify(() => !popup.visible)
    }

    function test_anOutsideTapClosesOnlyTheTopmostThing() {
        launch(`StageDialog { id: dialog; priority: -1; closePolicy: StageDialog.CloseOnTapOutside
                    ComboBox { id: box; model: 3 } }
                Foreground { Rectangle { id: toast; y: 500; width: 100; height: 40 } }`)
        show(app.dialog)
        tester.tap(app.box)
        tryVerify(() => app.box.popup.opened)
        tester.tap(app.stage, 590, 10)
        tryVerify(() => !app.box.popup.visible)
        tester.tap(app.toast)
        verify(app.dialog.opened)
        tester.tap(app.stage, 590, 10)
        verify(!app.dialog.opened)
    }

    function test_aDialogMayBeDeclaredInADrawer() {
        launch(`Drawer { id: drawer; width: 200; height: 640; ${atOnce}
            StageDialog { id: ask; Target { id: yes; name: "yes" } } Target { id: row; name: "row" } }`)
        show(app.drawer)
        show(app.ask)
        compare([reaches("touch", app.yes), reaches("touch", app.row), app.drawer.opened], [true, false, true])
    }

    function test_theHeaderIsBlockedUnlessTheModalKeepsToItsStage_data() {
        return [{tag: "default", source: "", live: false}, {tag: "false", source: "coversWindow: false;", live: true}]
    }

    function test_theHeaderIsBlockedUnlessTheModalKeepsToItsStage(data) {
        launch(`${data.source} StageDialog { id: alarm }`)
        show(app.alarm)
        for (const device of devices)
            compare(reaches(device, app.bar), data.live, device)
    }

    function test_nestedStagesShareTheOrder() {
        launch(`Stage { width: 300; height: 300
                    StageDialog { id: inner; Target { id: inInner; name: "inner" } }
                    Foreground { Target { id: stop; name: "stop" } } }
                StageDialog { id: outer; x: 400; y: 400; Target { id: inOuter; name: "outer" } }`)
        const live = () => [app.inInner, app.inOuter, app.stop].filter(t => reaches("touch", t)).map(t => t.name)
        show(app.outer)
        show(app.inner)
        compare(live(), ["inner", "stop"])
        hide(app.outer)
        show(app.outer)
        compare(live(), ["outer", "stop"])
    }

    function test_stepOneHearsPopupsAndShortcuts() {
        launch(`InputProcessor { onTouchDown: note("press"); onKeyDown: note("key") }
                Shortcut { sequence: "F2"; context: Qt.ApplicationShortcut; onActivated: note("shortcut") }
                Drawer { id: drawer; width: 200; height: 640; ${atOnce} Target { id: row; name: "row" } }`)
        type(Qt.Key_F2)
        tester.tap(app.bar)
        show(app.drawer)
        tester.tap(app.row)
        compare(app.heard(), "key, shortcut, press, header, press, row")
    }

    function test_theFocusComesBack_data() {
        // A capital opens the thing, and a small letter closes it.
        return ["MDd", "FDdf", "FDfd", "DFfd", "DFdf", "FMDdf", "WMDdw", "WFDwfd"].map(tag => ({tag}))
    }

    function test_theFocusComesBack(data) {
        launch(`TextField { id: field }
            Menu { id: m; enter: null; exit: null; MenuItem {} }
            Dialog { id: f; modal: true; focus: true; enter: null; exit: null; TextField { focus: true } }
            Drawer { id: w; width: 100; height: 640; ${atOnce} TextField { focus: true } }
            StageDialog { id: d; TextField { focus: true } }`)
        app.field.forceActiveFocus()
        for (const step of data.tag)
            (step < "a" ? show : hide)(app[step.toLowerCase()])
        type(Qt.Key_A, "a")
        compare(app.field.text, "a")
    }

    // Qt 6.8 brought popupType. Before it, this is a popup in the overlay like any other.
    function test_aPopupInAWindowOfItsOwn() {
        panel("Dialog")
        if ("popupType" in app.form)
            app.form.popupType = 1
        show(app.form)
        app.field.forceActiveFocus()
        app.field.text = "half"
        compare(shortcutsThatFire().split(", ")[0], "stop")
        show(app.alarm)
        for (const device of devices)
            compare([app.inAlarm, app.stop, app.inForm].map(target => reaches(device, target)), [true, true, false], device)
        hide(app.alarm)
        compare([app.form.opened, app.field.text], [true, "half"])
        tryVerify(() => app.field.activeFocus)
    }

    function test_aForegroundWorksBesideItsOwnMenuInAWindow_data() {
        const stops = [`Button { onClicked: note("stop");`,
                       `Actor { ClickListener { onClicked: note("stop") } Rectangle { anchors.fill: parent }`]
        return [].concat(...stops.map(stop => pointers.map(way => ({tag: `${stop.split(" ")[0]}, ${way}`, stop, way}))))
    }
    function test_aForegroundWorksBesideItsOwnMenuInAWindow(data) {
        launch(`Foreground { Menu { id: menu; x: 200; MenuItem {} } ${data.stop} id: stop; y: 400; width: 60; height: 40 } }`)
        if ("popupType" in app.menu)
            app.menu.popupType = 1
        show(app.menu)
        for (const state of ["p", "r"])
            send(data.way, state, centre(app.stop))
        compare([app.heard(), app.menu.opened], ["stop", true])
    }

    function test_aForegroundDoesNotChangeWhoGetsTheTapThatClosesAPopup_data() {
        return [].concat(...["Menu", "Popup"].map(type => pointers.map(way => ({tag: `${type}, ${way}`, type, way}))))
    }
    function test_aForegroundDoesNotChangeWhoGetsTheTapThatClosesAPopup(data) {
        const tap = () => ["p", "r"].forEach(state => send(data.way, state, Qt.point(20, 460)))
        const outcomes = ["", "Foreground {}"].map(foreground => {
            launch(`Target { y: 400; name: "page" } ${data.type} { id: menu; x: 200; MenuItem {} } ${foreground}`)
            if ("popupType" in app.menu)
                app.menu.popupType = 1
            show(app.menu)
            tap()
            tryVerify(() => !app.menu.visible)
            const closing = app.heard()
            qpa.pause(1000)
            tap()
            return [closing, app.heard()]
        })
        compare(outcomes[1], outcomes[0])
        compare(outcomes[1][1], "page")
    }
}
