import QtQuick

// A test case whose scenes are applications with a header, in a window of their own.
SceneCase {
    property Window app

    // Shows one with `content` in its Stage. Each id is a property of it, as are note() and heard().
    // A Target notes its name when it is clicked, hovered or scrolled.
    function launch(content, beside = "", imports = "") {
        const ids = ((content + beside).match(/\bid: [a-z]\w*/g) || []).map(id => id.slice(4))
        app = createTemporaryQmlObject(`
            import QtQuick
            import QtQuick.Controls
            import TouchStage
            ${imports}
            ApplicationWindow {
                id: app
                width: 600; height: 640; visible: true
                property var notes: []
                function note(text) { notes.push(text) }
                function heard() { return notes.splice(0).join(", ") }
                component Target: MouseArea {
                    property string name
                    width: 60; height: 40; hoverEnabled: true
                    onClicked: Window.window.note(name)
                    onCanceled: Window.window.note(name + " canceled")
                    onWheel: Window.window.note(name)
                }
                ${["stage", "bar"].concat(ids).map(id => `readonly property alias ${id}: ${id}`).join("; ")}
                header: ToolBar { height: 40; Target { id: bar; name: "header"; x: 520 } }
                Stage { id: stage; anchors.fill: parent; ${content} }
                ${beside}
            }`, this)
        qpa.focusWindow(app)
        tryVerify(() => app.active)
        qpa.mouse(app, "mouse", "m", 599, 639, Qt.NoButton, Qt.NoButton)
        frame()
        return app
    }

    function frame() {
        wait(0)
        grabImage(app.contentItem)
        wait(0)
    }

    // A real frame, which also delivers the moves that Qt has held back.
    function render() {
        app.update()
        verify(waitForRendering(app.contentItem))
    }

    function centre(item) {
        return item.mapToItem(null, item.width / 2, item.height / 2)
    }

    function show(popup) {
        popup.open()
        tryVerify(() => popup.opened)
        frame()
    }

    function hide(popup) {
        popup.close()
        tryVerify(() => !popup.visible)
        frame()
    }

    readonly property var devices: ["touch", "mouse", "wheel", "hover"]

    // Uses one of `devices` where the Target is, and returns whether the Target has noticed.
    function reaches(device, target) {
        const at = centre(target)
        qpa.pause(1000)
        app.heard()
        if (device === "touch") {
            qpa.touch(app, "screen", [[0, "p", at.x, at.y]])
            qpa.touch(app, "screen", [[0, "r", at.x, at.y]])
        } else if (device === "mouse") {
            qpa.mouse(app, "mouse", "p", at.x, at.y, Qt.LeftButton, Qt.LeftButton)
            qpa.mouse(app, "mouse", "r", at.x, at.y, Qt.LeftButton, Qt.NoButton)
        } else if (device === "wheel") {
            qpa.wheel(app, "mouse", at.x, at.y, 0, 10, Qt.NoScrollPhase)
        } else {
            for (const dx of [0, 1])
                qpa.mouse(app, "mouse", "m", at.x + dx, at.y, Qt.NoButton, Qt.NoButton)
            return target.containsMouse
        }
        return app.heard() === target.name
    }

    readonly property var pointers: ["finger", "mouse", "pen"]

    // Has one of `pointers` press ("p"), move ("m") or release ("r") at a point of the window.
    function send(pointer, state, at) {
        const buttons = state === "r" ? Qt.NoButton : Qt.LeftButton
        if (pointer === "finger")
            qpa.touch(app, "screen", [[0, state, at.x, at.y]])
        else if (pointer === "pen")
            qpa.tablet(app, "pen", at.x, at.y, buttons)
        else
            qpa.mouse(app, "mouse", state, at.x, at.y, state === "m" ? Qt.NoButton : Qt.LeftButton, buttons)
    }

    function type(key, text = "") {
        qpa.key(app, true, key, 0, text)
        qpa.key(app, false, key, 0, text)
    }
}
