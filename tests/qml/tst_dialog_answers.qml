import QtQuick
import TouchStage
import "support"

// A dialog gives no answer that nobody gave.
SceneCase {
    name: "DialogAnswers"

    function test_oneAnswerIsForTheLatestQuestion_data() {
        return [{tag: "showing", visible: true}, {tag: "waiting", visible: false}]
    }

    function test_oneAnswerIsForTheLatestQuestion(data) {
        const s = scene(`Item { id: page; visible: ${data.visible}; StageMessageBox { id: box; onClosed: note("closed") } }`)
        const answers = [ask(s.box), ask(s.box), ask(s.box)]
        s.page.visible = true
        settle()
        compare(answers.map(answer => answer.result), [0, 0, undefined])
        keyClick(Qt.Key_Return)
        settle()
        compare([answers.map(answer => answer.result), s.heard()], [[0, 0, 1], "closed"])
    }

    function test_aFingerOnYesDoesNotAnswerTheNextQuestion() {
        const s = scene(`StageMessageBox { id: box; buttons: ["No", "Yes"] }`)
        ask(s.box)
        keyClick(Qt.Key_Tab)
        const finger = tester.press(labelled(s.box, "Yes"))
        const second = ask(s.box)
        finger.release()
        verify(s.box.opened)
        keyClick(Qt.Key_Return)
        tryCompare(second, "result", StageDialog.Rejected)
    }

    function test_aQuestionFromClosingIsNotAnsweredByThatClose_data() {
        return [{tag: "closes", closes: true}, {tag: "vetoed", closes: false}]
    }

    function test_aQuestionFromClosingIsNotAnsweredByThatClose(data) {
        const s = scene(`StageDialog { id: dialog }`)
        const first = ask(s.dialog)
        let second
        s.dialog.closing.connect(request => {
            request.accepted = data.closes || second !== undefined
            second = second ?? ask(s.dialog)
        })
        s.dialog.accept()
        settle()
        compare([first.result, second.result, s.dialog.opened], [data.closes ? 1 : 0, undefined, true])
        s.dialog.done(7)
        tryCompare(second, "result", 7)
    }

    function test_theKeyThatOpensAModelessOneDoesNotCloseIt_data() {
        const openers = {
            "before": `InputProcessor { onKeyDown: box.open() }`,
            "after": `InputProcessor { order: InputProcessor.AfterStage; onKeyDown: box.open() }`,
            "Keys": `Keys.onPressed: box.open()`,
        }
        const rows = []
        for (const [name, opener] of Object.entries(openers)) {
            for (const key of ["Escape", "Return", "Space"])
                rows.push({tag: `${name}, ${key}`, opener, key: Qt["Key_" + key]})
        }
        return rows
    }

    function test_theKeyThatOpensAModelessOneDoesNotCloseIt(data) {
        const s = scene(`${data.opener}
            StageDialog { id: box; modal: false; onClosed: note("closed"); Button { focus: true; onClicked: box.accept() }
                Keys.onReturnPressed: accept() }`)
        s.forceActiveFocus()
        const send = (down, repeat) => qpa.key(s.Window.window, down, data.key, 0, "", repeat)
        send(true, false)
        for (const down of [false, true, false, true])
            send(down, true)
        send(false, false)
        compare([s.box.opened, s.heard()], [true, ""])
        keyClick(data.key)
        compare(s.heard(), "closed")
    }

    function test_refusesABadValue_data() {
        return [{tag: "closePolicy", set: dialog => dialog.closePolicy = 99}, {tag: "owner", set: dialog => dialog.owner = dialog}]
    }

    function test_refusesABadValue(data) {
        const s = scene(`StageDialog { id: dialog }`)
        const before = s.dialog[data.tag]
        ignoreWarning(new RegExp(`:\\d+:\\d+: QML StageDialog: ${data.tag} `))
        data.set(s.dialog)
        verify(s.dialog[data.tag] === before)
    }
}
