import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// Who wins a finger.
SceneCase {
    name: "Contest"

    readonly property string stolen: "canceled " + Stage.Stolen

    function clicker(name, extra = "") {
        return `ClickListener { id: ${name}; onClicked: note("${name} clicked")
            onCanceled: e => note("${name} canceled " + e.cancelReason); ${extra} }`
    }

    function dragger(name, extra = "") {
        return `DragListener { id: ${name}; onDragStarted: note("${name} started"); onDragStopped: note("${name} stopped")
            onCanceled: e => note("${name} canceled " + e.cancelReason); ${extra} }`
    }

    function nested(outer, inner, innerProperties = "") {
        return scene(`Actor { id: board; width: 600; height: 400; ${outer}
            Actor { id: piece; x: 100; y: 100; width: 100; height: 100; ${innerProperties}; ${inner} } }`.replace(/; ;/g, ";"))
    }

    function list(delegate, properties = "") {
        return scene(`ListView { id: view; width: 400; height: 400; model: 30; ${properties}
            delegate: Actor { width: 400; height: 60; ${delegate.replace(/id: \w+;/g, "")} } }`)
    }

    function test_onlyTheInnermostActorIsPressedAndClicked() {
        const s = nested(clicker("row"), clicker("button"))
        const finger = tester.press(s.piece)
        compare([s.button.pressed, s.row.pressed], [true, false])
        finger.release()
        compare(s.heard(), "button clicked")
        s.button.acceptedButtons = Qt.RightButton
        tester.tap(s.piece)
        mouseClick(s.piece, 50, 50, Qt.RightButton)
        compare(s.heard(), "row clicked, button clicked")
    }

    function test_theClickListenersOfOneActorShareItsClick() {
        const s = nested("", clicker("first") + clicker("second"))
        tester.tap(s.piece)
        compare(s.heard(), "first clicked, second clicked")
    }

    function test_theInnermostDragWinsATie() {
        const s = nested(dragger("map") + clicker("ground"), dragger("marker"))
        drag(s.piece, 50, 50, 100, 0)
        compare(s.heard(), `map ${stolen}, ground ${stolen}, marker started, marker stopped`)
    }

    function test_theFirstToRecogniseWins() {
        const s = nested(dragger("map"), dragger("marker", "dragThreshold: 50"))
        drag(s.piece, 50, 50, 100, 0)
        compare(s.heard(), `marker ${stolen}, map started, map stopped`)
    }

    function test_aTapAfterADragIsNotLost() {
        const s = nested(dragger("map"), clicker("button"))
        drag(s.piece, 50, 50, 30, 0)
        s.heard()
        tester.tap(s.piece)
        compare(s.heard(), "button clicked")
    }

    function test_inputListenersHearEverything() {
        const s = nested(dragger("map"), `InputListener { onTouchDown: e => e.handle(); onTouchUp: note("up"); onTouchCanceled: note("lost") }`)
        drag(s.piece, 50, 50, 100, 0)
        compare(s.heard(), "map started, up, map stopped")
    }

    function test_preventStealingKeepsTheFingerFromListenersAround() {
        const s = nested(dragger("map"), clicker("jog"), "preventStealing: true")
        drag(s.piece, 20, 50, 50, 0)
        compare(s.heard(), "jog clicked")
    }

    function test_aFingerRestingOnAMarkerLeavesTheMapToAnother() {
        const s = nested(dragger("map", "target: board"), dragger("marker"))
        tester.press(s.piece)
        drag(s.board, 400, 300, 50, 0)
        compare([s.heard(), s.board.x], ["map started, map stopped", 50])
    }

    function test_distancesAreTheWindows_data() {
        return [{tag: "small", scale: 0.25}, {tag: "large", scale: 4}]
    }

    function test_distancesAreTheWindows(data) {
        const s = scene(`scale: ${data.scale}; rotation: 90; Actor { anchors.fill: parent; ${dragger("mover")} }`)
        const slop = Qt.styleHints.startDragDistance
        const finger = tester.press(s)
        finger.moveTo(s.parent, 400 + slop, 300)
        verify(!s.mover.dragging)
        finger.moveTo(s.parent, 401 + slop, 300)
        verify(s.mover.dragging)
    }

    function test_anAxisLeavesTheOtherDirectionToThoseAround() {
        const s = nested(dragger("page"), dragger("slider", "axis: Qt.Horizontal; target: piece"))
        drag(s.piece, 50, 50, 100, 40)
        compare([s.heard(), s.piece.x, s.piece.y], [`page ${stolen}, slider started, slider stopped`, 200, 100])
        drag(s.piece, 50, 50, 40, 100)
        compare(s.heard(), `slider ${stolen}, page started, page stopped`)
    }

    function test_anAxisTurnsWithTheScreen() {
        const s = scene(`rotation: 90; Actor { anchors.fill: parent; ${dragger("slider", "axis: Qt.Horizontal")} }`)
        drag(s, 400, 300, 100, 0)
        compare(s.heard(), "")
        drag(s, 400, 300, 0, 100)
        compare(s.heard(), "slider started, slider stopped")
    }

    function test_aSliderInAListKeepsItsDirectionAndTheListTheOther() {
        const s = list(dragger("slider", "axis: Qt.Horizontal"))
        const finger = tester.press(s, 40, 270)
        finger.slideTo(s, 140, 265)
        finger.slideTo(s, 300, 100)
        finger.release()
        compare([s.heard(), s.view.contentY], ["slider started, slider stopped", 0])
        drag(s, 300, 270, 0, -200)
        compare(s.heard(), "slider " + stolen)
        verify(s.view.contentY > 100)
    }

    function test_aListInsideADraggableCardScrolls() {
        const s = scene(`Actor { width: 500; height: 500; ${dragger("card")}
            ListView { id: view; width: 400; height: 400; model: 30; delegate: Actor { width: 400; height: 60; ClickListener {} } } }`)
        drag(s, 200, 300, 100, 0)
        compare(s.heard(), "card started, card stopped")
        drag(s, 200, 300, 0, -200)
        compare(s.heard(), "card " + stolen)
        verify(s.view.contentY > 100)
    }

    function test_aListAroundLosesATieAtAnyScale_data() {
        return [{tag: "small", scale: 0.5}, {tag: "large", scale: 2}]
    }

    function test_aListAroundLosesATieAtAnyScale(data) {
        const s = list(dragger("row"), `scale: ${data.scale}; transformOrigin: Item.TopLeft;`)
        const finger = tester.press(s, 50, 110)
        for (let y = 109; y > 80; --y)
            finger.moveTo(s, 50, y)
        compare([s.heard(), Math.abs(s.view.contentY)], ["row started", 0])
    }

    function test_aStockPinchHandlerAroundTakesAClicksFingers() {
        const s = scene(`Item { id: map; width: 800; height: 600; PinchHandler {} Actor { id: actor; anchors.fill: parent; ${clicker("click")} } }`)
        tester.pinch(s.actor, 2)
        compare(s.heard(), "click " + stolen)
        verify(s.map.scale > 1.3)
    }

    function test_aHandlerAroundLosesATie() {
        const s = scene(`Item { id: map; width: 600; height: 400; DragHandler {}
            Actor { id: piece; width: 100; height: 100; DragListener { target: piece } } }`)
        drag(s.piece, 50, 50, 100, 0)
        compare([s.map.x, s.piece.x], [0, 100])
    }

    function test_holdToDragTakesARowOutOfAListThatScrolls() {
        const s = list(dragger("row", "holdToDrag: true") + clicker("open"))
        const finger = tester.press(s, 200, 270)
        tester.wait(Qt.styleHints.mousePressAndHoldInterval)
        compare(s.heard(), `open ${stolen}, row started`)
        finger.slideTo(s, 200, 70)
        finger.release()
        compare([s.heard(), s.view.contentY], ["row stopped", 0])
        drag(s, 200, 270, 0, -200)
        compare(s.heard(), `row ${stolen}, open ${stolen}`)
        verify(s.view.contentY > 100)
    }

    function test_aConnectedLongPressWinsTheFinger() {
        const s = list(clicker("menu", `onLongPressed: note("long")`) + dragger("swipe", "axis: Qt.Horizontal"))
        const finger = tester.press(s, 200, 270)
        tester.wait(Qt.styleHints.mousePressAndHoldInterval)
        finger.slideTo(s, 200, 70)
        finger.release()
        compare([s.heard(), s.view.contentY], [`swipe ${stolen}, long`, 0])
    }

    function test_aLongPressThatNobodyHearsWinsNothing() {
        const s = nested(dragger("map"), clicker("button"))
        tester.longPress(s.piece)
        compare(s.heard(), "button clicked")
    }

    function test_theTouchThatStopsAFlickableClicksNothing() {
        const s = list(clicker("row"))
        tester.press(s, 200, 350).flickTo(s, 200, 150)
        verify(s.view.flicking)
        s.heard()
        tester.tap(s, 200, 200)
        compare(s.heard(), "")
        tryCompare(s.view, "moving", false)
        tester.tap(s, 200, 200)
        compare(s.heard(), "row clicked")
    }

    function test_theStagesOwnListenersCompeteNeitherWithStockItemsNorUnderAModal() {
        const s = scene(`${dragger("world")} Slider { id: slider; width: 300 } StageDialog { id: dialog; guardTime: 0 }`)
        drag(s.slider, 10, 10, 200, 0)
        compare(s.heard(), "")
        drag(s, 100, 500, 200, 0)
        compare(s.heard(), "world started, world stopped")
        s.dialog.open()
        drag(s, 100, 500, 200, 0)
        compare(s.heard(), "")
    }

    function test_theRouteSaysWhoCompetedAndWhyTheWinnerWon() {
        const s = scene(`onDecided: route => note(route.gesture); StageInspector { id: inspector }
            Flickable { id: view; anchors.fill: parent; contentHeight: 2000
                Actor { width: 600; height: 600; DragListener { id: slide; axis: Qt.Horizontal } ClickListener {}
                    Actor { id: button; width: 300; height: 400; ClickListener { id: click } } } }`)
        compare(s.explain(100, 100).contenders, [s.click, s.slide, s.view])
        const tap = tester.tap(s.button)
        compare([tap.contenders, tap.winner, s.heard()], [[s.click, s.slide, s.view], s.click, "click"])

        let finger = tester.press(s.button)
        compare(finger.route.winner, null)
        verify(/ClickListener click .*, DragListener slide .* and Flickable view .* compete for the finger/.test(finger.route.text), finger.route.text)
        finger.slideTo(s.button, 290, 200)
        finger.release()
        compare([finger.route.winner, s.heard()], [s.slide, "drag"])
        verify(/DragListener slide .* won finger 0 against ClickListener click .* first to recognise a drag/.test(s.inspector.text), s.inspector.text)

        finger = tester.press(s.button)
        finger.slideTo(s.button, 150, 20)
        compare([finger.route.winner, s.heard()], [s.view, "drag"])
    }

    function test_aFingerThatIsWonAsItLandsIsReportedToo() {
        const s = scene("Viewport { id: view; anchors.fill: parent }")
        tester.press(s).flickTo(s, 100, 300)
        const route = tester.tap(s)
        compare([route.winner, route.gesture], [s.view, "stop"])
    }

    function test_everyDeviceDrags_data() {
        const window = () => Window.window
        return [
            {tag: "mouse", send: (state, x) => qpa.mouse(window(), "mouse", state, x, 150, state === "m" ? 0 : 1, state === "r" ? 0 : 1)},
            {tag: "stylus", send: (state, x) => qpa.tablet(window(), "pen", x, 150, state === "r" ? 0 : 1)},
        ]
    }

    function test_everyDeviceDrags(data) {
        const s = nested(dragger("map"), dragger("marker", "target: piece"))
        for (const [state, x] of [["p", 150], ["m", 170], ["m", 190], ["r", 190]])
            data.send(state, x)
        compare([s.heard(), s.piece.x], [`map ${stolen}, marker started, marker stopped`, 140])
    }
}
