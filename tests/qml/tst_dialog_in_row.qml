import QtQuick
import "support"

// A dialog or a popup that belongs to a delegate never answers for another row.
SceneCase {
    name: "DialogInRow"

    readonly property string dialog: `StageDialog { onAccepted: note("accepted " + _row.name); onRejected: note("rejected") }`
    readonly property string popup: `Dialog { onAccepted: note("accepted " + _row.name) }`

    // Each has the row's `ask()` return what it has opened.
    readonly property var askers: [
        {tag: "dialog", qml: `property QtObject it: ${dialog}\n function ask() { it.open(); return it }`},
        {tag: "modal window", qml: `StageWindow { id: _it; modal: true; visible: false
                                   function accept() { if (visible) note("accepted " + _row.name); visible = false } }
                               function ask() { _it.visible = true; return _it }`},
        {tag: "waiting", qml: `Item { id: _page; visible: false; ${dialog} } function ask() { _page.children[0].open(); return _page.children[0] }
                               function reveal() { _page.visible = true }`},
        {tag: "Loader", qml: `Loader { id: _loader; active: false; sourceComponent: ${dialog} }
                              function ask() { _loader.active = true; _loader.item.open(); return _loader.item }`},
        {tag: "created", qml: `Component { id: _maker; ${dialog} } function ask() { const it = _maker.createObject(stage); it.open(); return it }`},
        {tag: "popup", isStock: true, qml: `property QtObject it: ${popup}\n function ask() { it.open(); return it }`},
        {tag: "created popup", isStock: true,
         qml: `Component { id: _maker; ${popup} } function ask() { const it = _maker.createObject(stage); it.open(); return it }`}]

    function rowsIn(view, inside) {
        const s = scene(`
            ListModel { id: rows; Component.onCompleted: { for (let i = 0; i < 60; ++i) append({x: 0, y: 100 * i, width: 80, height: 80, name: "r" + i}) } }
            ${view}; id: view; width: 100; height: 300; model: rows
                delegate: Actor { id: _row; required property string name; implicitWidth: 100; implicitHeight: 100; ${inside} }
            }`)
        settle()
        return s
    }

    function scrollTo(view, y) {
        for (const step of [y - 300, y]) {
            view.contentY === undefined ? view.y = -step : view.contentY = step
            settle()
        }
    }

    function test_aDelegateKeepsItsRow_data() {
        const rows = askers.map(asker => ({tag: "ActorView " + asker.tag, view: "ActorView { z: 0", asker}))
        for (const view of ["ListView { reuseItems: true", "ListView { reuseItems: false", "GridView { reuseItems: true"])
            rows.push(...askers.filter(asker => !asker.isStock).map(asker => ({tag: view + " " + asker.tag, view, asker})))
        return rows
    }

    function test_aDelegateKeepsItsRow(data) {
        const s = rowsIn(data.view, data.asker.qml)
        const row = s.view.itemAtIndex(1)
        const asked = row.ask()
        scrollTo(s.view, 3000)
        row.reveal?.()
        asked.accept()
        compare(s.heard(), "accepted r1")
        tryVerify(() => s.view.indicesIn ? !s.view.itemAtIndex(1) : !row.name)
    }

    // A platform's dialog is neither an item nor a window.
    function test_aPlainDelegateKeepsItsRowForWhatItIsGivenLater_data() {
        return [{tag: "window", qml: "Window { flags: Qt.ToolTip }"},
                {tag: "native dialog", qml: "QtObject { property bool visible; function show() { visible = true } function close() { visible = false } }"}]
    }
    function test_aPlainDelegateKeepsItsRowForWhatItIsGivenLater(data) {
        const s = rowsIn("ActorView { z: 0", "readonly property Item inner: Item {}")
        scrollTo(s.view, 3000)
        scrollTo(s.view, 0)
        const row = s.view.itemAtIndex(1)
        const opened = Qt.createQmlObject("import QtQuick; " + data.qml, row.inner)
        opened.show()
        scrollTo(s.view, 3000)
        compare(s.view.itemAtIndex(1), row)
        opened.close()
        tryVerify(() => !s.view.itemAtIndex(1))
    }

    function test_aDialogClosesAsItsRowIsRemoved_data() {
        return [{tag: "transition", view: "ListView { remove: Transition { PauseAnimation { duration: 60000 } }\nz: 0", inside: ""},
                {tag: "delayRemove", view: "ListView { z: 0", inside: "ListView.delayRemove: true\n"}]
    }

    function test_aDialogClosesAsItsRowIsRemoved(data) {
        const s = rowsIn(data.view, data.inside + askers[0].qml)
        const asked = s.view.itemAtIndex(1).ask()
        s.rows.remove(0)
        settle()
        verify(asked.visible)
        s.rows.remove(0)
        settle()
        compare([asked.visible, s.heard()], [false, "rejected"])
    }

    function test_aModalWindowIsHiddenAsItsRowIsRemoved_data() {
        return ["ActorView { z: 0", "ListView { reuseItems: true"].map(tag => ({tag}))
    }

    function test_aModalWindowIsHiddenAsItsRowIsRemoved(data) {
        const s = rowsIn(data.tag, askers[1].qml)
        s.view.itemAtIndex(1).ask()
        compare(s.modalDepth, 1)
        s.rows.remove(1)
        settle()
        compare(s.modalDepth, 0)
    }

    function test_aModalWindowKeepsItsRowWhileItsPageIsHidden_data() {
        return test_aModalWindowIsHiddenAsItsRowIsRemoved_data()
    }

    function test_aModalWindowKeepsItsRowWhileItsPageIsHidden(data) {
        const s = rowsIn(data.tag, askers[1].qml)
        const asked = s.view.itemAtIndex(1).ask()
        s.view.visible = false
        scrollTo(s.view, 3000)
        s.view.visible = true
        compare(s.modalDepth, 1)
        s.view.visible = false
        s.rows.remove(1)
        settle()
        s.view.visible = true
        compare(s.modalDepth, 0)
    }

    function test_aQuestionDoesNotPassToTheNextRow_data() {
        const rows = []
        for (const view of ["ActorView { z: 0", "ListView { reuseItems: true"]) {
            for (const qml of ["StageWindow { modal: true; visible: _row.asking }", "StageDialog { visible: _row.asking }",
                               "Loader { active: _row.asking; sourceComponent: StageWindow { modal: true } }"])
                rows.push({tag: view + " " + qml, view, qml})
        }
        return rows
    }

    function test_aQuestionDoesNotPassToTheNextRow(data) {
        const s = rowsIn(data.view, "property bool asking\n" + data.qml)
        s.view.itemAtIndex(1).asking = true
        settle()
        compare(s.modalDepth, 1)
        s.rows.remove(1)
        settle()
        scrollTo(s.view, 900)
        compare(s.modalDepth, 0)
    }

    function test_aDialogThatOpensAsItsDelegateIsReusedStaysOpen() {
        const s = rowsIn("ListView { reuseItems: true", `StageDialog { visible: _row.name === "r30"; title: _row.name; onClosed: note("closed") }`)
        for (let y = 300; y <= 3000; y += 300)
            scrollTo(s.view, y)
        compare([s.topModal?.title, s.heard()], ["r30", ""])
    }

    function test_aReusedDelegateMayAskForItsNewRow() {
        const s = rowsIn("ListView { reuseItems: true", `
            ListView.onReused: _it.visible = Qt.binding(() => _row.name.startsWith("alarm"))
            StageDialog { id: _it; visible: _row.name.startsWith("alarm"); title: _row.name }`)
        s.rows.setProperty(1, "name", "alarm")
        for (const name of ["alarm 1", "alarm 2", "alarm 3"]) {
            s.rows.remove(1)
            settle()
            compare(s.modalDepth, 0)
            s.rows.insert(1, {x: 0, y: 100, width: 80, height: 80, name})
            tryVerify(() => s.modalDepth === 1 && s.topModal.title === name)
        }
    }

    function test_aSharedDialogKeepsTheRowOfItsLatestOwner() {
        const s = scene(`ListModel { id: rows; Component.onCompleted: { for (let i = 0; i < 60; ++i) append({name: "r" + i}) } }
            ListView { id: view; width: 100; height: 300; model: rows; reuseItems: true
                delegate: Item { required property string name; height: 100 } }
            StageDialog { id: dialog; onAboutToShow: owner = view.itemAtIndex(0); onAccepted: note(owner.name) }`)
        s.dialog.open()
        s.dialog.owner = s.view.itemAtIndex(2)
        s.rows.remove(0)
        scrollTo(s.view, 3000)
        s.dialog.accept()
        compare(s.heard(), "r2")
    }

    function test_aDialogClosesAsADelegateModelDropsItsRow() {
        const s = scene(`ListView { id: view; width: 100; height: 300
            model: DelegateModel { model: 3; delegate: Item { id: _row; property string name; height: 50; ${askers[0].qml} } } }`)
        const asked = s.view.itemAtIndex(1).ask()
        s.view.model.items.remove(1)
        settle()
        compare(s.heard(), "rejected")
    }

    function test_aClosingDialogAndItsPromiseStillHaveTheRow_data() {
        return [{tag: "ActorView", view: "ActorView { z: 0"}, {tag: "ListView", view: "ListView { reuseItems: true"}]
    }

    function test_aClosingDialogAndItsPromiseStillHaveTheRow(data) {
        const s = rowsIn(data.view, `readonly property alias exit: _exit
            StageDialog { id: _dialog; exit: PauseAnimation { id: _exit; duration: 60000 } }
            function ask() { _dialog.ask().then(() => note(_row.name)); _dialog.accept() }`)
        const row = s.view.itemAtIndex(1)
        row.ask()
        scrollTo(s.view, 3000)
        row.exit.complete()
        tryCompare(s, "notes", ["r1"])
    }

    function test_itClosesWithItsRow_data() {
        const rows = []
        for (const each of test_aDelegateKeepsItsRow_data().filter(each => !/GridView|false/.test(each.tag))) {
            rows.push(Object.assign({}, each, {tag: each.tag + ", removed", act: s => s.rows.remove(1)}))
            rows.push(Object.assign({}, each, {tag: each.tag + ", replaced", act: s => { s.view.model = null; s.view.model = s.rows }}))
        }
        return rows
    }

    function test_itClosesWithItsRow(data) {
        const s = rowsIn(data.view, data.asker.qml)
        const asked = s.view.itemAtIndex(1).ask()
        data.act(s)
        scrollTo(s.view, 600)
        for (let i = 0; i < s.rows.count; ++i)
            s.view.itemAtIndex(i)?.reveal?.()
        tryVerify(() => !asked.visible)
        compare(s.modalDepth, 0)
        verify(!s.heard().includes("accepted"))
    }

    function test_itClosesWhenItsRowIsPooled_data() {
        return [].concat(...["ListView", "GridView"].map(view => [
            {tag: view + ", cleared", view, act: rows => rows.clear()}, {tag: view + ", removed", view, act: rows => rows.remove(1)}]))
    }

    function test_itClosesWhenItsRowIsPooled(data) {
        const s = rowsIn(data.view + " { reuseItems: true", askers[0].qml + `\n ClickListener { onClicked: note(_row.name) }`)
        const asked = s.view.itemAtIndex(1).ask()
        data.act(s.rows)
        tryCompare(s, "modalDepth", 0)
        compare([s.heard(), asked.visible], ["rejected", false])
        s.rows.clear()
        settle()
        tester.wait(1000)
        tester.tap(s, 50, 150)
        compare(s.heard(), "")
        for (const name of ["a", "b", "c"])
            s.rows.append({name})
        settle()
        for (const y of [50, 150, 250])
            tester.tap(s, 50, y)
        compare(s.heard(), "a, b, c")
    }

    function test_itClosesWhenATableViewTakesItsCell() {
        const s = rowsIn("TableView { reuseItems: true", askers[0].qml)
        const asked = Array.from(s.view.contentItem.children).find(cell => cell.name === "r1").ask()
        scrollTo(s.view, 600)
        compare([s.heard(), asked.visible], ["rejected", false])
    }

    function test_itOutlastsAChangeOfTheViewsDelegate() {
        const s = rowsIn("ActorView { property Component other: Actor { objectName: 'other' }", askers[0].qml)
        const asked = s.view.itemAtIndex(1).ask()
        s.view.delegate = s.view.other
        settle()
        asked.accept()
        compare(s.heard(), "accepted r1")
        tryVerify(() => s.view.itemAtIndex(1).objectName === "other")
    }

    function test_aJumpToAReusedDelegateOpensItsDialogOnce() {
        const s = rowsIn("ListView { reuseItems: true", `StageDialog { visible: _row.name === "r30"; onOpened: note("opened"); onClosed: note("closed") }`)
        s.view.cacheBuffer = 0
        for (let y = 100; y <= 2000; y += 100)
            scrollTo(s.view, y)
        s.view.positionViewAtIndex(30, ListView.Center)
        settle()
        compare(s.heard(), "opened")
    }

    function test_aDialogThatARemovedRowOpensDoesNotAppearForAnother_data() {
        return [{tag: "ActorView", view: "ActorView {", type: "StageDialog"}, {tag: "ActorView, Dialog", view: "ActorView {", type: "Dialog"},
                {tag: "ListView", view: "ListView { reuseItems: true;", type: "StageDialog"}]
    }

    function test_aDialogThatARemovedRowOpensDoesNotAppearForAnother(data) {
        const s = scene(`ListModel { id: rows; ListElement { x: 0; y: 0; width: 50; height: 50 } }
            ${data.view} id: view; anchors.fill: parent; model: rows
                delegate: Actor { implicitHeight: 50; property alias question: _question; ${data.type} { id: _question } } }`)
        const removed = s.view.itemAtIndex(0)
        s.rows.remove(0)
        settle()
        removed.question.open()
        s.rows.append({x: 0, y: 0, width: 50, height: 50})
        s.view.forceLayout?.()
        settle()
        tryVerify(() => s.view.itemAtIndex(0))
        verify(!s.view.itemAtIndex(0).question.visible)
    }

    function test_theFocusDoesNotReturnToADelegateThatHasLostItsRow() {
        const s = scene(`ListModel { id: rows; ListElement { x: 0; y: 0; width: 50; height: 50 } } StageDialog { id: dialog }
            FocusScope { id: page; anchors.fill: parent; ActorView { id: view; anchors.fill: parent; model: rows; delegate: Actor {} } }`)
        s.view.itemAtIndex(0).forceActiveFocus()
        s.dialog.open()
        s.rows.clear()
        settle()
        s.rows.append({x: 0, y: 0, width: 50, height: 50})
        settle()
        s.dialog.close()
        compare([s.view.itemAtIndex(0).activeFocus, s.page.activeFocus], [false, true])
    }
}
