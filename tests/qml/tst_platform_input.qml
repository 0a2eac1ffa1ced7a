import QtQuick
import TouchStage
import "support"

// Input as real platforms send it: every press and key ends, and nothing gets past a taker.
AppCase {
    name: "PlatformInput"

    readonly property var takers: ({
        "Actor": `Actor { anchors.fill: parent; InputListener {
            onTouchDown: e => { e.handle(); note("down") }
            onTouchUp: note("up"); onTouchCanceled: note("canceled") } }`,
        "TouchLayer": `TouchLayer { priority: -1; onTouchBegan: t => { t.claim(); note("down") }
            onTouchEnded: note("up"); onTouchCanceled: note("canceled") }`,
        "InputProcessor": `InputProcessor {
            onTouchDown: e => { e.handle(); note("down") }
            onTouchUp: note("up"); onTouchCanceled: note("canceled") }`,
    })
    readonly property string keyTaker: `Actor { id: actor; focus: true; InputListener {
        onKeyDown: e => { if (e.key !== Qt.Key_Shift) { e.handle(); note("down") } }
        onKeyUp: e => { if (e.key !== Qt.Key_Shift) note("up") } } }`

    function everyTaker() {
        return Object.keys(takers).map(tag => ({tag}))
    }

    function click(device, button, bySystem = false) {
        qpa.mouse(app, device, "p", 100, 100, button, button, bySystem)
        qpa.mouse(app, device, "r", 100, 100, button, Qt.NoButton, bySystem)
    }

    function test_suspensionEndsEveryPress_data() { return everyTaker() }
    function test_suspensionEndsEveryPress(data) {
        launch(takers[data.tag])
        qpa.appState(Qt.ApplicationActive)
        qpa.touch(app, "screen", [[0, "p", 100, 100]])
        qpa.appState(Qt.ApplicationSuspended)
        compare(app.heard(), "down, canceled")
        qpa.appState(Qt.ApplicationActive)
        qpa.touch(app, "screen", [[0, "r", 100, 100]])
        compare(app.heard(), "")
    }

    function test_suspensionEndsEveryKey() {
        launch(keyTaker)
        app.actor.forceActiveFocus()
        qpa.appState(Qt.ApplicationActive)
        qpa.key(app, true, Qt.Key_Up)
        qpa.appState(Qt.ApplicationSuspended)
        compare(app.heard(), "down, up")
        qpa.appState(Qt.ApplicationActive)
    }

    function test_aMoveWithNoButtonEndsAPressWhoseReleaseWasLost_data() { return everyTaker() }
    function test_aMoveWithNoButtonEndsAPressWhoseReleaseWasLost(data) {
        launch(takers[data.tag])
        qpa.mouse(app, "mouse", "p", 100, 100, Qt.LeftButton, Qt.LeftButton)
        qpa.mouse(app, "mouse", "m", 110, 100, Qt.NoButton, Qt.NoButton)
        compare(app.heard(), "down, canceled")
        click("mouse", Qt.LeftButton)
        compare(app.heard(), "down, up")
    }

    function test_quickTestsMovesNeedNameNoButton() {
        launch(takers["Actor"])
        mousePress(app.stage, 100, 100)
        mouseMove(app.stage, 110, 100)
        mouseMove(app.stage, 120, 100, 20)
        mouseRelease(app.stage, 120, 100)
        compare(app.heard(), "down, up")
    }

    function test_aKeyWithNoScanCodeEndsUnderAnotherName() {
        launch(keyTaker)
        app.actor.forceActiveFocus()
        qpa.key(app, true, Qt.Key_Shift)
        qpa.key(app, true, Qt.Key_Exclam, 0, "!", false, Qt.ShiftModifier)
        qpa.key(app, false, Qt.Key_Shift)
        qpa.key(app, false, Qt.Key_1, 0, "1")
        compare(app.heard(), "down, up")
    }

    function test_theKeyThatOpensADialogDoesNotCloseIt() {
        launch(`InputProcessor { order: InputProcessor.AfterStage; onKeyDown: pause.open() } StageDialog { id: pause }`)
        app.stage.forceActiveFocus()
        qpa.key(app, true, Qt.Key_Escape)
        qpa.key(app, true, Qt.Key_Escape, 0, "", true)
        qpa.key(app, false, Qt.Key_Escape)
        verify(app.pause.opened)
    }

    function test_aQuickTapInAListWithAPressDelayArrives() {
        launch(`Flickable { anchors.fill: parent; contentHeight: 2000; pressDelay: 5000
            Actor { id: row; x: 100; y: 200; width: 100; height: 50
                ClickListener { onClicked: e => note(e.stageX + "," + e.stageY) } } }`)
        tester.tap(app.row)
        compare(app.heard(), "150,225")
    }

    function test_aClockThatJumpsMakesNoDoubleTap_data() {
        return [{tag: "control", first: 5000, second: 5100, count: 2},
                {tag: "goes back", first: 5000, second: 4900, count: 1},
                {tag: "wraps", first: 2 ** 32 - 5000, second: 100, count: 1}]
    }

    function test_aClockThatJumpsMakesNoDoubleTap(data) {
        launch(`Actor { anchors.fill: parent; ClickListener { id: clicks } }`)
        for (const time of [data.first, data.second]) {
            qpa.setTime(time)
            qpa.touch(app, "screen", [[0, "p", 100, 100]])
            qpa.touch(app, "screen", [[0, "r", 100, 100]])
        }
        compare(app.clicks.tapCount, data.count)
    }

    function test_theRightClickThatWindowsMakesOfALongPressStaysWithItsTaker_data() { return everyTaker() }
    function test_theRightClickThatWindowsMakesOfALongPressStaysWithItsTaker(data) {
        launch(`MouseArea { anchors.fill: parent; acceptedButtons: Qt.AllButtons; onPressed: note("beneath") }
            ${takers[data.tag]}`)
        qpa.touch(app, "winscreen", [[0, "p", 100, 100]])
        qpa.pause(1000)
        qpa.touch(app, "winscreen", [[0, "r", 100, 100]])
        click("winscreen", Qt.RightButton, true)
        compare(app.heard(), "down, up")
    }

    // From Qt 6.9 on, a TextField has a context menu.
    function test_noContextMenuOpensBeneathATaker_data() { return everyTaker() }
    function test_noContextMenuOpensBeneathATaker(data) {
        launch(`TextField { anchors.fill: parent; text: "Text" } ${takers[data.tag]}
            Item { id: popups; readonly property int count: Overlay.overlay.children.length }`)
        click("mouse", Qt.RightButton)
        frame()
        compare([app.heard(), app.popups.count, qpa.focusWindowClass().includes("Popup")], ["down, up", 0, false])
    }

    // From Qt 6.8 on, a menu may have a window of its own, which is sent the release.
    function test_aPressThatOpensAMenuEnds() {
        launch(`Menu { id: menu; MenuItem {} }
            Actor { anchors.fill: parent; InputListener {
                onTouchDown: e => { e.handle(); menu.popup() }
                onTouchUp: note("ended"); onTouchCanceled: note("ended") } }`)
        if ("popupType" in app.menu)
            app.menu.popupType = 1
        click("mouse", Qt.RightButton)
        frame()
        compare(app.heard(), "ended")
        hide(app.menu)
    }

    function test_aSwipeDelegateLeavesItsActionAlone() {
        launch(`SwipeDelegate { id: row; width: 400; height: 60; onClicked: note("row")
            swipe.transition: null
            swipe.right: Actor { anchors.right: parent.right; width: 100; height: 60
                ClickListener { onClicked: note("action") } } }`)
        app.row.swipe.open(-1)
        tryCompare(app.row.swipe, "position", -1)
        tester.tap(app.row, 350, 30)
        compare([app.heard(), app.row.pressed], ["action", false])
    }

    function test_aRowOutsideItsListIsNotHit() {
        launch(`ListView { id: list; width: 200; height: 200; model: 100
            delegate: Actor { width: 200; height: 40; ClickListener { onClicked: note(index) } } }`)
        if ("acceptedButtons" in app.list)
            app.list.acceptedButtons = Qt.NoButton
        tryVerify(() => app.list.itemAtIndex(7))
        tester.tap(app.stage, 100, 300)
        tester.tap(app.stage, 100, 100)
        compare(app.heard(), "2")
    }

    function test_fingersOnATrackpadAreNoTaps_data() { return everyTaker() }
    function test_fingersOnATrackpadAreNoTaps(data) {
        launch(takers[data.tag])
        for (const state of ["p", "r"])
            qpa.touch(app, "macpad", [[7, state, 100, 100], [8, state, 140, 100]])
        compare(app.heard(), "")
    }
}
