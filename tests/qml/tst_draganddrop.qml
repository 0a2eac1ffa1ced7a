import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

SceneCase {
    id: testCase
    name: "DragAndDrop"

    function source(name, x, extra = "") {
        return `Actor { id: ${name}; x: ${x}; width: 80; height: 80
            DragSource { id: ${name}Source; payload: "${name}"; onFinished: target => note("${name} finished " + (target ? target.objectName : null)); ${extra} } }`
    }

    function zone(name, geometry, extra = "", inside = "") {
        const signals = ["Entered", "Exited", "Dropped"].map(signal => `on${signal}: e => note("${name} ${signal.toLowerCase()} " + e.payload)`)
        return `Actor { id: ${name}; objectName: "${name}"; ${geometry}
            DropListener { id: ${name}Drop; ${signals.join("; ")}; ${extra} } ${inside} }`
    }

    readonly property string onLeft: "x: 100; y: 200; width: 200; height: 200"
    readonly property string onRight: "x: 400; y: 200; width: 200; height: 200"
    readonly property string picture: `proxy: Actor { width: 60; height: 40; opaque: true; Component.onCompleted: stage.shown = this
        Rectangle { anchors.fill: parent; color: "red" } Button { opacity: 0; anchors.fill: parent } DropListener { onEntered: note("picture") } }`

    function table(sourceExtra = "", more = "") {
        return scene(`property Item shown; ${source("card", 0, sourceExtra)} ${zone("a", onLeft)} ${zone("b", onRight)} ${more} StageDialog { id: dialog }`)
    }

    function carry(item, to) {
        const finger = tester.press(item)
        finger.moveTo(item, 40, 60)
        finger.moveTo(to)
        return finger
    }

    function test_eachEnteredIsFollowedByExitedOrDroppedBeforeFinished() {
        const s = table(`onDragStopped: note("stopped")`)
        const finger = carry(s.card, s.a)
        verify(s.aDrop.containsDrag)
        finger.moveTo(s.b)
        compare([s.aDrop.containsDrag, s.bDrop.containsDrag], [false, true])
        finger.release()
        compare([s.heard(), s.bDrop.containsDrag], ["a entered card, a exited card, b entered card, b dropped card, stopped, card finished b", false])
        carry(s.card, s.card).release()
        tester.tap(s.card)
        compare(s.heard(), "stopped, card finished null")
    }

    function test_eventsAreLocalAndCarryThePayloadItself() {
        const s = scene(`property var thing: ({list: [1]}); Actor { id: card; width: 80; height: 80; DragSource { payload: stage.thing } }
            Actor { id: a; ${onLeft}; DropListener { onMoved: e => note(e.x + " " + (e.payload === stage.thing)) } }`)
        carry(s.card, s.a).moveTo(s.a, 30, 30)
        tester.wait(100)
        compare(s.heard(), "30 true")
    }

    function test_keysChooseTheInnermostTargetThatTakesTheDrag() {
        const s = scene(source("card", 0, `keys: ["red"]`)
            + zone("outer", onLeft, `keys: ["red", "blue"]`, zone("inner", "anchors.fill: parent", `keys: ["blue"]`)))
        carry(s.card, s.inner).release()
        compare(s.heard(), "outer entered card, outer dropped card, card finished outer")
        s.cardSource.keys = ["blue"]
        carry(s.card, s.inner).release()
        compare(s.heard(), "inner entered card, inner dropped card, card finished inner")
    }

    function test_theProxyIsUnderTheFingerAboveAllNeverClippedAndNeverHit() {
        const s = scene(`property Item shown; Item { width: 80; height: 80; clip: true; ${source("card", 0, picture)} }
            ${zone("a", onLeft, "", `Rectangle { anchors.fill: parent }`)} Foreground { Rectangle { x: 100; y: 200; width: 200; height: 200 } }`)
        const finger = carry(s.card, s.a)
        compare(rectOf(s.shown, s), "170,280 60x40")
        compare(grabImage(testCase.Window.contentItem).pixel(200, 300), Qt.rgba(1, 0, 0, 1))
        compare(tester.tap(s.a).takenBy, null)
        finger.release()
        compare(s.heard(), "a entered card, a dropped card, card finished a")
        settle()
        compare(s.shown, null)
    }

    function test_theProxyTurnsWithTheScreen() {
        const s = scene(`property Item shown; rotation: 90; scale: 0.5; ${source("card", 0, picture)} ${zone("a", onLeft)}`)
        carry(s.card, s.a)
        compare(rectOf(s.shown, s), "170,280 60x40")
    }

    function test_aDropLooksThroughTheItemThatIsDragged() {
        const s = scene(zone("a", onLeft) + zone("card", "width: 80; height: 80; opaque: true", "", `DragSource { target: card; payload: 1 }`))
        const finger = tester.press(s.card)
        finger.slideTo(s.a)
        finger.release()
        compare(s.heard(), "a entered 1, a dropped 1")
    }

    function test_aCancelLeavesNoTargetLitAndNoPicture_data() {
        return [{tag: "escape", act: () => keyClick(Qt.Key_Escape), reason: Stage.Requested},
                {tag: "modal", act: s => s.dialog.open(), reason: Stage.ModalOpened},
                {tag: "hidden", act: s => s.card.visible = false, reason: Stage.Removed},
                {tag: "destroyed", act: s => s.card.destroy(), reason: Stage.Removed},
                {tag: "system", act: () => tester.systemCancel(), reason: Stage.System}]
    }

    function test_aCancelLeavesNoTargetLitAndNoPicture(data) {
        const s = table(`onCanceled: e => note("canceled " + e.cancelReason); ${picture}`, "TextField { id: field; y: 500; focus: true }")
        carry(s.card, s.a)
        data.act(s)
        settle()
        compare([s.aDrop.containsDrag, s.shown], [false, null])
        tester.reset()
        compare(s.heard(), `a entered card, a exited card, canceled ${data.reason}, card finished null`)
    }

    function test_escapeEndsADragInADialogAndNotTheDialog() {
        const s = scene(`StageDialog { id: dialog; visible: true; guardTime: 0; Item { implicitWidth: 300; implicitHeight: 100; ${source("card", 0)} } }`)
        carry(s.card, s.card)
        keyClick(Qt.Key_Escape)
        compare([s.heard(), s.dialog.visible], ["card finished null", true])
        keyClick(Qt.Key_Escape)
        tryCompare(s.dialog, "visible", false)
    }

    function test_aDropThatRemovesItsSourceStillFinishes() {
        const s = scene(`ListModel { id: cards; ListElement { name: "card" } }
            Repeater { id: rows; model: cards; Actor { width: 80; height: 80
                DragSource { onDragStopped: stage.note("stopped"); onFinished: target => stage.note(target === bin) } } }
            Actor { id: bin; ${onLeft}; DropListener { onDropped: cards.clear() } }`)
        carry(s.rows.itemAt(0), s.bin).release()
        compare(s.heard(), "stopped, true")
    }

    function test_coversApply_data() {
        return [{tag: "opaque", cover: `Actor { opaque: true; ${onLeft} }`}, {tag: "actor", cover: `Actor { ${onLeft} }`},
                {tag: "window", cover: `StageWindow { visible: true; ${onLeft} }`}, {tag: "stock", cover: `Pane { ${onLeft} }`},
                {tag: "popup", cover: `Popup { visible: true; closePolicy: Popup.NoAutoClose; ${onLeft} }`}]
    }

    function test_coversApply(data) {
        const s = table("", data.cover)
        carry(s.card, s.a).release()
        compare(s.heard(), "card finished null")
    }

    function test_aStockItemInsideATargetDoesNotHideIt() {
        const s = scene(source("card", 0) + zone("a", onLeft, "", "ListView { anchors.fill: parent }"))
        carry(s.card, s.a).release()
        compare(s.heard(), "a entered card, a dropped card, card finished a")
    }

    function test_aDragInADialogReachesNothingBeneathIt() {
        const s = scene(`DropListener { onEntered: note("stage") } ${zone("a", "anchors.fill: parent")}
            StageDialog { visible: true; guardTime: 0; DropListener { onDropped: note("dialog") }
                Item { implicitWidth: 300; implicitHeight: 100; ${source("card", 0)} } }`)
        const finger = carry(s.card, s.card)
        finger.moveTo(s, 20, 20)
        finger.release()
        compare(s.heard(), "card finished null")
    }

    function test_everyDeviceDropsInAGroupInATurnedWindow_data() {
        const window = () => testCase.Window.window
        return [
            {tag: "mouse", send: (state, p) => qpa.mouse(window(), "mouse", state, p.x, p.y, state === "m" ? 0 : 1, state === "r" ? 0 : 1)},
            {tag: "stylus", send: (state, p) => qpa.tablet(window(), "pen", p.x, p.y, state === "r" ? 0 : 1)},
        ]
    }

    function test_everyDeviceDropsInAGroupInATurnedWindow(data) {
        const s = scene(`StageWindow { visible: true; x: 150; y: 50; width: 400; height: 480; rotation: 20; scale: 0.8
            ActorGroup { ${source("card", 0)} ${zone("a", onLeft)} } }`)
        for (const [state, item, y] of [["p", s.card, 20], ["m", s.card, 60], ["m", s.a, 50], ["r", s.a, 50]])
            data.send(state, item.mapToItem(null, 40, y))
        compare(s.heard(), "a entered card, a dropped card, card finished a")
    }

    function test_aRowIsHeldAndDraggedToTheEndOfItsOwnList() {
        const s = scene(`ListView { id: view; width: 300; height: 300; model: 12
            delegate: Actor { id: _row; required property int index; width: 300; height: 50
                DragSource { holdToDrag: true; payload: _row.index } DropListener { onDropped: e => note(e.payload + " on " + _row.index) } } }`)
        const finger = tester.press(s, 150, 125)
        tester.wait(Qt.styleHints.mousePressAndHoldInterval)
        finger.slideTo(s, 150, 295)
        tester.wait(1500)
        finger.release()
        compare([s.heard(), s.view.contentY], ["2 on 11", 300])
    }

    function test_reachesAnotherStage() {
        const s = scene(`Stage { width: 90; height: 90; ${source("card", 0)} } Stage { x: 50; y: 100; width: 600; height: 500; ${zone("a", onLeft)} }`)
        carry(s.card, s.a).release()
        compare(s.heard(), "a entered card, a dropped card, card finished a")
    }

    function test_targetsAreFoundAgainUnderARestingFinger_data() {
        return [{tag: "moved", act: s => s.a.x = 600}, {tag: "hidden", act: s => s.a.visible = false},
                {tag: "disabled", act: s => s.aDrop.enabled = false}, {tag: "destroyed", act: s => s.a.destroy()}]
    }

    function test_targetsAreFoundAgainUnderARestingFinger(data) {
        const s = table("", "")
        const finger = carry(s.card, s.a)
        data.act(s)
        settle()
        tester.wait(20)
        compare(s.heard(), "a entered card, a exited card")
        s.b.x = 100
        finger.release()
        compare(s.heard(), "b entered card, b dropped card, card finished b")
    }

    function test_eachFingerCarriesItsOwnPayload() {
        const s = table("", source("coin", 100))
        const fingers = [carry(s.card, s.a), carry(s.coin, s.a)]
        s.cardSource.payload = "another"
        fingers[0].release()
        verify(s.aDrop.containsDrag)
        fingers[1].release()
        compare(s.heard(), "a entered card, a entered coin, a dropped card, card finished a, a dropped coin, coin finished a")
    }

    function test_aViewScrollsWhileADragRestsAtItsEdge_data() {
        return [{tag: "Flickable", view: "Flickable { contentHeight: 900;", place: s => s.view.contentY},
                {tag: "Viewport", view: "Viewport { contentBounds: Qt.rect(0, 0, 400, 900);", place: s => s.view.center.y - 200}]
    }

    function test_aViewScrollsWhileADragRestsAtItsEdge(data) {
        const s = scene(`${source("card", 0)} ${data.view} id: view; x: 200; width: 400; height: 400; ${zone("far", "y: 800; width: 400; height: 100")} }`)
        const finger = carry(s.card, s.view)
        tester.wait(1000)
        compare(data.place(s), 0)
        finger.moveTo(s.view, 200, 395)
        tester.wait(400)
        verify(data.place(s) > 50 && data.place(s) < 500)
        tester.wait(2000)
        compare([data.place(s), s.heard()], [500, "far entered card"])
    }

    function test_aScrollViewScrollsWhileADragRestsOnItsBarOrPadding_data() {
        const tall = "Item { implicitWidth: 300; implicitHeight: 900 }"
        return [{tag: "bar", inside: tall}, {tag: "padding", inside: "padding: 20; " + tall},
                {tag: "ListView", inside: "ListView { model: 30; delegate: Item { width: 300; height: 40 } }"}]
    }

    function test_aScrollViewScrollsWhileADragRestsOnItsBarOrPadding(data) {
        const s = scene(`${source("card", 0)} ScrollView { id: view; x: 200; width: 400; height: 400; ${data.inside} }`)
        carry(s.card, s.view).moveTo(s.view, 200, 395)
        tester.wait(400)
        verify(s.view.contentItem.contentY > 50)
    }

    function test_aDragGoesOnWhenItsSourceIsGivenToTheStage_data() {
        return [{tag: "itself", lifted: "card"}, {tag: "its parent", lifted: "box"}]
    }

    function test_aDragGoesOnWhenItsSourceIsGivenToTheStage(data) {
        const s = scene(`Item { Item { id: box; ${source("card", 0, `onDragStarted: ${data.lifted}.parent = stage`)} } } ${zone("a", onLeft)}`)
        carry(s.card, s.a).release()
        compare(s.heard(), "a entered card, a dropped card, card finished a")
    }

    function test_aDragTurnsNoPage_data() {
        const rows = "model: 20; delegate: Item { width: 200; height: 200 }"
        return [{tag: "Tumbler", view: "Tumbler { model: 50; wrap: false"},
                {tag: "SwipeView", view: "SwipeView { orientation: Qt.Vertical; Item {} Item {} Item {}"},
                {tag: "ListView", view: `ListView { snapMode: ListView.SnapOneItem; ${rows}`},
                {tag: "GridView", view: `GridView { snapMode: GridView.SnapOneRow; ${rows}`},
                {tag: "idle", view: `ListView { interactive: false; ${rows}`}]
    }

    function test_aDragTurnsNoPage(data) {
        const s = scene(`${source("card", 0)} Item { x: 200; ${data.view}\n id: view; width: 200; height: 200 } }`)
        const list = [s.view, s.view.contentItem, s.view.contentItem.children[0]].find(item => item.contentY !== undefined)
        const before = list.contentY
        carry(s.card, s.view).moveTo(s.view, 100, 195)
        tester.wait(1000)
        compare([list.contentY, s.view.currentIndex], [before, 0])
    }

    function test_aListThatSnapsScrollsAndComesToRestOnARow() {
        const s = scene(`${source("card", 0)} ListView { id: view; x: 200; width: 200; height: 200
            snapMode: ListView.SnapToItem; model: 50; delegate: Item { width: 200; height: 70 } }`)
        const finger = carry(s.card, s.view)
        finger.moveTo(s.view, 100, 195)
        tester.wait(500)
        verify(s.view.contentY > 70 && s.view.contentY % 70 > 0)
        finger.release()
        tryVerify(() => s.view.contentY % 70 === 0)
    }

    function test_aRowThatIsDraggedOutlastsItsListsScrolling_data() {
        return [{tag: "destroyed", reuses: false}, {tag: "reused", reuses: true}]
    }

    function test_aRowThatIsDraggedOutlastsItsListsScrolling(data) {
        const s = scene(`ListView { id: view; width: 300; height: 300; model: 100; reuseItems: ${data.reuses}
            delegate: Actor { id: _row; required property int index; width: 300; height: 50
                DragSource { onFinished: note("finished " + _row.index) } DropListener { onDropped: note("on " + _row.index) } } }`)
        const finger = tester.press(s, 50, 125)
        finger.slideTo(s, 150, 125)
        s.view.contentY = 3000
        settle()
        finger.release()
        compare(s.heard(), "on 62, finished 2")
    }

    function test_aProxyThatDoesNotLoadWarnsOnceAndTheDragGoesOn_data() {
        return [{tag: "missing", proxy: `Qt.createComponent("NoSuchFile.qml")`}, {tag: "no item", proxy: "QtObject {}"}]
    }

    function test_aProxyThatDoesNotLoadWarnsOnceAndTheDragGoesOn(data) {
        const s = table("proxy: " + data.proxy)
        ignoreWarning(/:\d+:\d+: QML DragSource: shows no proxy/)
        for (let i = 0; i < 2; ++i) {
            carry(s.card, s.a).release()
            compare(s.heard(), "a entered card, a dropped card, card finished a")
        }
    }
}
