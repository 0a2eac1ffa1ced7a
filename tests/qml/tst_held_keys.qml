import QtQuick
import TouchStage
import "support"

// A key that is down is held like a finger: whoever took its press hears it end, once.
AppCase {
    name: "HeldKeys"

    // Each notes "down", "again" and "up", and has the id `jog`. `extra` runs at the press.
    function holder(kind, extra = "") {
        const down = `note(e.isAutoRepeat ? "again" : "down")`
        const up = `Keys.onReleased: e => { if (!e.isAutoRepeat) note("up") }`
        return {
            "accepting": `Item { id: jog; Keys.onPressed: e => { ${extra}; ${down}; e.accepted = true }\n ${up} }`,
            "not accepting": `Item { id: jog; Keys.onPressed: e => { ${extra}; ${down} }\n ${up} }`,
            "around the focus": `FocusScope { id: jog; Keys.onPressed: e => { ${extra}; ${down}; e.accepted = true }\n ${up}
                Item { focus: true } }`,
            "forwarded to": `Item { id: jog; Keys.forwardTo: [motor] }
                Item { id: motor; Keys.onPressed: e => { ${extra}; ${down} }\n ${up} }`,
            "InputListener": `Actor { id: jog; InputListener { onKeyUp: note("up")
                onKeyDown: e => { e.handle(); note(e.autoRepeat ? "again" : "down"); ${extra} } } }`,
        }[kind]
    }

    readonly property var kinds: ["accepting", "not accepting", "around the focus", "forwarded to", "InputListener"]
    readonly property string dialogs: `
        StageDialog { id: alarm; Item { focus: true; Keys.onPressed: note("dialog down"); Keys.onReleased: note("dialog up") } }
        StageDialog { id: toast; modal: false; Item { focus: true; Keys.onPressed: note("toast down"); Keys.onReleased: note("toast up") } }
        Popup { id: popup; modal: true; focus: true; Item { focus: true; Keys.onReleased: note("popup up") } }`

    function everyHolder() {
        return kinds.map(tag => ({tag}))
    }

    function everyHolderAndModal() {
        return [].concat(...["alarm", "popup"].map(modal => kinds.map(kind => ({tag: `${kind}, ${modal}`, kind, modal}))))
    }

    function down(key = Qt.Key_Up, scanCode = 0) {
        qpa.key(app, true, key, scanCode)
    }

    function repeat(key = Qt.Key_Up) {
        qpa.key(app, false, key, 0, "", true)
        qpa.key(app, true, key, 0, "", true)
    }

    function up(key = Qt.Key_Up, scanCode = 0) {
        qpa.key(app, false, key, scanCode)
    }

    function hold(content, beside = "") {
        launch(content, beside)
        app.jog.forceActiveFocus()
        down()
        compare(app.heard(), "down")
    }

    function test_aPressWhoseReleaseWasLostEndsAtTheNext_data() {
        return everyHolder()
    }

    function test_aPressWhoseReleaseWasLostEndsAtTheNext(data) {
        launch(holder(data.tag))
        app.jog.forceActiveFocus()
        down()
        type(Qt.Key_Up)
        // A stock item hears what it does in plain Qt.
        compare(app.heard(), data.tag === "InputListener" ? "down, up, down, up" : "down, down, up")
    }

    function test_aModalEndsItAtOnce_data() { return everyHolderAndModal() }
    function test_aModalEndsItAtOnce(data) {
        hold(holder(data.kind) + dialogs)
        app[data.modal].open()
        compare(app.heard(), "up")
        repeat()
        hide(app[data.modal])
        repeat()
        up()
        compare(app.heard(), "")
        type(Qt.Key_Up)
        compare(app.heard(), "down, up")
    }

    function test_theKeyThatOpensAModalEndsAfterItsPress_data() { return everyHolderAndModal() }
    function test_theKeyThatOpensAModalEndsAfterItsPress(data) {
        launch(holder(data.kind, data.modal + ".open()") + dialogs)
        app.jog.forceActiveFocus()
        down()
        compare(app.heard(), "down, up")
        repeat()
        up()
        compare(app.heard(), "")
    }

    function test_aModelessDialogLeavesTheReleaseToIt_data() { return everyHolder() }
    function test_aModelessDialogLeavesTheReleaseToIt(data) {
        hold(holder(data.tag) + dialogs)
        show(app.toast)
        app.toast.forceActiveFocus()
        repeat()
        compare(app.heard(), "")
        up()
        compare(app.heard(), "up")
    }

    function test_itRepeatsOnWhenADialogGoes_data() { return everyHolder() }
    function test_itRepeatsOnWhenADialogGoes(data) {
        launch(holder(data.tag) + dialogs)
        show(app.toast)
        app.jog.forceActiveFocus()
        down()
        hide(app.toast)
        repeat()
        up()
        compare(app.heard(), "down, again, up")
    }

    function test_aForegroundKeepsItUnderAModal_data() { return everyHolder() }
    function test_aForegroundKeepsItUnderAModal(data) {
        hold(`Foreground { ${holder(data.tag)} }` + dialogs)
        show(app.alarm)
        compare(app.heard(), "")
        up()
        compare(app.heard(), "up")
    }

    function test_itEndsInADialogThatIsCoveredOrCloses_data() {
        return [].concat(...kinds.map(kind => [{tag: kind + ", covered", kind, act: () => app.alarm.open()},
                                               {tag: kind + ", closes", kind, act: () => app.first.close()}]))
    }

    function test_itEndsInADialogThatIsCoveredOrCloses(data) {
        launch(`Item { focus: true; Keys.onReleased: note("page up") } StageDialog { id: first; ${holder(data.kind)} }` + dialogs)
        show(app.first)
        app.jog.forceActiveFocus()
        down()
        data.act()
        compare(app.heard(), "down, up")
        repeat()
        up()
        compare(app.heard(), "")
    }

    function test_cancelTouchesEndsItForGood_data() {
        const forms = {"all": () => undefined, "its item": () => app.row, "the window": () => app.contentItem}
        return [].concat(...Object.keys(forms).map(form => [].concat(...["Item", "Stage"].map(around =>
            kinds.map(kind => ({tag: `${kind} in ${around}, ${form}`, kind, around, item: forms[form]}))))))
    }

    function test_cancelTouchesEndsItForGood(data) {
        hold(`Item { id: row; ${data.around} { width: 50; height: 50; ${holder(data.kind)} } } Item { id: other }`)
        app.stage.cancelTouches(app.other)
        repeat()
        compare(app.heard(), "again")
        data.item() ? app.stage.cancelTouches(data.item()) : app.stage.cancelTouches()
        compare(app.heard(), "up")
        repeat()
        up()
        compare(app.heard(), "")
        type(Qt.Key_Up)
        compare(app.heard(), "down, up")
    }

    function test_cancelTouchesReachesTheStagesOfItsPopups_data() { return everyHolder() }
    function test_cancelTouchesReachesTheStagesOfItsPopups(data) {
        launch(`Stage { id: other; width: 10; height: 10 }
            Drawer { id: drawer; width: 200; height: 400; Stage { anchors.fill: parent; ${holder(data.tag)}
                Actor { id: pad; width: 80; height: 80; ClickListener { id: click } } } }`)
        show(app.drawer)
        const at = centre(app.pad)
        qpa.touch(app, "screen", [[0, "p", at.x, at.y]])
        app.jog.forceActiveFocus()
        down()
        app.other.cancelTouches()
        const before = [app.heard(), app.click.pressed]
        app.stage.cancelTouches()
        const after = [app.heard(), app.click.pressed]
        up()
        qpa.touch(app, "screen", [[0, "r", at.x, at.y]])
        compare([before, after, app.heard()], [["down", true], ["up", false], ""])
    }

    function test_cancelTouchesReleasesAStockButtonInItsPopups_data() {
        const popups = ["Popup { id: menu", "Popup { id: menu; modal: true", "Drawer { id: menu"]
        return [].concat(...popups.map(popup => ["finger", "mouse", "pen", "key"].map(way => ({tag: `${popup}, ${way}`, popup, way}))))
            .reduce((rows, row) => rows.concat(row, Object.assign({}, row, {tag: row.tag + ", of an item", item: "page"})), [])
    }
    function test_cancelTouchesReleasesAStockButtonInItsPopups(data) {
        launch(`Item { id: other } Item { id: page; ${data.popup}; width: 200; height: 300; focus: true
            Button { id: jog; width: 80; height: 80; onClicked: note("clicked") } } }`)
        show(app.menu)
        app.jog.forceActiveFocus()
        const at = centre(app.jog)
        const hold = on => data.way === "key" ? qpa.key(app, on, Qt.Key_Space, 0) : send(data.way, on ? "p" : "r", at)
        hold(true)
        app.stage.cancelTouches(app.other)
        const before = app.jog.pressed
        app.stage.cancelTouches(app[data.item] || null)
        const after = app.jog.pressed
        hold(false)
        compare([before, after, app.heard(), app.menu.opened], [true, false, "", true])
        hold(true)
        hold(false)
        compare(app.heard(), "clicked")
    }

    readonly property string clickable: `Actor { id: jog; width: 50; height: 50
        ClickListener { id: click; onClicked: note("clicked"); onCanceled: e => note("canceled " + e.cancelReason) } }`

    function test_aModalCancelsAClickListenerThatItCovers_data() { return [{tag: "alarm"}, {tag: "popup"}] }
    function test_aModalCancelsAClickListenerThatItCovers(data) {
        launch(clickable + dialogs)
        app.jog.forceActiveFocus()
        down(Qt.Key_Space)
        app[data.tag].open()
        const atOnce = app.heard()
        up(Qt.Key_Space)
        compare([atOnce, app.heard()], ["canceled " + Stage.ModalOpened, ""])
    }

    function test_aClickListenerInAForegroundStaysPressed_data() { return [{tag: "alarm"}, {tag: "popup"}] }
    function test_aClickListenerInAForegroundStaysPressed(data) {
        launch(`Foreground { ${clickable} }` + dialogs)
        app.jog.forceActiveFocus()
        down(Qt.Key_Space)
        show(app[data.tag])
        const wasPressed = app.click.pressed
        up(Qt.Key_Space)
        compare([wasPressed, app.click.pressed, app.heard()], [true, false, "clicked"])
    }

    function test_aClickListenerStaysPressedBesideAModelessDialog() {
        launch(clickable + dialogs)
        app.jog.forceActiveFocus()
        down(Qt.Key_Space)
        show(app.toast)
        const wasPressed = [app.jog.activeFocus, app.click.pressed]
        up(Qt.Key_Space)
        compare([wasPressed, app.click.pressed, app.heard()], [[false, true], false, "clicked"])
    }

    function test_noButtonClicksAtAnEarlyRelease_data() {
        return [{tag: "dialog", act: () => app.alarm.open()}, {tag: "popup", act: () => app.popup.open()},
                {tag: "cancelTouches", act: () => app.stage.cancelTouches()}]
    }

    function test_noButtonClicksAtAnEarlyRelease(data) {
        launch(`Button { id: jog; onClicked: note("clicked"); onCanceled: note("canceled") }` + dialogs)
        app.jog.forceActiveFocus()
        down(Qt.Key_Space)
        data.act()
        repeat(Qt.Key_Space)
        verify(!app.jog.pressed)
        up(Qt.Key_Space)
        compare(app.heard(), "canceled")
    }

    function test_noComboBoxOpensOrChoosesAtAnEarlyRelease_data() { return test_noButtonClicksAtAnEarlyRelease_data() }
    function test_noComboBoxOpensOrChoosesAtAnEarlyRelease(data) {
        for (const key of [Qt.Key_Space, Qt.Key_Return]) {
            launch(`ComboBox { id: jog; model: 3; onActivated: note("chosen")
                popup.exit: Transition { PauseAnimation { duration: 50 } } }` + dialogs)
            app.jog.forceActiveFocus()
            if (key === Qt.Key_Return)
                show(app.jog.popup)
            app.jog.popup.aboutToShow.connect(() => app.note("opened"))
            down(key)
            data.act()
            const pressed = app.jog.pressed
            up(key)
            compare([pressed, app.heard()], [false, ""])
        }
    }

    function test_aClickListenersKeySaysWhyItHasEnded_data() {
        return [{tag: "disabled", act: () => app.jog.enabled = false, reason: Stage.Removed},
                {tag: "page disabled", act: () => app.page.enabled = false, reason: Stage.Removed},
                {tag: "hidden", act: () => app.page.visible = false, reason: Stage.Removed},
                {tag: "deactivated", act: () => qpa.focusWindow(null), reason: Stage.System},
                {tag: "focus moved", act: () => app.bar.forceActiveFocus(), reason: Stage.Stolen}]
    }
    function test_aClickListenersKeySaysWhyItHasEnded(data) {
        launch(`FocusScope { id: page; ${clickable} }`)
        app.jog.forceActiveFocus()
        down(Qt.Key_Space)
        data.act()
        compare(app.heard(), "canceled " + data.reason)
        up(Qt.Key_Space)
    }

    function test_eachOfSeveralKeysEndsAfterTheFocusHasGone() {
        launch(`Item { id: jog; Keys.onReleased: e => note(e.key + " " + activeFocus) }` + dialogs)
        app.jog.forceActiveFocus()
        const keys = [[Qt.Key_Shift, 50], [Qt.Key_Shift, 62], [Qt.Key_Left, 113]]
        keys.forEach(key => down(...key))
        app.alarm.open()
        keys.forEach(key => up(...key))
        compare(app.heard(), keys.map(key => key[0] + " false").join(", "))
    }

    function test_twoKeysWithOneCodeEndOneByOne_data() { return everyHolder() }
    function test_twoKeysWithOneCodeEndOneByOne(data) {
        launch(holder(data.tag) + dialogs)
        app.jog.forceActiveFocus()
        const arrow = 111, keypad = 80
        down(Qt.Key_Up, arrow)
        down(Qt.Key_Up, keypad)
        up(Qt.Key_Up, arrow)
        compare(app.heard(), "down, down, up")
        down(Qt.Key_Up, arrow)
        app.alarm.open()
        compare(app.heard(), "down, up, up")
        up(Qt.Key_Up, keypad)
        up(Qt.Key_Up, arrow)
        compare(app.heard(), "")
    }

    function test_aKeyThatClosesAPopupInADialogGoesOnRepeating() {
        launch(`StageDialog { id: dialog; TextField { id: field; focus: true; text: "abc"
            Popup { y: 40; width: 99; height: 99; visible: dialog.opened && field.length > 2 } } }`)
        show(app.dialog)
        app.field.cursorPosition = 3
        down(Qt.Key_Backspace)
        repeat(Qt.Key_Backspace)
        up(Qt.Key_Backspace)
        compare(app.field.text, "a")
    }

    function test_anItemThatNeverHadThePressHearsNoEarlyRelease() {
        hold(`Item { Keys.onReleased: note("outer up"); ${holder("accepting")} }` + dialogs)
        app.alarm.open()
        up()
        compare(app.heard(), "up")
    }

    function test_itEndsInAPopupThatIsCovered_data() { return [{tag: "alarm"}, {tag: "popup"}] }
    function test_itEndsInAPopupThatIsCovered(data) {
        launch(`Popup { id: first; modal: true; focus: true; ${holder("accepting")} }` + dialogs)
        show(app.first)
        app.jog.forceActiveFocus()
        down()
        app[data.tag].open()
        compare(app.heard(), "down, up")
        hide(app[data.tag])
        repeat()
        up()
        compare(app.heard(), "")
    }

    function test_aReleaseInsideTheHandlerOfItsPressComesOnce() {
        launch(`property var meanwhile\n` + holder("accepting", "alarm.open(); stage.meanwhile()") + dialogs)
        app.stage.meanwhile = () => up()
        app.jog.forceActiveFocus()
        down()
        compare(app.heard(), "up, down")
    }

    function test_aHolderBesideTheStageEndsToo() {
        hold(dialogs, holder("accepting"))
        app.alarm.open()
        compare(app.heard(), "up")
        up()
    }

    function test_aDestroyedHolderPassesTheReleaseToNobody() {
        hold(`Item { Keys.onReleased: note("up")
                Loader { id: loader; sourceComponent: Item { Keys.onPressed: e => { note("down"); e.accepted = true } } } }
            Item { id: jog; function forceActiveFocus() { loader.item.forceActiveFocus() } }` + dialogs)
        show(app.toast)
        app.toast.forceActiveFocus()
        app.loader.active = false
        frame()
        up()
        compare(app.heard(), "")
    }

    function test_withNoDialogTheReleaseGoesToTheFocusAsInPlainQt() {
        hold(holder("accepting") + `Item { id: other; Keys.onReleased: note("other up") }`)
        app.other.forceActiveFocus()
        up()
        compare(app.heard(), "other up")
    }

    function test_aListenerThatWasCanceledHearsNoMoreOfTheKey_data() {
        return [{tag: "hidden", away: () => app.jog.visible = false, back: () => app.jog.visible = true},
                {tag: "inactive", away: () => qpa.focusWindow(null), back: () => qpa.focusWindow(app)}]
    }

    function test_aListenerThatWasCanceledHearsNoMoreOfTheKey(data) {
        hold(holder("InputListener"))
        data.away()
        frame()
        compare(app.heard(), "up")
        data.back()
        tryVerify(() => app.active)
        app.jog.forceActiveFocus()
        repeat()
        up()
        compare(app.heard(), "")
    }

    function test_aReleaseThatADialogOwesComesWhenTheWindowIsDeactivated() {
        hold(holder("accepting") + dialogs)
        show(app.toast)
        app.toast.forceActiveFocus()
        qpa.focusWindow(null)
        frame()
        compare(app.heard(), "up")
    }

    // From Qt 6.8 on, a menu may have a window of its own, which is sent the release.
    function test_aListenerHearsTheEndOfAKeyThatAMenuTakes() {
        hold(holder("InputListener") + `Menu { id: menu; MenuItem {} }`)
        if ("popupType" in app.menu)
            app.menu.popupType = 1
        show(app.menu)
        up()
        compare(app.heard(), "up")
        hide(app.menu)
    }

    function test_aKeyWithAScanCodeEndsOnceAroundAMenu_data() { return everyHolder() }
    function test_aKeyWithAScanCodeEndsOnceAroundAMenu(data) {
        launch(holder(data.tag) + `Menu { id: menu; MenuItem {} }`)
        if ("popupType" in app.menu)
            app.menu.popupType = 1
        app.jog.forceActiveFocus()
        down(Qt.Key_F7, 73)
        show(app.menu)
        hide(app.menu)
        qpa.focusWindow(app)
        tryVerify(() => app.jog.activeFocus)
        up(Qt.Key_F7, 73)
        compare(app.heard(), "down, up")
    }

    function test_aClickWaitsForItsOwnKeyOfTwoWithOneCode() {
        launch(`Actor { id: jog; ClickListener { onClicked: note("clicked") } }`)
        app.jog.forceActiveFocus()
        down(Qt.Key_Return, 36)
        down(Qt.Key_Return, 104)
        up(Qt.Key_Return, 104)
        compare(app.heard(), "")
        up(Qt.Key_Return, 36)
        compare(app.heard(), "clicked")
    }

    function test_aComboBoxTakesTheKeysOfItsModalList_data() {
        const box = `Item { Keys.onPressed: note("around"); ComboBox { id: box; model: 5; popup.modal: true } }`
        return [{tag: "in the Stage", content: box}, {tag: "beside it", content: "", beside: box},
                {tag: "in a dialog", content: `StageDialog { visible: true; ${box} }`}]
    }

    function test_aComboBoxTakesTheKeysOfItsModalList(data) {
        launch(data.content, data.beside)
        app.box.forceActiveFocus()
        type(Qt.Key_Space, " ")
        tryVerify(() => app.box.popup.opened)
        for (const key of [Qt.Key_F7, Qt.Key_Down, Qt.Key_Return])
            type(key)
        compare([app.box.currentIndex, app.heard()], [1, ""])
    }

    function test_stepOneHearsTheReleaseUnderAModal_data() {
        return [{tag: "listening", takes: false}, {tag: "taking", takes: true}]
    }

    function test_stepOneHearsTheReleaseUnderAModal(data) {
        launch(`InputProcessor { onKeyDown: e => { if (${data.takes}) e.handle() }
            onKeyUp: e => note("up " + e.cancelReason) }` + dialogs)
        down()
        show(app.alarm)
        up()
        compare(app.heard(), "up " + Stage.NotCanceled)
    }
}
