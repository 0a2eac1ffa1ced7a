import QtQuick
import TouchStage
import "support"

// Three dialogs under random calls, many of them made from the dialogs' own handlers.
SceneCase {
    name: "DialogRandom"

    property int seed
    property int stepsLeft
    property var steps
    property var answers

    function roll(sides) {
        seed = seed * 16807 % 2147483647
        return (seed >> 8) % sides
    }

    function randomDialog(index) {
        const fade = to => roll(2) ? `NumberAnimation { property: "opacity"; to: ${to}; duration: 10 }` : "null"
        return `Item { id: page${index}
            ${roll(3) ? "StageDialog" : "StageMessageBox"} { id: dialog${index}
                modal: ${roll(5) > 0}; priority: ${roll(3)}
                closePolicy: StageDialog.CloseOnEscape | StageDialog.CloseOnTapOutside
                enter: ${fade(1)}
                exit: ${fade(0)} } }\n`
    }

    function call(s) {
        if (stepsLeft-- <= 0)
            return
        const index = roll(3)
        const dialog = s["dialog" + index]
        const calls = {
            open: () => dialog.open(),
            ask: () => answers.push(ask(dialog)),
            close: () => dialog.close(),
            accept: () => dialog.accept(),
            visible: () => dialog.visible = !dialog.visible,
            page: () => s["page" + index].visible = roll(3) > 0,
            priority: () => dialog.priority = roll(3),
            modal: () => dialog.modal = roll(4) > 0,
        }
        const name = Object.keys(calls)[roll(8)]
        steps.push(name + index)
        calls[name]()
    }

    // Returns an object whose text gets S for each opening, R for each result and C for each close.
    function meddleWith(s, dialog) {
        const life = {text: ""}
        for (const [name, letter] of [["aboutToShow", "S"], ["accepted", "R"], ["rejected", "R"], ["closed", "C"]])
            dialog[name].connect(() => life.text += letter)
        for (const name of ["aboutToShow", "openedChanged", "visibleChanged", "closing", "accepted", "rejected", "closed"])
            dialog[name].connect(() => roll(5) || (steps.push("in " + name), call(s)))
        dialog.closing.connect(request => request.accepted = stepsLeft <= 0 || roll(6) > 0)
        return life
    }

    function test_everyOpeningEndsOnce_data() {
        return Array.from({length: 40}, (_, index) => ({tag: "seed " + (index + 1), seed: 7919 * (index + 1)}))
    }

    function test_everyOpeningEndsOnce(data) {
        seed = data.seed
        stepsLeft = 100
        steps = []
        answers = []
        const s = scene(`Button { id: button; onClicked: note("clicked") } ${[0, 1, 2].map(randomDialog).join("")}`)
        const dialogs = [s.dialog0, s.dialog1, s.dialog2]
        const lives = dialogs.map(dialog => meddleWith(s, dialog))
        const inputs = [() => keyClick(Qt.Key_Escape), () => tester.tap(s, 790, 5), () => wait(10)]
        while (stepsLeft > 0) {
            steps.push("|")
            roll(5) ? call(s) : inputs[roll(3)]()
            const story = steps.slice(-20).join(" ")
            dialogs.forEach((dialog, i) => compare(dialog.visible, /[SR]$/.test(lives[i].text), `dialog${i} after ${story}`))
            compare(s.modalDepth, dialogs.filter(dialog => dialog.visible && dialog.modal).length, story)
        }

        dialogs.forEach(dialog => dialog.close())
        tryVerify(() => dialogs.every(dialog => !dialog.visible) && answers.every(answer => "result" in answer))
        lives.forEach(life => verify(/^(SRC)*$/.test(life.text), life.text))
        dialogs.forEach(dialog => compare([dialog.activeFocus, dialog.opacity], [false, 1], steps.slice(-20).join(" ")))
        tester.tap(s.button)
        compare(s.heard(), "clicked")
    }
}
