import QtQuick
import TouchStage
import "support"

// A Stage changes nothing for the program around it.
AppCase {
    name: "Guest"

    Component { id: bareWindow; Window { width: 300; height: 300; visible: true } }
    Component { id: loneActor; Stage { anchors.fill: parent; Actor { anchors.fill: parent; ClickListener {} } } }

    function test_aFilterSeesEachEventOnce_data() {
        return ["application, early", "application, late", "window, early", "window, late"].map(tag => ({tag}))
    }

    function test_aFilterSeesEachEventOnce(data) {
        app = createTemporaryObject(bareWindow, this)
        const install = () => data.tag.startsWith("window") ? qpa.installWindowFilter(app) : qpa.installAppFilter()
        const load = () => loneActor.createObject(app.contentItem)
        for (const step of data.tag.endsWith("early") ? [install, load] : [load, install])
            step()
        qpa.focusWindow(app)
        frame()
        type(Qt.Key_1, "1")
        type(Qt.Key_2, "2")
        for (const state of ["p", "r"])
            qpa.touch(app, "screen", [[0, state, 100, 100]])
        qpa.pause(1000)
        qpa.mouse(app, "mouse", "p", 100, 100, Qt.LeftButton, Qt.LeftButton)
        qpa.mouse(app, "mouse", "r", 100, 100, Qt.LeftButton, Qt.NoButton)
        compare(qpa.filtered(), "12/2")
    }

    function test_aUsersPropertyIsNotTakenForQts() {
        launch(`Actor { anchors.fill: parent; ClickListener { onClicked: note("actor") } }
            Item { id: item; width: 100; height: 100
                TapHandler { property int pressDelay: 200; onTapped: note("handler") } }`)
        tester.tap(app.item)
        compare(app.heard(), "handler")
    }

    function test_nobodySeesABorrowedMargin() {
        launch(`Item { width: 200; height: 200
                TapHandler { onPressedChanged: note("pressed") }
                DragHandler { id: drag; target: null; margin: 40; onMarginChanged: note("changed") } }
            Actor { id: actor; width: 80; height: 80; opaque: true
                InputListener { onTouchDown: e => { e.handle(); note(drag.margin) } } }`)
        app.heard()
        tester.press(app.actor)
        tester.press(app.stage, 220, 100)
        compare(app.heard(), "40")
    }

    function test_aLoaderHidesAndDisablesItsForeground_data() {
        return [{tag: "visible"}, {tag: "enabled"}]
    }

    function test_aLoaderHidesAndDisablesItsForeground(data) {
        launch(`Loader { id: loader; sourceComponent: Foreground { Target { name: "stop" } } }`)
        for (const on of [false, true]) {
            app.loader[data.tag] = on
            tester.tap(app.stage, 30, 20)
            compare(app.heard(), on ? "stop" : "")
        }
    }

    function test_aListFollowsAsItDoesOutsideAStage_data() {
        const rows = ["MouseArea", "ItemDelegate"]
        return [].concat(...["mouse", "touchpad", "pen"].map(device => rows.map(row => ({tag: `${device}, ${row}`, device, row}))))
    }

    function test_aListFollowsAsItDoesOutsideAStage(data) {
        const list = `ListView { anchors.fill: parent; model: 100; delegate: ${data.row} { width: 200; height: 40 }`
        const scrolled = () => {
            const send = (state, y, buttons) => data.device === "pen" ? qpa.tablet(app, "pen", 100, y, buttons)
                : qpa.mouse(app, data.device, state, 100, y, state === "m" ? Qt.NoButton : Qt.LeftButton, buttons)
            qpa.pause(1000)
            send("p", 350, Qt.LeftButton)
            for (let y = 340; y >= 150; y -= 10)
                send("m", y, Qt.LeftButton)
            const contentY = app.list.contentY
            send("r", 150, Qt.NoButton)
            return contentY
        }
        launch("", `${list}\n id: list; Component.onCompleted: stage.destroy() }`)
        const without = scrolled()
        verify(without > 150)
        launch(`TouchLayer {} ${list}\n id: list }`)
        compare(scrolled(), without)
    }

    function test_aSecondFingerInADialogIsSentOnce() {
        launch(`StageDialog { id: dialog; MultiPointTouchArea { id: area; width: 100; height: 100
            onTouchUpdated: points => note(points.length) } }`)
        show(app.dialog)
        tester.press(app.area, 10, 10)
        tester.press(app.area, 50, 50)
        compare(app.heard(), "1, 2")
    }

    function test_aHandleInADialogsListKeepsItsDrag() {
        launch(`StageDialog { id: dialog
            Flickable { id: list; width: 300; height: 300; contentWidth: 900; contentHeight: 900
                Item { anchors.fill: parent; TapHandler {} }
                Item { id: handle; x: 200; y: 200; width: 40; height: 40; DragHandler { id: drag; target: null } } } }`)
        show(app.dialog)
        mousePress(app.handle, 20, 20)
        for (const at of [9, -20, -50])
            mouseMove(app.handle, at, at, -1, Qt.LeftButton)
        compare([app.drag.active, app.list.dragging], [true, false])
        mouseRelease(app.handle, -50, -50)
    }

    function test_blockedFollowsAnItemThatMoves() {
        launch(`coversWindow: false; anchors.rightMargin: 300; StageDialog { id: dialog }`,
               `Item { id: video; x: 400; z: -1; width: 100; height: 100; readonly property bool paused: Stage.blocked }`)
        show(app.dialog)
        for (const x of [400, 10, 400]) {
            app.video.x = x
            tryCompare(app.video, "paused", x === 10)
        }
    }
}
