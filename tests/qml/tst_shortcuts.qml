import QtQuick
import TouchStage
import "support"

// A Foreground's shortcuts always work, and those beneath a modal use up no key.
AppCase {
    name: "Shortcuts"

    readonly property string listening: `Item { focus: true; Keys.onPressed: e => note(String.fromCharCode(e.key)) }`

    function shortcut(keys, name, extra = "") {
        return `Shortcut { sequence: "${keys}"; onActivated: note("${name}"); onActivatedAmbiguously: note("ambiguous"); ${extra} }\n`
    }

    function typeAll(letters) {
        for (const letter of letters)
            type(letter.charCodeAt(0), letter.toLowerCase())
    }

    function test_aBlockedShortcutLeavesAnotherWindowItsKey_data() {
        return [{tag: "plain", type: "Item"}, {tag: "with a Stage", type: "Stage"}]
    }

    function test_aBlockedShortcutLeavesAnotherWindowItsKey(data) {
        launch(`${shortcut("G", "page", "context: Qt.ApplicationShortcut")} StageDialog { id: dialog }`,
               `Window { id: other; visible: true; width: 99; height: 99; ${data.type} { anchors.fill: parent; ${listening} } }`)
        type(Qt.Key_Escape)
        show(app.dialog)
        qpa.focusWindow(app.other)
        tryVerify(() => app.other.activeFocusItem)
        for (const down of [true, false])
            qpa.key(app.other, down, Qt.Key_G, 0, "g")
        compare([app.heard(), app.dialog.opened], ["G", true])
    }

    // From Qt 6.8 on, a menu may have a window of its own.
    function test_aBlockedShortcutLeavesAMenuItsKey() {
        launch(`${shortcut("Down", "page", "context: Qt.ApplicationShortcut")}
            StageDialog { id: dialog; Menu { id: menu; MenuItem {} MenuItem {} } }`)
        if ("popupType" in app.menu)
            app.menu.popupType = 1
        show(app.dialog)
        show(app.menu)
        type(Qt.Key_Down)
        compare([app.heard(), app.menu.currentIndex], ["", 0])
        hide(app.menu)
    }

    function test_aSequenceBeneathAModalLeavesItTheKeys_data() {
        return [{tag: "Shortcut", page: shortcut("G,H", "page")},
                {tag: "for the application", page: shortcut("G,H", "page", "context: Qt.ApplicationShortcut")},
                {tag: "three keys", page: shortcut("G,H,A", "page")},
                {tag: "Action", page: `Button { action: Action { shortcut: "G,H"; onTriggered: note("page") } }`},
                {tag: "in a closed Menu", page: `Menu { Action { shortcut: "G,H"; onTriggered: note("page") } }`},
                {tag: "in the window", page: "", beside: shortcut("G,H", "page")}]
    }

    function test_aSequenceBeneathAModalLeavesItTheKeys(data) {
        launch(`${data.page} StageDialog { id: dialog; ${listening} } Popup { id: popup; modal: true; focus: true; ${listening} }`, data.beside)
        for (const modal of [app.dialog, app.popup]) {
            show(modal)
            typeAll("GHAGA")
            compare(app.heard(), "G, H, A, G, A")
            hide(modal)
        }
        typeAll("GHA")
        compare(app.heard(), "page")
    }

    function test_aClosedDialogInAForegroundTakesNoKeyFromAModal_data() {
        return [{tag: "StageDialog", heard: "G"}, {tag: "Popup", heard: "G"}, {tag: "Menu", heard: "closed"}]
    }

    function test_aClosedDialogInAForegroundTakesNoKeyFromAModal(data) {
        launch(`Foreground { ${data.tag} { ${shortcut("G", "closed")} } } StageDialog { id: dialog; ${listening} }`)
        show(app.dialog)
        typeAll("G")
        compare(app.heard(), data.heard)
    }

    function test_aSequenceAboveAModalWorksWhateverIsBeneath_data() {
        return [].concat(...["G,H", "G,J", "G", "H", "G,H,J"].map(page => [{tag: `dialog over ${page}`, page, inDialog: true},
                                                                           {tag: `Foreground over ${page}`, page, inDialog: false}]))
    }

    function test_aSequenceAboveAModalWorksWhateverIsBeneath(data) {
        const live = shortcut("G,H", "live")
        launch(`${shortcut(data.page, "page")} Foreground { ${data.inDialog ? "" : live} }
            StageDialog { id: dialog; ${data.inDialog ? live : ""} ${listening} }`)
        show(app.dialog)
        typeAll("GHGHGAA")
        compare(app.heard(), "live, live, A")
    }

    function test_aForegroundChangesNoSequenceOfThePage_data() {
        return [{tag: "without", front: ""}, {tag: "with", front: `Foreground { ${shortcut("F12", "stop")} }`}]
    }

    function rivals(keys, count) {
        return `Repeater { model: ${count}; Item { Shortcut { sequence: "${keys}"; onActivatedAmbiguously: note("${keys} " + index) } } }\n`
    }

    function test_aForegroundChangesNoSequenceOfThePage(data) {
        launch(shortcut("G,H", "page") + shortcut("G,A,B", "long") + rivals("J,K", 2) + rivals("L", 3) + data.front
               + `ActorGroup { Actor { ${shortcut("G,J", "group")} } }
               Item { id: keys; Keys.onPressed: e => note(String.fromCharCode(e.key)) }`)
        app.keys.forceActiveFocus()
        typeAll("GHGBAGJGAB")
        compare(app.heard(), "page, A, group, long")
        checkTurns("JK", 2)
        checkTurns("L", 3)
    }

    function test_thePageHearsWhatItWouldWithNoStage() {
        const page = shortcut("G,H", "short") + shortcut("G,A,B", "long") + shortcut("Shift+Space", "space") + rivals("J,K", 2)
            + rivals("L", 3) + `Item { id: keys; Keys.onPressed: e => note(String.fromCharCode(e.key)) }`
        const play = () => {
            app.keys.forceActiveFocus()
            typeAll("GHGBAGABJKLLJKLJAB")
            for (const down of [true, false])
                qpa.key(app, down, Qt.Key_Space, 0, " ", false, Qt.ShiftModifier)
            return Array.from(app.notes)
        }
        app = createTemporaryQmlObject(`import QtQuick
            Window { visible: true; property alias keys: keys; property var notes: []; function note(text) { notes.push(text) } ${page} }`, this)
        qpa.focusWindow(app)
        tryVerify(() => app.active)
        const plain = play()
        verify(plain.includes("long") && plain.includes("space"))
        app.destroy()
        wait(0)
        launch(`${page} Foreground { ${shortcut("Space", "stop")} }`)
        compare(play(), plain)
    }

    // Each rival has one turn in each round, and the rounds are alike.
    function checkTurns(letters, count) {
        typeAll(letters.repeat(2 * count))
        const turns = app.heard().split(", ")
        compare(new Set(turns).size, count)
        compare(turns.slice(count), turns.slice(0, count))
    }

    function test_rivalsInADialogTakeTurns() {
        launch(`${shortcut("L", "page")} ${shortcut("J,K", "page")} StageDialog { id: dialog; ${rivals("L", 2)} ${rivals("J,K", 3)} }`)
        show(app.dialog)
        checkTurns("L", 2)
        checkTurns("JK", 3)
    }

    function test_aShortcutInAGroupCounts() {
        launch(`Foreground { ActorGroup { Actor { ${shortcut("F12", "stop")} } } } Popup { id: popup; modal: true; focus: true }
            ${shortcut("G", "page")} StageDialog { id: dialog; ActorGroup { Actor { ${shortcut("G,H", "dialog")} } } }`)
        show(app.popup)
        type(Qt.Key_F12)
        hide(app.popup)
        show(app.dialog)
        typeAll("GH")
        compare(app.heard(), "stop, dialog")
    }

    function test_theClosestMatchWins_data() {
        const shift = Qt.ShiftModifier
        return [{tag: "Space", front: "Space", page: "Shift+Space", key: Qt.Key_Space, modifiers: shift, heard: "page"},
                {tag: "Space alone", front: "Space", page: "F1", key: Qt.Key_Space, modifiers: shift, heard: ""},
                {tag: "symbol", front: "?", page: "Shift+?", key: Qt.Key_Question, modifiers: shift, heard: "page"},
                {tag: "symbol alone", front: "?", page: "F1", key: Qt.Key_Question, modifiers: shift, heard: "front"},
                {tag: "keypad", front: "5", page: "Num+5", key: Qt.Key_5, modifiers: Qt.KeypadModifier, heard: "page"},
                {tag: "keypad for both", front: "5", page: "5", key: Qt.Key_5, modifiers: Qt.KeypadModifier, heard: "front"},
                {tag: "not the keypad", front: "Num+5", page: "5", key: Qt.Key_5, modifiers: 0, heard: "page"},
                {tag: "Backtab", front: "Shift+Tab", page: "Shift+Backtab", key: Qt.Key_Backtab, modifiers: shift, heard: "page"},
                {tag: "Tab for both", front: "Shift+Tab", page: "Shift+Tab", key: Qt.Key_Backtab, modifiers: shift, heard: "front"},
                {tag: "disabled", front: "F2", extra: "enabled: false", page: "F2", key: Qt.Key_F2, modifiers: 0, heard: "page"},
                {tag: "for a widget", front: "F2", extra: "context: Qt.WidgetShortcut", page: "F2", key: Qt.Key_F2, modifiers: 0, heard: "page"}]
    }

    function test_theClosestMatchWins(data) {
        launch(`${shortcut(data.page, "page")} Foreground { ${shortcut(data.front, "front", data.extra)} }`)
        for (const down of [true, false])
            qpa.key(app, down, data.key, 0, "", false, data.modifiers)
        compare(app.heard(), data.heard)
    }

    function test_aReleaseThatAShortcutMakesDueIsSentWithoutAnotherKey() {
        launch(`Item { id: keys; Keys.onReleased: note("released") } StageDialog { id: dialog }
            Shortcut { id: opener; sequence: "F1"; enabled: false; onActivated: dialog.open() }`)
        app.keys.forceActiveFocus()
        qpa.key(app, true, Qt.Key_F1)
        app.opener.enabled = true
        qpa.key(app, true, Qt.Key_F1, 0, "", true)
        tryVerify(() => app.notes.length > 0)
        qpa.key(app, false, Qt.Key_F1)
        compare(app.heard(), "released")
    }

    function test_theLastKeyOfASequenceDoesNotAnswerItsDialog() {
        launch(`Shortcut { sequence: "G,Space"; onActivated: dialog.open() }
            StageDialog { id: dialog; Button { focus: true; onPressed: note("pressed") } }`)
        typeAll("G")
        qpa.key(app, true, Qt.Key_Space, 65, " ")
        verify(app.dialog.visible)
        qpa.key(app, true, Qt.Key_Space, 65, " ", true)
        qpa.key(app, false, Qt.Key_Space, 65, " ")
        compare(app.heard(), "")
    }

    function test_aForegroundsShortcutWorksInEveryState_data() {
        const states = [
            {tag: "at rest", content: ""},
            {tag: "in a drag", content: `Actor { id: piece; width: 50; height: 50; DragSource { id: source } }`,
             enter: () => tester.press(app.piece).slideTo(app.stage, 300, 200), check: () => verify(!app.source.dragging)},
            {tag: "with a rival", content: shortcut("Escape", "page")},
            {tag: "in a sequence", content: shortcut("G,H", "page"), enter: () => typeAll("G")},
            {tag: "past step 1", content: `InputProcessor { onKeyDown: e => e.handle() }`},
            {tag: "past an override", content: `TextField { id: field; Keys.onShortcutOverride: e => e.accepted = true }`,
             enter: () => app.field.forceActiveFocus()},
            {tag: "in a guard", content: `StageDialog { id: dialog; guardTime: 60000 }`, enter: () => show(app.dialog)},
            {tag: "under a Menu", content: `Menu { id: menu; MenuItem {} }`, enter: () => show(app.menu)}]
        const stops = {"Shortcut": shortcut("Escape", "stop"),
                       "Action": `Action { shortcut: "Escape"; onTriggered: note("stop") }`,
                       "Button": `Button { y: 300; action: Action { shortcut: "Escape"; onTriggered: note("stop") } }`}
        return [].concat(...Object.keys(stops).map(kind =>
            states.map(state => Object.assign({}, state, {tag: `${kind} ${state.tag}`, stop: stops[kind]}))))
    }

    function test_aForegroundsShortcutWorksInEveryState(data) {
        launch(`${data.content} Foreground { ${data.stop} }`)
        data.enter?.()
        type(Qt.Key_Escape)
        compare(app.heard(), "stop")
        data.check?.()
    }

    function test_aShortcutRepeatsOnUnlessItHasOpenedOrClosedTheDialog_data() {
        return [{tag: "closed by it", action: "toast.close()", heard: "fired"},
                {tag: "closed by another", action: "", heard: "fired, fired"}]
    }

    function test_aShortcutRepeatsOnUnlessItHasOpenedOrClosedTheDialog(data) {
        launch(`StageDialog { id: toast; modal: false } Item { id: page }
            Shortcut { sequence: "F1"; onActivated: { note("fired"); ${data.action} } }`)
        show(app.toast)
        app.page.forceActiveFocus()
        qpa.key(app, true, Qt.Key_F1)
        frame()
        app.toast.close()
        qpa.key(app, true, Qt.Key_F1, 0, "", true)
        qpa.key(app, false, Qt.Key_F1)
        compare(app.heard(), data.heard)
    }

    function test_typingIsNoShortcutOfAForeground() {
        launch(`TextField { id: field } Foreground { ${shortcut("S", "stop")} }`)
        app.field.forceActiveFocus()
        typeAll("S")
        compare([app.heard(), app.field.text], ["", "s"])
    }

    function test_aForegroundsShortcutRepeatsIfItIsTo() {
        launch(`Foreground { ${shortcut("F1", "once", "autoRepeat: false")} ${shortcut("F2", "again")} }`)
        for (const key of [Qt.Key_F1, Qt.Key_F2]) {
            qpa.key(app, true, key)
            qpa.key(app, true, key, 0, "", true)
            qpa.key(app, false, key)
        }
        compare(app.heard(), "once, again, again")
    }
}
