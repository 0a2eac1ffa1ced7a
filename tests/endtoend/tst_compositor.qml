// A Wayland compositor that puts fingers on Program.qml. The script `wayland` starts both.
import QtQuick
import QtTest
import QtWayland.Compositor
import QtWayland.Compositor.XdgShell

TestCase {
    id: test

    readonly property WaylandSeat seat: compositor.defaultSeat
    property XdgToplevel toplevel
    property int entriesRead: 0
    property bool gaveUp: false

    // Each sends one frame of [id, x, y] points.
    function press(...points) { send("sendTouchPointPressed", points) }
    function move(...points) { send("sendTouchPointMoved", points) }
    function release(...points) { send("sendTouchPointReleased", points) }
    function send(method, points) {
        for (const [id, x, y] of points)
            seat[method](view.surface, id, Qt.point(x, y))
        seat.sendTouchFrameEvent(view.surface.client)
    }
    function tap(x, y) { press([9, x, y]); release([9, x, y]) }

    // A test's event loop never idles, so only a frame flushes the events to the program.
    function waitUntil(condition, what) {
        verify(!gaveUp, "an earlier wait was in vain")
        output.window.update()
        gaveUp = true
        tryVerify(condition, 60000, "waiting for: " + what)
        gaveUp = false
    }

    // Waits for the program to hear so many things, and returns all that is new.
    function hear(count) {
        const unread = () => toplevel.title.split(", ").slice(1 + entriesRead)
        waitUntil(() => unread().length >= count, "the program to hear more")
        const heard = unread()
        entriesRead += heard.length
        return heard
    }
    function expect(heard) { compare(hear(heard.split(", ").length).join(", "), heard) }

    function initTestCase() {
        console.info("listening")
        waitUntil(() => !!view.surface && view.surface.hasContent, "the window")
        waitUntil(() => toplevel.title === "shown", "its first frame")
    }

    function cleanupTestCase() {
        compare(hear(0), [])
        toplevel.sendClose()
        waitUntil(() => !toplevel, "the program to end")
    }

    function test_eachFingerStaysWithWhatItPressed() {
        press([0, 50, 50])
        expect("first touched")
        press([1, 150, 50])
        expect("second touched")
        move([0, 160, 70])
        expect("first at 160 70")
        release([1, 150, 50])
        expect("second up")
        release([0, 160, 70])
        expect("first up")
    }

    function test_aCancelEndsEveryFingerOnce() {
        press([0, 250, 50])
        expect("stock pressed")
        press([1, 50, 50], [2, 60, 60])
        expect("first touched, first touched")
        seat.sendTouchCancelEvent(view.surface.client)
        compare(hear(3).sort(), ["first lost", "first lost", "stock canceled"])
        tap(150, 50)
        expect("second touched, second up")
    }

    function test_aDialogCancelsAndBlocksTheFingersBeneathIt() {
        press([0, 50, 50])
        expect("first touched")
        tap(350, 50)
        expect("first shut out, opened")
        move([0, 60, 60])
        tap(150, 50)
        tap(250, 50)
        tap(200, 220)
        expect("accepted")
        release([0, 60, 60])
        tap(150, 50)
        expect("second touched, second up")
    }

    name: "Wayland"

    WaylandCompositor {
        id: compositor

        socketName: "touchstage"

        XdgShell {
            onToplevelCreated: (toplevel, xdgSurface) => {
                test.toplevel = toplevel
                view.surface = xdgSurface.surface
            }
        }
        WaylandOutput {
            id: output

            sizeFollowsWindow: true
            window: Window {
                width: 640; height: 480
                visible: true

                WaylandQuickItem { id: view }
            }
        }
    }
}
