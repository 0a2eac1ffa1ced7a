import QtQuick
import QtTest
import TouchStage.Test

// A test case whose functions each write the small scene that they need. Any warning fails them.
TestCase {
    id: testCase

    readonly property StageTester tester: StageTester {}

    width: 800
    height: 600
    visible: true
    when: windowShown

    function init() {
        failOnWarning(/.*/)
    }

    function cleanup() {
        tester.systemCancel()
    }

    // Returns an 800 x 600 Stage with this content. Each id is a property of it, but for those that
    // begin with an underscore. Handlers call note(), and heard() returns the notes since its last call.
    function scene(content) {
        const ids = (content.match(/\bid: [a-z]\w*/g) || []).map(id => id.slice(4))
        const stage = createTemporaryQmlObject(`
            import QtQuick
            import QtQuick.Controls
            import QtQuick.Layouts
            import TouchStage
            Stage {
                id: stage
                width: 800; height: 600
                property var notes: []
                function note(text) { notes.push(text) }
                function heard() { return notes.splice(0).join(", ") }
                ${ids.map(id => `readonly property alias ${id}: ${id}`).join("; ")}
                ${content}
            }`, testCase)
        settle()
        return stage
    }

    // Lets a frame pass, and with it Promises, deferred deletions and layouts.
    function settle() {
        wait(0)
        grabImage(testCase)
        wait(0)
    }

    // Notes each step of a dialog's life.
    function follow(stage, dialog) {
        dialog.aboutToShow.connect(() => stage.note("aboutToShow"))
        dialog.openedChanged.connect(() => dialog.opened && stage.note("opened"))
        for (const name of ["closing", "accepted", "rejected", "closed"])
            dialog[name].connect(() => stage.note(name))
    }

    // Returns an object that gets a `result` when the Promise resolves.
    function ask(dialog) {
        const answer = {}
        dialog.ask().then(result => answer.result = result)
        return answer
    }

    // "x,y widthxheight" in the coordinates of another item.
    function rectOf(item, within) {
        const rect = item.mapToItem(within, 0, 0, item.width, item.height)
        return `${Math.round(rect.x)},${Math.round(rect.y)} ${Math.round(rect.width)}x${Math.round(rect.height)}`
    }

    // The first item inside that shows this text.
    function labelled(item, text) {
        if (item.text === text)
            return item
        return Array.from(item.children).map(child => labelled(child, text)).find(Boolean)
    }

    function drag(item, x, y, dx, dy) {
        const from = item.mapToItem(testCase, x, y)
        const finger = tester.press(item, x, y)
        finger.slideTo(testCase, from.x + dx, from.y + dy)
        finger.release()
    }
}
