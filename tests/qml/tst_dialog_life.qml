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

    function test_onePromiseForEachOpening() {
        const s = scene(`StageDialog { id: dialog }`)
        s.dialog.open()
        const first = s.dialog.ask()
        verify(s.dialog.ask() === first)
        s.dialog.close()
        verify(s.dialog.ask() !== first)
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

    function test_opensBeforeTheSceneIsComplete_data() {
        return [
            {tag: "visible", scene: `StageDialog { id: dialog; width: 200; height: 100; visible: true }`},
            {tag: "in a Column", scene: `Column { Item { width: 9; height: 9 }
                StageDialog { id: dialog; width: 200; height: 100; visible: true } }`},
            {tag: "completed", scene: `StageDialog { id: dialog; width: 200; height: 100; Component.onCompleted: open() }`},
            {tag: "binding", scene: `StageDialog { id: dialog; width: 200; height: 100 }
                Item { property real late: stage.width; onLateChanged: dialog.open() }`},
            {tag: "property", scene: `Item { property StageDialog held: StageDialog { id: dialog; width: 200; height: 100 }
                Component.onCompleted: held.open() }`},
        ]
    }

    function test_opensBeforeTheSceneIsComplete(data) {
        const s = scene(data.scene)
        verify(s.dialog.opened && s.dialog.activeFocus && s.topModal === s.dialog)
        compare(rectOf(s.dialog, s), "300,250 200x100")
    }

    function test_visibleCanBeBound() {
        const s = scene(`property bool alarm; StageDialog { id: dialog; visible: stage.alarm }`)
        for (const alarm of [true, false, true, false]) {
            s.alarm = alarm
            compare([s.dialog.opened, s.dialog.visible, s.modalDepth], [alarm, alarm, alarm ? 1 : 0])
        }
    }

    function test_visibleWaitsForItsPage() {
        const s = scene(`Item { id: page; visible: false; Item {} StageDialog { id: dialog; visible: true } Item { id: last } }`)
        compare(s.modalDepth, 0)
        s.page.visible = true
        verify(s.dialog.opened && s.topModal === s.dialog && s.last.visible)
    }

    function test_visibleMayBeTakenBackAtStartUp() {
        const s = scene(`property bool locked: true; Component.onCompleted: locked = false
            StageDialog { id: dialog; visible: stage.locked }`)
        verify(!s.dialog.visible && s.modalDepth === 0)
    }

    function test_destroyedWhileOpen_data() {
        const dialog = `StageDialog { onClosing: r => r.accepted = false; onClosed: note("closed " + closeReason)
                                      exit: PauseAnimation { duration: 60000 } }`
        const maker = `Item { id: page } Component { id: maker; ${dialog} }`
        return [
            {tag: "made in the Stage", scene: maker, make: s => s.maker.createObject(s), end: (s, d) => d.destroy()},
            {tag: "its parent", scene: maker, make: s => s.maker.createObject(s.page), end: s => s.page.destroy()},
            {tag: "placed later", scene: maker, make: s => s.maker.createObject(null, {parent: s.page}), end: (s, d) => d.destroy()},
            {tag: "declared", scene: `Item { id: page; ${dialog} }`, make: s => s.page.children[0], end: s => s.page.destroy()},
            {tag: "Loader", scene: `Loader { id: loader; sourceComponent: ${dialog} }`,
             make: s => s.loader.item, end: s => s.loader.active = false},
            {tag: "Repeater", scene: `Repeater { id: rows; model: 1; Item { property Item held: _d; ${dialog.replace("{", "{ id: _d;")} } }`,
             make: s => s.rows.itemAt(0).held, end: s => s.rows.model = 0},
        ]
    }

    function test_destroyedWhileOpen(data) {
        const s = scene(`Button { id: button; onClicked: note("clicked") } ${data.scene}`)
        const dialog = data.make(s)
        const answer = ask(dialog)
        compare(s.modalDepth, 1)
        data.end(s, dialog)
        tryCompare(answer, "result", StageDialog.Rejected)
        tester.tap(s.button)
        compare(s.heard(), `closed ${StageDialog.ClosedWithOwner}, clicked`)
    }

    function test_unloadsItself_data() {
        return ["onClosing", "onAccepted", "onClosed"].map(tag => ({tag}))
    }

    function test_unloadsItself(data) {
        const s = scene(`Loader { id: loader; sourceComponent: StageDialog { ${data.tag}: loader.active = false
            Button { text: "OK"; onClicked: accept() } } }`)
        const answer = ask(s.loader.item)
        tester.tap(labelled(s.loader.item, "OK"))
        tryCompare(answer, "result", StageDialog.Accepted)
        compare(s.modalDepth, 0)
    }

    function test_theStageIsDestroyed() {
        const s = scene(`StageDialog { id: a } StageDialog { id: b; owner: null }`)
        const answers = [ask(s.a), ask(s.b)]
        s.destroy()
        tryVerify(() => answers.every(answer => answer.result === StageDialog.Rejected))
    }

    function test_ownerIsWhereItWasDeclared() {
        const s = scene(`StageDialog { id: a; StageDialog { id: b } } Item { id: item; StageDialog { id: c } }
            Page { id: page; StageDialog { id: d } }`)
        s.c.open()
        verify(s.a.owner === s && s.b.owner === s.a && s.c.owner === s.item && s.d.owner === s.page)
    }

    function test_closesWithItsOwner_data() {
        return [
            {tag: "hidden", owner: "", act: s => s.page.visible = false, closes: true},
            {tag: "ancestor hidden", owner: "", act: s => s.book.visible = false, closes: true},
            {tag: "taken out", owner: "", act: s => s.book.parent = null, closes: true},
            {tag: "Stage hidden", owner: "owner: null", act: s => s.visible = false, closes: true},
            {tag: "given, hidden", owner: "owner: other", act: s => s.other.visible = false, closes: true},
            {tag: "given, destroyed", owner: "owner: other", act: s => s.other.destroy(), closes: true},
            {tag: "given, home hidden", owner: "owner: other", act: s => s.page.visible = false, closes: false},
            {tag: "none", owner: "owner: null", act: s => s.page.visible = false, closes: false},
        ]
    }

    function test_closesWithItsOwner(data) {
        const s = scene(`Item { id: other } Item { id: book; Item { id: page
            StageDialog { id: dialog; onClosing: request => request.accepted = false; ${data.owner} } } }`)
        const answer = ask(s.dialog)
        data.act(s)
        settle()
        compare([s.dialog.visible, s.modalDepth], data.closes ? [false, 0] : [true, 1])
        compare(answer.result, data.closes ? StageDialog.Rejected : undefined)
        compare(s.dialog.closeReason === StageDialog.ClosedWithOwner, data.closes)
    }

    function test_doesNotOpenOverAHiddenOwner() {
        const s = scene(`Item { id: page; visible: false; StageDialog { id: dialog } }`)
        tryCompare(ask(s.dialog), "result", StageDialog.Rejected)
        s.page.visible = true
        verify(!s.dialog.visible && s.modalDepth === 0)
    }

    function test_warnsOutsideAStage() {
        const s = scene(`Component { id: maker; StageDialog {} }`)
        ignoreWarning(/cannot open: it is not inside a Stage/)
        tryCompare(ask(createTemporaryObject(s.maker, null)), "result", StageDialog.Rejected)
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
}
