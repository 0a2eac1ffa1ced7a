import QtQuick
import TouchStage
import "support"

// Handlers that run because a delegate goes may change the model of its view.
SceneCase {
    name: "RepeaterUpdates"

    // Each kind of model starts as 1, 2, 3.
    readonly property var kinds: ({
        list: {model: "list", value: "n", take: "list.remove(0)", add: "list.append({n: 4})"},
        refilled: {model: "list", value: "n", take: "{ list.clear(); list.append([{n: 2}, {n: 3}]) }",
                   add: "{ list.clear(); list.append([{n: 2}, {n: 3}, {n: 4}]) }"},
        bound: {model: "stage.cards", value: "modelData", take: "stage.cards = stage.cards.slice(1)",
                add: "stage.cards = stage.cards.concat([4])"},
        assigned: {model: "[1, 2, 3]", value: "modelData", take: "view.model = [2, 3]",
                   add: "view.model = Array.from(view.model).concat([4])"},
        replaced: {model: "list", value: "model.n ?? model.modelData", take: "list.remove(0)", add: "view.model = [2, 3, 4]"}})

    function hand(kind, inside, type = "Repeater") {
        return scene(`
            property var cards: [1, 2, 3]
            function take() { ${kind.take} }
            function add() { ${kind.add} }
            ListModel { id: list; ListElement { n: 1 } ListElement { n: 2 } ListElement { n: 3 } }
            Column {
                id: column
                width: 80
                ${type} {
                    id: view
                    width: 80; height: 400
                    model: ${kind.model}
                    delegate: Actor { id: _card; readonly property int value: ${kind.value} ?? 0; width: ${type === "Repeater" ? "parent.width" : 80}; height: 80; ${inside} }
                }
            }
            Actor { id: pile; x: 400; width: 200; height: 200; DropListener { onDropped: { note("dropped"); take() } } }`)
    }

    function shown(s) {
        settle()
        const items = Array.from((s.view.contentItem ?? s.column).children)
        return items.filter(item => item.value).sort((a, b) => a.y - b.y).map(item => item.value).join("")
    }

    function dropFirst(s) {
        const finger = tester.press(s, 40, 40)
        finger.slideTo(s.pile)
        finger.release()
    }

    function test_droppedAndFinishedMayBothChangeTheModel_data() {
        const rows = Object.keys(kinds).map(tag => ({tag, kind: kinds[tag]}))
        return rows.concat(["list", "bound"].map(tag => ({tag: tag + " in a ListView", kind: kinds[tag], type: "ListView"})))
    }

    function test_droppedAndFinishedMayBothChangeTheModel(data) {
        const s = hand(data.kind, `DragSource { onDragStopped: note("stopped"); onFinished: to => { note("finished " + (to === pile)); add() } }`, data.type)
        dropFirst(s)
        compare([s.heard(), shown(s)], ["dropped, stopped, finished true", "234"])
    }

    function test_aReplacedDelegateKeepsItsIndexAndItsSignals_data() {
        return [{tag: "context", index: ""}, {tag: "required", index: "required property int index; required property int modelData;"}]
    }

    function test_aReplacedDelegateKeepsItsIndexAndItsSignals(data) {
        const s = hand(kinds.bound, `${data.index} signal played; onPlayed: note("played " + index)
            property string label: ["a", "b", "c"][index].toUpperCase()
            Component.onDestruction: if (value === 1) note("gone")
            DragSource { onFinished: _card.played() }`)
        dropFirst(s)
        compare([s.heard(), shown(s)], ["dropped, played 0, gone", "23"])
    }

    function test_cardsMoveBetweenNestedRepeaters() {
        const s = scene(`
            property var piles: [[1, 2], [3]]
            Repeater {
                id: outer
                model: stage.piles
                Actor {
                    id: _pile
                    required property int index
                    required property var modelData
                    readonly property int cards: _inner.count
                    x: 300 * index; width: 200; height: 400
                    DropListener { onDropped: stage.piles = [[1, 2], [3, 1]] }
                    Repeater {
                        id: _inner
                        model: _pile.modelData
                        Actor {
                            required property int index
                            y: 80 * index; width: 80; height: 80
                            DragSource { onFinished: to => { note(to === stage); stage.piles = [[2], stage.piles[1]] } }
                        }
                    }
                }
            }`)
        drag(s, 40, 40, 300, 200)
        compare([s.heard(), s.outer.itemAt(0).cards, s.outer.itemAt(1).cards], ["false", 1, 2])
    }

    function test_aDropMayGiveTheRepeaterAnotherDelegateOrModel_data() {
        return [{tag: "delegate", take: "view.delegate = other", shown: "999"},
                {tag: "ObjectModel", take: "view.delegate = null; view.model = objects", shown: "7"}]
    }

    function test_aDropMayGiveTheRepeaterAnotherDelegateOrModel(data) {
        const s = hand(Object.assign({}, kinds.list, {take: data.take, add: `}
            Component { id: other; Item { property int value: 9; width: 9; height: 9 } }
            ObjectModel { id: objects; Item { property int value: 7; width: 9; height: 9 }`}), `DragSource { onFinished: note("finished") }`)
        dropFirst(s)
        compare([s.heard(), shown(s)], ["dropped, finished", data.shown])
    }

    function test_aCancelMayChangeTheModel_data() {
        const holders = {
            click: `ClickListener { onCanceled: event => { note(event.cancelReason); add() } }`,
            layer: `TouchLayer { anchors.fill: parent; onTouchBegan: touch => touch.claim()
                                 onTouchCanceled: touch => { note(touch.cancelReason); add() } }`}
        const rows = []
        for (const holder in holders) {
            for (const kind of ["list", "refilled", "assigned", "replaced"])
                rows.push({tag: holder + " " + kind, holder: holders[holder], kind: kinds[kind], shown: kind === "refilled" ? "23423" : "234"})
        }
        return rows
    }

    function test_aCancelMayChangeTheModel(data) {
        const s = hand(data.kind, data.holder)
        tester.press(s, 40, 40)
        s.take()
        compare([s.heard(), shown(s)], [String(Stage.Removed), data.shown])
    }

    function test_aLateOrNestedRepeaterIsNoDifferent_data() {
        const rows = []
        for (const origin of ["late", "nested"]) {
            rows.push({tag: origin + " assigned", origin, model: "[1, 2, 3]", value: "modelData",
                       take: (s, view) => view.model = [2, 3], add: "_view.model = [2, 3, 4]"})
            rows.push({tag: origin + " refilled", origin, model: "list", value: "n",
                       take: s => s.list.clear(), add: "list.append([{n: 2}, {n: 3}, {n: 4}])"})
        }
        return rows
    }

    function test_aLateOrNestedRepeaterIsNoDifferent(data) {
        const s = scene(`
            ListModel { id: list; ListElement { n: 1 } ListElement { n: 2 } ListElement { n: 3 } }
            Component { id: maker; Repeater { id: _view; objectName: "view"; model: ${data.model}
                Actor { readonly property int value: ${data.value}; x: 200; y: 80 * index; width: 80; height: 80
                    ClickListener { onCanceled: { note("canceled"); ${data.add} } } } } }
            Item { id: board; anchors.fill: parent
                Repeater { model: 1; Actor { width: 80; height: 80; ClickListener {} } }
                Repeater { model: ${data.origin === "nested" ? 1 : 0}; delegate: maker } }`)
        tester.tap(s, 40, 40)
        if (data.origin === "late")
            s.maker.createObject(s.board)
        tester.press(s, 240, 40)
        data.take(s, Array.from(s.board.children).find(item => item.objectName === "view"))
        settle()
        compare([s.heard(), Array.from(s.board.children).map(item => item.value ?? "").join("")], ["canceled", "234"])
    }

    function test_aTargetThatGoesFromUnderADragMayChangeTheModel() {
        const s = hand(kinds.list, `DropListener { onExited: if (value === 1) add() }`)
        const piece = Qt.createQmlObject("import TouchStage; Actor { x: 200; width: 80; height: 80; DragSource {} }", s)
        tester.press(piece).slideTo(s, 40, 40)
        s.take()
        compare(shown(s), "234")
    }

    function test_cancelsThatComeTogetherMayEachChangeTheModel() {
        const s = hand(kinds.list, `ClickListener { onCanceled: add() }`)
        tester.press(s, 40, 40)
        tester.press(s, 40, 120)
        s.list.remove(0, 2)
        compare(shown(s), "344")
    }

    function test_aPressOnAnotherRowGoesOn() {
        const s = hand(kinds.list, `ClickListener { onClicked: note("clicked " + value) }`)
        const finger = tester.press(s, 40, 40)
        s.list.remove(2)
        finger.release()
        compare([s.heard(), shown(s)], ["clicked 1", "12"])
    }

    function test_aDialogThatClosesWithItsRowMayChangeTheModel() {
        const s = hand(kinds.list, `readonly property alias dialog: _dialog; StageDialog { id: _dialog; onRejected: add() }`)
        s.view.itemAt(0).dialog.open()
        settle()
        s.take()
        compare([shown(s), s.modalDepth], ["234", 0])
    }

    function test_noDelegateIsLostWhileEveryHandlerChangesTheModel_data() {
        return [{tag: "ListModel", model: "list"}, {tag: "array", model: "[]"}]
    }

    function test_noDelegateIsLostWhileEveryHandlerChangesTheModel(data) {
        const s = scene(`
            property int seed: 2
            property var values: []
            property int drags
            function roll(sides) { return (seed = (seed * 1103 + 12345) % 1000003) % sides }
            function change() {
                const removes = values.length > 5 || (values.length > 2 && roll(2))
                const at = roll(values.length + (removes ? 0 : 1))
                removes ? values.splice(at, 1) : values.splice(at, 0, seed + 1)
                if (view.model !== list)
                    view.model = values.map(n => ({n}))
                else
                    removes ? list.remove(at) : list.insert(at, {n: values[at]})
            }
            function mayChange() { if (roll(2)) change() }
            ListModel { id: list }
            Column { id: column; Repeater { id: view; model: ${data.model}; Actor {
                readonly property int value: ${data.model === "list" ? "n" : "modelData.n"}
                width: 80; height: 50
                ClickListener { onClicked: mayChange(); onCanceled: mayChange() }
                DropListener { onEntered: mayChange(); onExited: mayChange(); onDropped: mayChange() }
                DragSource { onDragStarted: ++drags; onCanceled: mayChange(); onFinished: { --drags; mayChange() } }
            } } }`)
        const fingers = []
        for (let step = 0; step < 200; ++step) {
            const [id, act, y] = [s.roll(3), s.roll(7), s.roll(250)]
            if (act === 0)
                s.change()
            else if (!fingers[id])
                fingers[id] = tester.press(s, 40, y)
            else if (act < 4)
                fingers[id].moveTo(s, 40, y)
            else
                fingers.splice(id, 1, null)[0].release()
            compare(Array.from(s.column.children).map(card => card.value).filter(Boolean), s.values, "step " + step)
        }
        tester.systemCancel()
        compare(s.drags, 0)
    }

    function test_aBindingThatIsBeingUpdatedLoopsAsInPlainQt_data() {
        const rows = [{tag: "plain Qt", inside: "Component.onDestruction: if (value === 1) add()"},
                      {tag: "cancel", inside: "ClickListener { onCanceled: add() }"}]
        return rows.concat(rows.map(row => ({tag: row.tag + " in a ListView", inside: row.inside, type: "ListView"})))
    }

    function test_aBindingThatIsBeingUpdatedLoopsAsInPlainQt(data) {
        const s = hand(kinds.bound, data.inside, data.type)
        tester.press(s, 40, 40)
        ignoreWarning(/Binding loop detected for property "model"/)
        s.take()
        compare([s.cards, shown(s)], [[2, 3, 4], "23"])
    }
}
