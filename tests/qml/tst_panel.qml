import QtQuick
import "support"

// The panel example's Stop stops a jog however that is held, and however Stop is pressed.
AppCase {
    id: testCase
    name: "Panel"

    property Item jog
    property Item stop

    function initTestCase() {
        app = Qt.createComponent("../../examples/panel/Panel.qml").createObject(testCase, {speed: 0})
        jog = labelled(app.stage, "Jog  ▶")
        stop = labelled(app.contentItem.parent, "STOP")
        qpa.focusWindow(app)
        tryVerify(() => app.active)
    }

    function cleanupTestCase() {
        app.destroy()
    }

    function test_stop_data() {
        const rows = []
        for (const holder of ["finger", "two fingers", "mouse", "pen", "Space", "Enter"]) {
            for (const stopper of ["finger", "mouse", "pen", "F12"]) {
                if (holder !== stopper || holder === "finger")
                    rows.push({tag: `${holder}, stopped by ${stopper}`, holder, stopper})
            }
        }
        return rows
    }

    function test_stop(data) {
        const keys = {"Space": Qt.Key_Space, "Enter": Qt.Key_Return, "F12": Qt.Key_F12}
        const fingers = new Map()
        const touch = (id, at, isDown) => {
            fingers.delete(id)
            qpa.touch(app, "screen", [...fingers.values(), [id, isDown ? "p" : "r", at.x, at.y]])
            if (isDown)
                fingers.set(id, [id, "s", at.x, at.y])
        }
        const use = (device, item, isDown) => {
            const at = centre(item)
            if (device in keys)
                qpa.key(app, isDown, keys[device])
            else if (device === "mouse")
                qpa.mouse(app, "mouse", isDown ? "p" : "r", at.x, at.y, Qt.LeftButton, isDown ? Qt.LeftButton : Qt.NoButton)
            else if (device === "pen")
                qpa.tablet(app, "pen", at.x, at.y, isDown ? Qt.LeftButton : Qt.NoButton)
            else
                touch(item === jog ? 1 : 3, at, isDown)
            if (device === "two fingers")
                touch(2, Qt.point(at.x + 40, at.y), isDown)
        }

        qpa.pause(1000)
        jog.forceActiveFocus()
        use(data.holder, jog, true)
        const directions = [app.direction]
        use(data.stopper, stop, true)
        directions.push(app.direction)
        use(data.stopper, stop, false)
        if (data.holder in keys)
            qpa.key(app, true, keys[data.holder], 0, "", true)
        directions.push(app.direction)
        use(data.holder, jog, false)
        compare(directions.concat(app.direction), [1, 0, 0, 0])
    }

    function test_tabReachesAJogButton() {
        jog.forceActiveFocus()
        type(Qt.Key_Backtab)
        compare(app.activeFocusItem.text, "◀  Jog")
    }
}
