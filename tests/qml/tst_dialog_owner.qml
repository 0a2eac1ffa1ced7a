import QtQuick
import TouchStage
import "support"

// Dialogs that come and go with the scene around them.
SceneCase {
    name: "DialogOwner"

    function test_opensAsItsPageIsMade_data() {
        const hosts = {
            "StackView": [`StackView { id: host; anchors.fill: parent; initialItem: Item {} }`, s => s.host.push(s.maker)],
            "Loader": [`Loader { id: host }`, s => s.host.sourceComponent = s.maker],
            "slow Loader": [`Loader { id: host; asynchronous: true }`, s => s.host.sourceComponent = s.maker],
            "Repeater": [`Repeater { id: host; model: 0; delegate: maker }`, s => s.host.model = 1],
            "ListView": [`ListView { id: host; anchors.fill: parent; model: 0; delegate: maker }`, s => s.host.model = 1],
            "createObject": [``, s => s.maker.createObject(s)],
        }
        const rows = []
        for (const [name, [host, make]] of Object.entries(hosts)) {
            for (const how of ["visible: true", "Component.onCompleted: open()"])
                rows.push({tag: `${name}, ${how}`, host, make, how})
        }
        return rows
    }

    function test_opensAsItsPageIsMade(data) {
        const s = scene(`${data.host} Component { id: maker
            Item { width: 50; height: 50; StageDialog { width: 200; height: 100; onClosed: note("closed"); ${data.how} } } }`)
        data.make(s)
        tryCompare(s, "modalDepth", 1)
        settle()
        compare([s.heard(), rectOf(s.topModal, s), s.topModal.activeFocus], ["", "300,250 200x100", true])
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

    function test_warnsOutsideAStage() {
        const s = scene(`Component { id: maker; StageDialog {} }`)
        ignoreWarning(/cannot open: it is not inside a Stage/)
        tryCompare(ask(createTemporaryObject(s.maker, null)), "result", StageDialog.Rejected)
    }
}
