import QtQuick
import QtTest

// Works a StackScreen step by step, and throws when the input does not go to what the pixels show.
QtObject {
    required property TestCase test
    required property StackScreen screen

    property var notes: []
    // Where "finger" and "mouse" are, while they are down.
    property var held: ({})
    // Qt leaves a Drawer half out if another finger lifts first. It is put right when all are up.
    property bool drawerWasDragged
    // What the next press is to open.
    property string armed

    function hear(name, what) {
        notes.push(what + " " + name)
        if (what === "press" && armed && name !== "stop")
            open([armed, armed = ""][0])
    }

    function expect(condition, complaint) {
        if (!condition)
            throw new Error(complaint)
    }

    // The Pads that get this kind of input from the action.
    function receivers(what, action) {
        notes = []
        action()
        return notes.filter(note => note.startsWith(what + " ")).map(note => note.split(" ")[1]).join()
    }

    // What is on the screen

    function shown(surfaces = screen.surfaces) {
        return Object.keys(surfaces).filter(name => surfaces[name].visible)
    }

    function isAtRest() {
        return Object.values(screen.surfaces).every(surface => surface.visible === surface.opened)
            && [0, 1].includes(screen.popups.drawer.position)
    }

    function isDragging() {
        return drawerWasDragged || Object.values(held).some(point => point.y === 250)
    }

    // The Pad that is painted there and not dimmed, or "".
    function paintedAt(point, picture = test.grabImage(screen.contentItem.parent)) {
        const number = picture.red(point.x, point.y) === 255 ? picture.green(point.x, point.y) / 10 : -1
        return Object.keys(screen.pads).find(name => screen.pads[name].number === number) || ""
    }

    function spotOf(name) {
        const pad = screen.pads[name]
        const inPad = {page: [5, 295], drawer: [160, 310], stop: [55, 30]}[name] || [5, 5]
        return pad.mapToItem(null, inPad[0], inPad[1])
    }

    function isLit(name) {
        return screen.pads[name].visible && paintedAt(spotOf(name)) === name
    }

    // A modal that dims only its own Stage blocks the whole of a popup that it touches.
    function mayBeBlocked(name) {
        return !screen.inner.coversWindow && screen.dialogs.innerQuestion.visible && name in screen.popups
    }

    // Input

    function send(device, state, point) {
        if (state === "p")
            qpa.pause(1000)
        if (device === "mouse")
            return qpa.mouse(screen, "mouse", state, point.x, point.y, state === "m" ? 0 : Qt.LeftButton, state === "r" ? 0 : Qt.LeftButton)
        const resting = device !== "finger" && held.finger ? [[1, "s", held.finger.x, held.finger.y]] : []
        qpa.touch(screen, "screen", [...resting, [device === "finger" ? 1 : 2, state, point.x, point.y]])
    }

    function type(key) {
        qpa.pause(1000)
        qpa.key(screen, true, key)
        qpa.key(screen, false, key)
    }

    // Returns who got the press.
    function press(device, point) {
        const painted = paintedAt(point)
        const atDrawersEdge = point.x >= screen.width - 12
        const isDue = painted && !screen.pads[painted].held
            && (painted === "stop" || (isAtRest() && !atDrawersEdge && !mayBeBlocked(painted)))
        const foretold = isAtRest() ? explained(point) : ""
        const got = receivers("press", () => send(device, "p", point))
        expect(got === painted || (!got && !isDue), `the press went to "${got}", but "${painted}" is painted there`)
        expect(!foretold || foretold === painted, `explain() names ${foretold}, but "${painted}" is painted there`)
        return got
    }

    // The Pad that explain() says would be offered a press first.
    function explained(point) {
        const local = screen.stage.mapFromItem(null, point)
        const first = screen.stage.explain(local.x, local.y).steps.find(step => step.verdict === "candidate")
        return Object.keys(screen.pads).find(name => first && screen.pads[name] === first.object.parent) || ""
    }

    // The steps

    function open(name) {
        // A program opens what belongs to a popup or a dialog from inside it.
        const home = {list: "question", formQuestion: "form", drawerQuestion: "drawer"}[name]
        if ((!home || screen.surfaces[home].opened) && mayCall(name))
            screen.surfaces[name].open()
    }

    // Qt loses track of a Drawer that is opened or closed while it is being dragged.
    function mayCall(name) { return name !== "drawer" || !isDragging() }
    function close(name) { mayCall(name) && screen.surfaces[name].close() }
    function openAtNextPress(name) { armed = name }
    function pressEscape() { mayCall("drawer") && type(Qt.Key_Escape) }
    function toggleInnerStage() { screen.inner.visible = !screen.inner.visible }

    // The outer Stage has the page and Stop in it, so it comes back within the step.
    function toggleReach(name, how) {
        const toggle = () => screen[name][how] = how === "enabled" ? !screen[name].enabled : 1 - screen[name].opacity
        toggle()
        if (name === "inner")
            return
        rest()
        expect(screen.stage.modalDepth + screen.inner.modalDepth === 0, "a modal blocks although nobody can answer it")
        expect(shown(screen.popups).length > 0 || isLit("header"), "the header stays dimmed")
        if (isLit("header"))
            tap("tap", spotOf("header").x, spotOf("header").y)
        toggle()
    }

    function tap(device, x, y) {
        if (held[device])
            return ""
        const got = press(device, Qt.point(x, y))
        send(device, "r", Qt.point(x, y))
        return got
    }

    function hold(device, x, y) {
        lift(device)
        press(device, held[device] = Qt.point(x, y))
    }

    function dragDrawer(device, distance) {
        if (screen.popups.drawer.visible || isDragging())
            return
        hold(device, screen.width - 3, 250)
        drawerWasDragged = true
        for (let step = 1; step <= 4; ++step) {
            send(device, "m", held[device] = Qt.point(screen.width - 3 - distance * step / 4, 250))
            screen.update()
            test.waitForRendering(screen.contentItem) // Qt holds a move back until then
        }
    }

    function lift(device) {
        if (held[device])
            send(device, "r", held[device])
        delete held[device]
        drawerWasDragged = drawerWasDragged && Object.keys(held).length > 0
    }

    function rest() {
        test.wait(0)
        for (let waits = 0; !isAtRest() && waits < (isDragging() ? 10 : 60); ++waits)
            test.wait(4)
        test.wait(0)
        expect(isAtRest() || isDragging(), "something neither opens nor closes")
        // The pixels of a transparent Stage say nothing.
        for (const name of isAtRest() && screen.stage.opacity > 0 ? Object.keys(screen.pads) : [])
            expect(!screen.pads[name].held || !screen.pads[name].visible || isLit(name), name + " is dimmed, but still pressed")
    }

    function turnWheel(x, y) {
        const painted = paintedAt(Qt.point(x, y))
        const got = receivers("wheel", () => qpa.wheel(screen, "mouse", x, y, 0, 60, Qt.NoScrollPhase)).split(",")[0]
        expect(painted === "stop" ? got === painted : painted || !got, `the wheel went to "${got}", but "${painted}" is painted there`)
    }

    function useStop(device) {
        const before = shown().join()
        tap(device, spotOf("stop").x, spotOf("stop").y)
        expect(isLit("stop"), "Stop is covered")
        expect(receivers("shortcut", () => type(screen.pads.stop.key)) === "stop", "Stop's key is dead")
        expect(shown().join() === before, "Stop has closed something")
    }

    function useKeys(name) {
        rest()
        if (!isAtRest())
            return
        const typedIn = receivers("key", () => type(Qt.Key_1))
        expect(!typedIn || isLit(typedIn), `a key went to ${typedIn}, which is covered`)
        if (!screen.pads[name].visible)
            return
        const fired = receivers("shortcut", () => type(screen.pads[name].key))
        // The page reaches beneath the inner Stage, so a modal there blocks its Shortcut.
        const isBlocked = !isLit(name) || (name === "page" && screen.inner.modalDepth > 0)
        // Qt keeps Shortcuts from all that is outside a popup.
        const isDue = !mayBeBlocked(name) && !shown(screen.popups).some(popup => popup !== name && isLit(popup))
        expect(isBlocked ? !fired : fired || !isDue, `${name}'s Shortcut ${fired ? "fires" : "is dead"}`)
    }

    function openAndClose(name) {
        rest()
        const before = shown().join()
        const focus = screen.activeFocusItem
        if (!isAtRest() || screen.surfaces[name].visible)
            return
        for (const step of [open, rest, close, rest])
            step(name)
        expect(shown().join() !== before || screen.activeFocusItem === focus,
               `the focus has not come back after ${name}`)
    }

    // Closes one thing after another, each of which has to take a tap first.
    function finish() {
        const takesTap = name => isLit(name) && tap("tap", spotOf(name).x, spotOf(name).y) === name
        armed = ""
        lift("finger")
        lift("mouse")
        screen.inner.enabled = true
        screen.inner.opacity = 1
        for (rest(); shown().length > 0; rest()) {
            const top = shown().reverse().find(takesTap)
            expect(top, "frozen with " + shown())
            close(top)
        }
        expect(takesTap("page") && takesTap("header"), "the page stays dimmed")
        expect(screen.pads.page.activeFocus, "the focus has not come back, but is on " + screen.activeFocusItem)
        for (const name in screen.pads)
            expect(!screen.pads[name].held, `a press on ${name} has not ended`)
    }

    Component.onCompleted: screen.heard.connect(hear)
}
