import QtQuick
import TouchStage
import "support"

SceneCase {
    name: "DialogLife"

    function test_isHiddenUntilOpened() {
        const s = scene(`StageDialog { id: dialog }`)
        verify(!s.dialog.visible && !s.dialog.opened && s.dialog.modal && !s.dialog.movable)
        compare([s.modalDepth, s.topModal], [0, null])
        s.dialog.open()
        verify(s.dialog.visible && s.dialog.opened && s.topModal === s.dialog)
        compare(s.modalDepth, 1)
    }

    function test_signalsComeInOrder() {
        const s = scene(`StageDialog { id: dialog
            onAboutToShow: note("aboutToShow"); onOpened: note("opened")
            onClosing: request => note("closing " + request.result + " " + request.reason)
            onAccepted: note("accepted"); onClosed: note("closed") }`)
        s.dialog.ask().then(() => s.note("promise"))
        s.dialog.accept()
        settle()
        compare(s.heard(), "aboutToShow, opened, closing 1 0, accepted, closed, promise")
    }

    function test_results_data() {
        return [
            {tag: "accept", end: d => d.accept(), result: 1, signal: "accepted"},
            {tag: "reject", end: d => d.reject(), result: 0, signal: "rejected"},
            {tag: "close", end: d => d.close(), result: 0, signal: "rejected"},
            {tag: "done(0)", end: d => d.done(0), result: 0, signal: "rejected"},
            {tag: "done(false)", end: d => d.done(false), result: 0, signal: "rejected"},
            {tag: "done(null)", end: d => d.done(null), result: 0, signal: "rejected"},
            {tag: "done(undefined)", end: d => d.done(undefined), result: 0, signal: "rejected"},
            {tag: "done()", end: d => d.done(), result: 0, signal: "rejected"},
            {tag: "done(true)", end: d => d.done(true), result: true, signal: "accepted"},
            {tag: "empty text", end: d => d.done(""), result: "", signal: "accepted"},
            {tag: "text", end: d => d.done("later"), result: "later", signal: "accepted"},
            {tag: "object", end: d => d.done({speed: 3}), result: {speed: 3}, signal: "accepted"},
            {tag: "hidden", end: d => d.visible = false, result: 0, signal: "rejected"},
        ]
    }

    function test_results(data) {
        const s = scene(`StageDialog { id: dialog }`)
        const answer = ask(s.dialog)
        follow(s, s.dialog)
        data.end(s.dialog)
        s.dialog.done("too late")
        settle()
        compare(s.heard(), `closing, ${data.signal}, closed`)
        compare([answer.result, s.dialog.result], [data.result, data.result])
        compare([s.dialog.closeReason, s.modalDepth], [StageDialog.ClosedByCall, 0])
    }

    function test_closingCanBeVetoed() {
        const s = scene(`StageDialog { id: dialog; onClosing: request => request.accepted = request.result === 7 }`)
        const answer = ask(s.dialog)
        s.dialog.accept()
        keyClick(Qt.Key_Escape)
        settle()
        verify(s.dialog.opened && answer.result === undefined)
        s.dialog.done(7)
        tryCompare(answer, "result", 7)
    }

    function test_closePolicy_data() {
        const rows = []
        for (const modal of [true, false]) {
            rows.push({tag: `default, modal ${modal}`, modal, policy: "", byKey: true, byTap: false})
            for (const [policy, byKey, byTap] of [["NoAutoClose", false, false], ["CloseOnTapOutside", false, true],
                                                  ["CloseOnEscape | StageDialog.CloseOnTapOutside", true, true]])
                rows.push({tag: `${policy}, modal ${modal}`, modal, policy: "closePolicy: StageDialog." + policy, byKey, byTap})
        }
        return rows
    }

    function test_closePolicy(data) {
        const s = scene(`StageDialog { id: dialog; width: 200; height: 200; modal: ${data.modal}; ${data.policy} }`)
        for (const key of [Qt.Key_Escape, Qt.Key_Back]) {
            s.dialog.open()
            keyClick(Qt.Key_Return)
            tester.tap(s.dialog)
            verify(s.dialog.opened)
            keyClick(key)
            compare(s.dialog.opened, !data.byKey)
            compare(s.dialog.closeReason, data.byKey ? StageDialog.ClosedByEscape : StageDialog.ClosedByCall)
        }
        s.dialog.open()
        drag(s, 10, 10, 390, 290)
        drag(s, 400, 300, -390, -290)
        const finger = tester.press(s, 10, 10)
        verify(s.dialog.opened)
        finger.release()
        compare(s.dialog.opened, !data.byTap)
        compare(s.dialog.closeReason === StageDialog.ClosedByTapOutside, data.byTap)
    }

    function test_closesFromItsOwnHandlers_data() {
        return [{tag: "onAboutToShow", heard: "closing, rejected, closed, aboutToShow"},
                {tag: "onOpened", heard: "aboutToShow, opened, closing, rejected, closed"}]
    }

    function test_closesFromItsOwnHandlers(data) {
        const s = scene(`StageDialog { id: dialog; ${data.tag}: close() }`)
        follow(s, s.dialog)
        const answer = ask(s.dialog)
        tryCompare(answer, "result", StageDialog.Rejected)
        compare(s.heard(), data.heard)
        verify(!s.dialog.visible && !s.dialog.opened && s.modalDepth === 0)
    }

    function test_reopensFromItsOwnHandlers_data() {
        return [{tag: "onAccepted"}, {tag: "onClosed"}]
    }

    function test_reopensFromItsOwnHandlers(data) {
        const s = scene(`StageDialog { id: dialog; ${data.tag}: if (result === 1) open() }`)
        const answer = ask(s.dialog)
        s.dialog.accept()
        tryCompare(answer, "result", StageDialog.Accepted)
        verify(s.dialog.opened && s.dialog.visible && s.modalDepth === 1)
    }

    function test_shownAgainWhileClosingAndThenClosed() {
        const s = scene(`StageDialog { id: dialog; onAccepted: visible = true; onClosed: close() }`)
        s.dialog.open()
        s.dialog.accept()
        compare([s.dialog.visible, s.modalDepth], [false, 0])
    }

    function test_opensTheNextFromAccepted() {
        const s = scene(`TextField { id: field; focus: true }
            StageDialog { id: first; onAccepted: second.open() }
            StageDialog { id: second }`)
        s.field.forceActiveFocus()
        s.first.open()
        s.first.accept()
        verify(s.topModal === s.second && s.modalDepth === 1 && s.second.activeFocus)
        s.second.close()
        verify(s.field.activeFocus)
    }

    function test_closingTheMiddleOfAStack() {
        const s = scene(`StageDialog { id: a; Button { id: button; onClicked: note("a") } }
            StageDialog { id: b } StageDialog { id: c }`)
        for (const dialog of [s.a, s.b, s.c])
            dialog.open()
        s.b.close()
        tester.tap(s.button)
        verify(s.topModal === s.c && s.modalDepth === 2 && s.c.activeFocus)
        keyClick(Qt.Key_Escape)
        verify(s.topModal === s.a && s.a.activeFocus)
        tester.tap(s.button)
        compare(s.heard(), "a")
    }

    function test_waitsBeneathAMoreUrgentOne() {
        const s = scene(`StageDialog { id: alarm; priority: -1 }
            StageDialog { id: question; Button { id: button; onClicked: note("clicked") } }`)
        s.alarm.open()
        s.question.open()
        tester.tap(s.button)
        verify(s.topModal === s.alarm && s.alarm.activeFocus && s.heard() === "")
        s.question.priority = -2
        tester.tap(s.button)
        verify(s.topModal === s.question && s.question.activeFocus && s.heard() === "clicked")
    }

    function test_footerIsWired() {
        const s = scene(`StageDialog { id: dialog
            footer: DialogButtonBox { standardButtons: DialogButtonBox.Ok | DialogButtonBox.Cancel } }
            Item { id: plain; signal accepted; signal rejected }`)
        const box = s.dialog.footer
        for (const [label, result] of [["OK", 1], ["Cancel", 0]]) {
            const answer = ask(s.dialog)
            tester.tap(labelled(box, label))
            tryCompare(answer, "result", result)
        }
        s.dialog.footer = s.plain
        s.dialog.open()
        box.accepted()
        verify(s.dialog.opened)
        s.plain.accepted()
        verify(!s.dialog.opened)
    }

    function test_guardTimeDropsPresses() {
        const s = scene(`Button { id: behind; onClicked: note("behind") }
            StageDialog { id: dialog; guardTime: 500; Button { id: inside; onClicked: note("inside") } }`)
        for (const [change, button, name] of [["open", s.inside, "inside"], ["close", s.behind, "behind"]]) {
            s.dialog[change]()
            tester.tap(button)
            compare(s.heard(), "")
            wait(550)
            tester.tap(button)
            compare(s.heard(), name)
        }
    }

    function test_dimsWhatIsBeneath() {
        const s = scene(`Rectangle { anchors.fill: parent } StageDialog { id: dialog; dimColor: "red" }`)
        s.dialog.open()
        compare(grabImage(s).pixel(5, 5), Qt.color("red"))
        s.dialog.dimColor = "transparent"
        compare(grabImage(s).pixel(5, 5), Qt.color("white"))
    }

    function test_takesItsColoursFromItsPage_data() {
        return [{tag: "Stage", item: s => s}, {tag: "page", item: s => s.page}]
    }

    function test_takesItsColoursFromItsPage(data) {
        const s = scene(`Page { id: page; StageDialog { id: dialog; width: 200; height: 200 } }`)
        for (const colour of ["#202020", "#f0e0d0"]) {
            data.item(s).palette.window = colour
            s.dialog.open()
            compare(grabImage(s).pixel(400, 300), Qt.color(colour))
            s.dialog.close()
        }
    }

    function test_asksBeforeClosing() {
        const s = scene(`StageDialog { id: dialog; visible: true; StageMessageBox { id: sure }
            onClosing: request => { request.accepted = request.result === 7; if (!request.accepted) sure.ask().then(() => done(7)) } }`)
        keyClick(Qt.Key_Escape)
        compare(s.modalDepth, 2)
        keyClick(Qt.Key_Return)
        tryCompare(s, "modalDepth", 0)
        compare(s.dialog.result, 7)
    }

    function test_oneTapOutsideClosesOneDialog() {
        const s = scene(`StageDialog { visible: true; closePolicy: StageDialog.CloseOnTapOutside }`.repeat(2))
        const fingers = [tester.press(s, 5, 5), tester.press(s, 700, 5)]
        fingers.forEach(finger => finger.release())
        compare(s.modalDepth, 1)
    }

    function test_thePressThatOpensItIsNoTapOutside() {
        const s = scene(`Actor { anchors.fill: parent; InputListener { onTouchDown: dialog.open() } }
            StageDialog { id: dialog; closePolicy: StageDialog.CloseOnTapOutside }`)
        tester.tap(s, 5, 5)
        verify(s.dialog.opened)
    }

    function test_notModalBlocksNothing() {
        const s = scene(`TextField { id: field } Button { id: button; y: 50; focusPolicy: Qt.NoFocus; onClicked: note("clicked") }
            StageDialog { id: dialog; modal: false; width: 200; height: 100 }`)
        s.field.forceActiveFocus()
        s.dialog.open()
        tester.tap(s.button)
        compare([s.heard(), s.modalDepth, s.dialog.activeFocus], ["clicked", 0, true])
        compare(rectOf(s.dialog, s), "300,250 200x100")
        s.dialog.close()
        verify(s.field.activeFocus)
    }

    function test_dropsTheSecondTapHoweverItWasOpened_data() {
        return [
            {tag: "later", opener: `MouseArea { id: opener; anchors.fill: parent; onClicked: Qt.callLater(dialog.open) }`},
            {tag: "not modal", opener: `MouseArea { id: opener; anchors.fill: parent; onClicked: { dialog.modal = false; dialog.open() } }`},
            {tag: "from a menu", opener: `Menu { x: 300; y: 280; exit: null; Component.onCompleted: open(); MenuItem { id: opener; onTriggered: dialog.open() } }`},
        ]
    }

    function test_dropsTheSecondTapHoweverItWasOpened(data) {
        const s = scene(`${data.opener} StageDialog { id: dialog; width: 400; height: 400; MouseArea { anchors.fill: parent; onPressed: note("pressed") } }`)
        tester.doubleTap(s.opener)
        compare([s.dialog.opened, s.heard()], [true, ""])
        tester.tap(s.dialog)
        compare(s.heard(), "pressed")
    }

    function test_oneThatWaitsDoesNotGuardTheOneAbove() {
        const s = scene(`StageDialog { id: alarm; priority: -1; Button { id: silence; onClicked: note("silenced") } }
            StageDialog { id: question; guardTime: 60000 }`)
        s.alarm.open()
        s.question.open()
        tester.tap(s.silence)
        s.question.close()
        tester.tap(s.silence)
        compare(s.heard(), "silenced, silenced")
    }
}
