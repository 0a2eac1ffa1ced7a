import QtQuick
import "support"

SceneCase {
    name: "ActorView"

    // Rows 0 and 1 have delegates, row 2 is too small for one, and row 3 is out of sight.
    function viewScene(inView = "", inDelegate = "", beside = "") {
        return scene(`
            property int made
            ListModel {
                id: rows
                ListElement { x: 100; y: 100; width: 50; height: 40; name: "a" }
                ListElement { x: 200; y: 100; width: 50; height: 40; name: "b" }
                ListElement { x: 300; y: 100; width: 10; height: 10; name: "c" }
                ListElement { x: 2000; y: 100; width: 50; height: 40; name: "d" }
            }
            ActorView {
                id: view
                model: rows
                delegate: Actor {
                    id: _box
                    required property int index
                    required property string name
                    required property var model
                    property string plain: "its own"
                    Component.onCompleted: made++
                    ${inDelegate}
                }
                ${inView}
            }
            ${beside}`)
    }

    readonly property string reporter: `InputListener {
        onTouchDown: event => { event.handle(); note("down " + event.index) }
        onTouchUp: event => note("up " + event.index)
        onTouchCanceled: event => note("canceled " + event.index)
    }`

    function shown(s) {
        return [0, 1, 2, 3, 4].map(row => s.view.itemAtIndex(row)?.name ?? "-").join("")
    }

    function test_itAnswersAboutItsRows() {
        const s = viewScene()
        compare(s.view.count, 4)
        compare(s.view.bounds, Qt.rect(100, 100, 1950, 40))
        compare([s.view.indexAt(100, 100), s.view.indexAt(150, 100), s.view.indexAt(2001, 101)], [0, -1, 3])
        compare(Array.from(s.view.indicesIn(Qt.rect(150, 0, 151, 500))), [1, 2])
        compare(shown(s), "ab---")
        compare(rectOf(s.view.itemAtIndex(1), s), "200,100 50x40")
        compare(s.view.itemAtIndex(-1), null)
    }

    function test_countAndBoundsAreBindable() {
        const s = viewScene("property int twice: count * 2; property real reach: bounds.right")
        s.rows.append({x: 3000, y: 0, width: 1, height: 1})
        compare([s.view.twice, s.view.reach], [10, 3001])
        s.rows.clear()
        compare([s.view.twice, s.view.reach], [0, 0])
    }

    function test_onlyRowsAreHit() {
        const s = viewScene("width: 800; height: 600;" + reporter, "",
                            `MouseArea { anchors.fill: parent; z: -1; onClicked: note("behind") }
                             InputListener { capture: true; onTouchDown: event => note("stage " + event.index) }`)
        tester.tap(s, 110, 110)
        tester.tap(s, 305, 105)
        compare(s.heard(), "stage 0, down 0, up 0, stage 2, down 2, up 2")
        tester.tap(s, 170, 110)
        compare(s.heard(), "stage -1, behind")
        compare([s.hit(110, 110), s.hit(305, 105), s.hit(170, 110)], [s.view.itemAtIndex(0), s.view, null])
    }

    function test_detailSizeCountsWindowPixels() {
        const s = viewScene()
        s.view.scale = 1.6
        compare(shown(s), "abc--")
        s.view.scale = 0.32
        compare(shown(s), "ab-d-")
        s.view.scale = 0.31
        compare(shown(s), "-----")
        s.view.detailSize = 3
        compare(shown(s), "abcd-")
    }

    function test_aClipOrHidingPutsRowsOutOfSight() {
        const s = viewScene("", "", "Item { id: frame; width: 200; height: 200; clip: true }")
        s.view.parent = s.frame
        compare(shown(s), "a----")
        s.frame.width = 201
        compare(shown(s), "ab---")
        s.frame.visible = false
        compare(shown(s), "-----")
    }

    function test_delegatesAreReusedAndSpareOnesDestroyed() {
        const s = viewScene("", "Component.onDestruction: made--")
        s.view.x = -1900
        compare(shown(s), "---d-")
        const item = s.view.itemAtIndex(3)
        compare([item.index, item.model.index, item.model.name, item.x, s.made], [3, 3, "d", 2000, 2])
        tryCompare(s, "made", 1)
    }

    function test_onlyRequiredPropertiesAreSet() {
        const s = viewScene()
        s.rows.setProperty(0, "plain", "the model's")
        s.view.x = -1900
        settle()
        s.view.x = 0
        compare([s.view.itemAtIndex(0).plain, s.view.itemAtIndex(0).model.plain], ["its own", "the model's"])
    }

    function test_bindingErrorsAreStillReported_data() {
        return ["Menu { MenuItem {} Menu { Action {} } }", "TabBar { TabButton {} onCurrentIndexChanged: note(_box.name) }",
                "SwipeView { Item {} }", "DialogButtonBox { Button {} }", "Dialog { Button {} }",
                "Pane { TabBar { TabButton {} } }", "Page { header: TabBar { TabButton {} } Label {} }",
                "ApplicationWindow { header: ToolBar {} Label {} }", "ScrollView { TabBar { TabButton {} } }", "Dialog { contentItem: Item {} Label {} }"].map(tag => ({tag}))
    }

    function test_bindingErrorsAreStillReported(data) {
        const s = viewScene("", data.tag, "Loader { id: late; active: false; sourceComponent: Item { x: parent.nothing.x } }")
        compare([shown(s), s.made], ["ab---", 2])
        ignoreWarning(/TypeError/)
        s.late.active = true
    }

    function test_aDelegateWithAMenuAndNoRequiredPropertyIsMadeOnce() {
        const s = scene(`
            property int made
            ActorView { id: view; model: ListModel { ListElement { x: 0; y: 0; width: 50; height: 50 } }
                delegate: Actor { property Menu menu: Menu { MenuItem {} } Component.onCompleted: made++ } }`)
        settle()
        s.view.itemAtIndex(0).menu.open()
        compare([s.made, s.view.itemAtIndex(0).menu.opened], [1, true])
    }

    function test_writingToModelMovesTheRow() {
        const s = viewScene()
        const item = s.view.itemAtIndex(0)
        item.model.y = 300
        compare([s.rows.get(0).y, item.y, s.view.indexAt(110, 310)], [300, 300, 0])
        item.x = item.y = 400
        item.model.x = item.x
        item.model.y = item.y
        compare(s.view.indexAt(400, 400), 0)
    }

    function test_rolesMayComeLater() {
        const s = scene("ActorView { id: view; model: ListModel { id: rows } }")
        s.rows.append({x: 0, y: 0, width: 9, height: 9})
        s.rows.append({x: 0, y: 0, width: 9, height: 9})
        compare(s.view.indexAt(1, 1), 1)
        s.rows.setProperty(0, "z", 1)
        compare(s.view.indexAt(1, 1), 0)
    }

    function test_aPressBeforeTheFrameFindsTheDelegate() {
        const s = viewScene("", `ClickListener { onClicked: note(_box.name) }`)
        s.view.x = -1900
        tester.tap(s, 110, 110)
        compare(s.heard(), "d")
    }

    function test_soDoesOneBeforeTheFirstFrame() {
        const s = scene(`Loader {
            id: loader
            active: false
            sourceComponent: ActorView {
                model: ListModel { ListElement { x: 0; y: 0; width: 50; height: 50 } }
                delegate: Actor { InputListener { onTouchDown: note("delegate") } }
            }
        }`)
        s.loader.active = true
        tester.tap(s, 10, 10)
        compare(s.heard(), "delegate")
    }

    function test_aPressKeepsItsRowAndItsDelegate() {
        const s = viewScene(reporter)
        const item = s.view.itemAtIndex(1)
        const finger = tester.press(item)
        s.rows.insert(0, {x: 0, y: 0, width: 1, height: 1})
        s.view.x = -1800
        compare(shown(s), "--b-d")
        compare(s.view.itemAtIndex(2), item)
        finger.release()
        compare(s.heard(), "down 1, up 2")
        compare(shown(s), "----d")
    }

    function test_removingItsRowCancelsAPress_data() {
        return [{tag: "delegate", x: 210, row: 1}, {tag: "box", x: 305, row: 2}]
    }

    function test_removingItsRowCancelsAPress(data) {
        const s = viewScene(reporter)
        const finger = tester.press(s, data.x, 105)
        s.rows.remove(data.row)
        compare(s.heard(), `down ${data.row}, canceled -1`)
        finger.release()
        compare(s.heard(), "")
    }

    function test_theFocusKeepsItsDelegateThroughAModal() {
        const s = viewScene("", "", "StageDialog { id: dialog }")
        const item = s.view.itemAtIndex(0)
        item.forceActiveFocus()
        s.dialog.open()
        s.view.x = -1900
        compare(shown(s), "a--d-")
        s.dialog.close()
        tryVerify(() => item.activeFocus)
        s.forceActiveFocus()
        compare(shown(s), "---d-")
    }

    function test_hoverEntersAndLeavesEachRow() {
        const s = viewScene(`InputListener {
            onEntered: event => note("in " + event.index)
            onExited: event => note("out " + event.index)
        }`)
        s.rows.append({x: 310, y: 100, width: 10, height: 10})
        for (const x of [305, 306, 315, 110])
            mouseMove(s, x, 105)
        compare(s.heard(), "in 2, out 2, in 4, out 4, in 0")
        s.view.x = -1900
        tryVerify(() => s.notes.length === 2)
        compare(s.heard(), "out 0, in 3")
        mouseMove(s, 5, 5)
    }

    function test_aModalBlocksRowsAndCancelsTheirPresses() {
        const s = viewScene(reporter, "", "StageDialog { id: dialog }")
        const finger = tester.press(s, 305, 105)
        s.dialog.open()
        finger.release()
        compare(s.heard(), "down 2, canceled 2")
        tester.tap(s, 305, 105)
        tester.tap(s, 110, 110)
        compare(s.heard(), "")
    }

    function test_stockItemsWorkInADelegateAndKeepIt() {
        const s = viewScene(reporter, `MouseArea { anchors.fill: parent; onReleased: note("area " + _box.name) }`)
        const finger = tester.press(s, 210, 110)
        s.view.x = -1800
        compare(shown(s), "-b-d-")
        finger.release()
        compare(s.heard(), "area b")

        s.rows.append({x: 2000, y: 100, width: 5, height: 5})
        tester.tap(s, 202, 102)
        compare(s.heard(), "down 4, up 4")
    }

    function test_aFlickableAroundItTakesADragFromAnyRow_data() {
        return [{tag: "delegate", x: 210}, {tag: "box", x: 305}]
    }

    function test_aFlickableAroundItTakesADragFromAnyRow(data) {
        const s = viewScene(reporter, "", "Flickable { id: list; anchors.fill: parent; contentHeight: 2000 }")
        s.view.parent = s.list.contentItem
        drag(s, data.x, 105, 0, -90)
        verify(/^down (\d), canceled \1$/.test(s.heard()))
        verify(s.list.contentY > 0)
    }

    readonly property string clicker: `ClickListener {
        onClicked: event => note("click " + event.index)
        onDoubleClicked: event => note("double " + event.index)
        onLongPressed: event => note("long " + event.index)
    }`

    function test_eachRowIsATargetOfItsOwnForClicks() {
        const s = viewScene(clicker)
        s.rows.append({x: 310, y: 100, width: 10, height: 10})
        tester.doubleTap(s, 305, 105)
        compare(s.heard(), "click 2, click 2, double 2")
        let finger = tester.press(s, 305, 105)
        finger.slideTo(s, 210, 110)
        finger.release()
        compare(s.heard(), "")

        finger = tester.press(s, 315, 105)
        s.view.detailSize = 5
        finger.moveTo(s, 316, 106)
        finger.release()
        tester.longPress(s.view.itemAtIndex(1))
        compare(s.heard(), "click 4, long 1")
    }

    function test_aLateSingleClickDoesNotPassToAnotherRow() {
        const s = viewScene("", "ClickListener { onSingleClicked: event => note(_box.name + event.index) }")
        tester.tap(s, 110, 110)
        s.view.x = -1900
        compare(shown(s), "---d-")
        tester.wait(1000)
        tester.tap(s, 110, 110)
        tester.wait(1000)
        compare(s.heard(), "d3")
    }

    function test_theHitMarginIsThatOfEachRow() {
        const s = viewScene("hitMargin: 30;" + reporter, "InputListener { onTouchDown: note(_box.name) }")
        for (const [x, heard] of [[270, "b, down 1, up 1"], [280, "down 2, up 2"], [345, ""]]) {
            tester.tap(s, x, 105)
            compare(s.heard(), heard)
        }
        s.rows.append({x: 220, y: 115, width: 5, height: 5})
        tester.tap(s, 215, 115)
        compare(s.heard(), "b, down 1, up 1")
    }

    function test_rowsAreDraggedOntoRows() {
        const s = viewScene(`
            DragSource { id: source; onDragStarted: event => payload = event.index }
            DropListener {
                onEntered: event => note("in " + event.index)
                onExited: event => note("out " + event.index)
                onDropped: event => note(source.payload + " on " + event.index)
            }`)
        const finger = tester.press(s, 145, 110)
        finger.moveTo(s, 175, 110)
        finger.moveTo(s, 210, 110)
        finger.moveTo(s, 305, 105)
        finger.release()
        compare(s.heard(), "in 1, out 1, in 2, 0 on 2")
    }

    function test_aViewportPansAndPinchesFromRows() {
        const s = viewScene(clicker, "", "Viewport { id: camera; anchors.fill: parent }")
        s.view.parent = s.camera.contentItem
        const finger = tester.press(s, 210, 110)
        finger.slideTo(s, 310, 110)
        s.rows.remove(1)
        finger.slideTo(s, 410, 110)
        finger.release()
        compare([s.camera.center.x, s.heard()], [200, ""])
        tester.pinch(s.camera, 2)
        s.camera.center = Qt.point(305, 105)
        compare(shown(s), "ac---")
    }

    function test_explainNamesTheRow() {
        const s = viewScene(reporter, "", "StageDialog { id: dialog }")
        const [box, listener] = s.explain(305, 105).steps
        compare([box.object, box.index, listener.object, listener.index], [s.view, 2, s.view, -1])
        verify(s.explain(305, 105).text.includes("first to row 2 of ActorView view"))
        verify(/Actor _box .* in row 1 /.test(s.explain(210, 110).text))
        compare(tester.tap(s, 305, 105).takenBy, s.view)
        s.dialog.open()
        verify(/row 2 of .* is blocked by the modal/.test(s.explain(305, 105).text))
    }

    function test_theInspectorOutlinesDelegatesAndBoxes() {
        const s = viewScene("", "", "StageInspector { anchors.fill: parent }")
        s.view.y = 200
        tryVerify(() => Qt.colorEqual(grabImage(s).pixel(300, 305), "#00b050"))
        compare(grabImage(s).pixel(200, 320), "#00b050")
    }

    function test_aPressOutlastsAChangeOfDelegate() {
        const s = viewScene(clicker + reporter.replace("event.handle();", "") + "property Component other: Actor {}")
        const finger = tester.press(s, 210, 110)
        s.view.delegate = s.view.other
        settle()
        finger.release()
        compare(s.heard(), "down 1, click 1")

        const t = viewScene(reporter + "property Component other: Actor {}")
        tester.press(t, 210, 110)
        t.view.delegate = t.view.other
        settle()
        t.rows.remove(1)
        compare(t.heard(), "down 1, canceled -1")
    }

    function test_aDragKeepsTheRowOfADelegateThatIsLiftedOut_data() {
        return [{tag: "renumbered", removed: 0, heard: "stopped 0"}, {tag: "removed", removed: 1, heard: "canceled -1"}]
    }

    function test_aDragKeepsTheRowOfADelegateThatIsLiftedOut(data) {
        const s = viewScene(`DragSource {
            onDragStarted: event => event.target.parent = stage
            onDragStopped: event => note("stopped " + event.index)
            onCanceled: event => note("canceled " + event.index)
        }`)
        const finger = tester.press(s, 210, 110)
        finger.slideTo(s, 300, 300)
        s.rows.remove(data.removed)
        finger.release()
        compare(s.heard(), data.heard)
    }

    function test_aDoubleClickIsForOneRowWhateverItsNumber_data() {
        return [{tag: "delegate", x: 210, row: 1}, {tag: "box", x: 305, row: 2}]
    }

    function test_aDoubleClickIsForOneRowWhateverItsNumber(data) {
        const s = viewScene(`property var atClick; ClickListener {
            onClicked: { const act = view.atClick; view.atClick = null; act?.() }
            onDoubleClicked: event => note("double " + event.index)
        }`)
        s.view.atClick = () => s.rows.insert(0, {x: 0, y: 0, width: 1, height: 1})
        tester.doubleTap(s, data.x, 105)
        compare(s.heard(), "double " + (data.row + 1))

        s.view.atClick = () => {
            s.rows.remove(data.row + 1)
            s.rows.insert(data.row + 1, {x: data.x - 2, y: 100, width: 9, height: 9})
        }
        tester.doubleTap(s, data.x, 105)
        compare(s.heard(), "")
    }

    function test_aLateSingleClickKeepsItsRowOutOfSight() {
        const s = viewScene("ClickListener { onSingleClicked: event => note(event.index) }")
        tester.tap(s, 210, 110)
        s.view.x = -1900
        compare(shown(s), "---d-")
        s.rows.remove(0)
        tester.wait(1000)
        compare(s.heard(), "0")
    }

    function test_aKeyKeepsItsRowAndEndsWithIt() {
        const s = viewScene(`InputListener {
            onKeyDown: event => { event.handle(); note("down " + event.index) }
            onKeyUp: event => note("up " + event.index)
        }`)
        s.view.itemAtIndex(1).forceActiveFocus()
        keyPress(Qt.Key_A)
        s.view.forceActiveFocus()
        s.view.x = -1900
        settle()
        s.rows.remove(0)
        keyRelease(Qt.Key_A)
        compare(s.heard(), "down 1, up 0")

        s.view.itemAtIndex(2).forceActiveFocus()
        keyPress(Qt.Key_A)
        s.rows.remove(2)
        compare(s.heard(), "down 2, up -1")
        keyRelease(Qt.Key_A)
    }

    function test_theFocusDoesNotPassToAnotherRow() {
        const s = viewScene("", "Keys.onDeletePressed: { note(_box.name); rows.remove(_box.index) }")
        s.view.itemAtIndex(0).forceActiveFocus()
        keyClick(Qt.Key_Delete)
        s.rows.setProperty(2, "x", 500)
        compare(shown(s), "b-d--")
        keyClick(Qt.Key_Delete)
        compare(s.heard(), "a")
    }

    function test_itKeepsWhatJavaScriptOwns() {
        const s = scene(`ActorView { id: view } Actor { DragSource { id: source } }
            Component { id: rows; ListModel { ListElement { x: 0; y: 0; width: 9; height: 9 } } }
            function give() {
                view.model = rows.createObject(null)
                view.delegate = Qt.createComponent("${Qt.resolvedUrl("support/SceneCase.qml")}")
                source.proxy = Qt.createComponent("${Qt.resolvedUrl("support/SceneCase.qml")}")
            }`)
        s.give()
        for (let i = 0; i < 3; ++i) {
            gc()
            settle()
        }
        compare([s.view.count, s.view.delegate !== null, s.source.proxy !== null], [1, true, true])
    }

    function test_aColorValueIsReadLikeAName_data() {
        return [{tag: "rgba", color: Qt.rgba(1, 0, 0, 1)}, {tag: "hsla", color: Qt.hsla(0, 1, 0.5, 1)},
                {tag: "dynamic", color: Qt.color("red"), dynamic: true}, {tag: "name", color: "red"}]
    }

    function test_aColorValueIsReadLikeAName(data) {
        const s = scene(`ActorView { id: view; model: ListModel { id: rows; dynamicRoles: ${!!data.dynamic} }
                                     delegate: Actor { required property color color } }`)
        s.rows.append([9, 50].map(size => ({x: size, y: 0, width: size, height: size, color: data.color})))
        compare(s.view.itemAtIndex(1).color, "#ff0000")
        compare(grabImage(s).pixel(12, 4), "#ff0000")
    }

    function test_aValueThatDoesNotFitCostsNoRowItsDelegate() {
        ignoreWarning(/gets the default level for row 0: "none" is no int/)
        const s = scene(`ActorView { id: view; delegate: Actor { required property int level } model: ListModel { id: rows
            ${["none", "12", "high"].map(level => `ListElement { x: 0; y: 0; width: 50; height: 50; level: "${level}" }`).join(" ")} } }`)
        const levels = () => [0, 1, 2].map(row => s.view.itemAtIndex(row).level)
        compare(levels(), [0, 12, 0])
        s.rows.setProperty(0, "level", "3")
        s.rows.setProperty(1, "level", "low")
        compare(levels(), [3, 0, 0])
    }

    function test_aBadRowGetsOneWarning_data() {
        return [{tag: "NaN", row: {x: NaN}, text: "x is NaN"},
                {tag: "endless", row: {y: Infinity}, text: `y is "inf"`},
                {tag: "negative", row: {width: -5}, text: `width is "-5"`}]
    }

    function test_aBadRowGetsOneWarning(data) {
        const s = viewScene()
        ignoreWarning(new RegExp("ActorView: leaves out row 0: its " + data.text))
        s.rows.set(0, data.row)
        s.rows.set(2, data.row)
        compare(shown(s), "-b---")
        compare(Array.from(s.view.indicesIn(s.view.bounds)), [1, 3])
        s.rows.set(0, {x: 0, y: 0, width: 20})
        compare(shown(s), "ab---")
    }

    function test_misuseGetsOneWarning_data() {
        const two = "ListElement { x: 0; y: 0; width: 20; height: 20 } ".repeat(2)
        const rows = `model: ListModel { ${two} }`
        return [
            {tag: "role", qml: rows.replace(/height/g, "tall"), text: "no role named height", hit: -1},
            {tag: "model", qml: "model: 5", text: "no ListModel or QAbstractItemModel", hit: -1},
            {tag: "color", qml: rows.replace(/y: 0/g, "y: 0; color: 'rde'"), text: `color, "rde"`, hit: 1},
            {tag: "no Actor", qml: rows + " delegate: Item {}", text: "delegate is no Actor", hit: 1},
            {tag: "no Item", qml: rows + " delegate: QtObject { required property int index }",
             text: "delegate is no Actor", hit: 1},
            {tag: "property", qml: rows + " delegate: Actor { required property int age }",
             text: "requires age", hit: 1},
            {tag: "detailSize", qml: rows + " detailSize: -1", text: "detailSize must be", hit: 1}]
    }

    function test_misuseGetsOneWarning(data) {
        ignoreWarning(new RegExp("ActorView: .*" + data.text))
        const s = scene(`ActorView { id: view; ${data.qml} }`)
        s.view.x = 5
        settle()
        compare(s.view.indexAt(5, 5), data.hit)
        compare(s.hit(10, 5), data.hit < 0 ? null : s.view)
    }

    function test_aWindowWithAFooterClipsWhatIsInSight() {
        const s = scene(`property int made; ListModel { id: rows }
            StageWindow { width: 150; height: 200; footer: Item { height: 30 }
                ActorView { width: 700; height: 500; model: rows; delegate: Actor { Component.onCompleted: made++ } } }`)
        for (let i = 0; i < 140; ++i)
            s.rows.append({x: i % 14 * 50, y: Math.floor(i / 14) * 50, width: 45, height: 45})
        tryVerify(() => s.made > 0)
        settle()
        verify(s.made <= 12, s.made + " delegates")
    }

    // One dataChanged covers rows 0 and 1, as a C++ model sends it, and row 1 has lost its place.
    function test_aHandlerThatLooksUpARowInTheMiddleOfAChangeCostsNoOtherRowItsDelegate() {
        const s = scene(`property int step: -1
            ListModel {
                id: rows
                ListElement { x: 100; y: 100; width: 50; height: 40; name: "a" }
                ListElement { x: 200; y: 100; width: 50; height: 40; name: "b" }
                ListElement { x: 300; y: 100; width: 50; height: 40; name: "c" }
                onDataChanged: {
                    if (stage.step >= 0 && ++stage.step === 1)
                        rows.setProperty(1, "x", NaN)
                    else if (stage.step === 2)
                        rows.dataChanged(rows.index(0, 0), rows.index(1, 0), [])
                }
            }
            ActorView { id: view; model: rows
                delegate: Actor { required property string name; onNameChanged: if (stage.step >= 2) view.itemAtIndex(0) } }`)
        const third = s.view.itemAtIndex(2)
        ignoreWarning(/row 1/)
        s.step = 0
        s.rows.setProperty(0, "name", "A")
        verify(third === s.view.itemAtIndex(2))
    }
}
