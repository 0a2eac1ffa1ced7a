import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

SceneCase {
    id: testCase
    name: "Viewport"

    function map(properties = "", around = "") {
        return scene(`${around} Viewport { id: view; width: 800; height: 600; ${properties}
            Actor { id: node; x: 100; y: 100; width: 100; height: 100; DragListener { target: node } }
            Actor { id: button; x: 350; y: 450; width: 100; height: 100; ClickListener { onClicked: note("clicked") } } }
            StageDialog { id: dialog }`)
    }

    function near(point, x, y) {
        verify(Math.hypot(point.x - x, point.y - y) < 0.01, `${point} is not at ${x}, ${y}`)
    }

    function contentAt(s, x, y) {
        return s.view.contentItem.mapFromItem(s.view, x, y)
    }

    function test_beginsWithItsOriginAtTheTopLeft() {
        const s = map()
        const view = s.view
        compare([view.zoom, view.minimumZoom, view.maximumZoom, view.angle, view.rotatable, view.moving, view.clip], [1, 0.1, 10, 0, false, false, true])
        compare([s.node.parent, view.center, view.contentBounds], [view.contentItem, Qt.point(400, 300), Qt.rect(0, 0, 0, 0)])
        view.width = 400
        near(contentAt(s, 0, 0), 0, 0)
        near(map("zoom: 2;").view.center, 200, 150)
        near(map("center: Qt.point(7, 8);").view.center, 7, 8)
    }

    function test_aListenerInItBelongsToItAndALateChildToItsContent() {
        const s = map(`ClickListener { onClicked: e => note(e.x) } zoom: 2; Component { id: late; Item {} }`)
        tester.tap(s.view, 700, 50)
        compare([s.heard(), s.late.createObject(s.view).parent], ["700", s.view.contentItem])
    }

    function test_aFingerPansFromWhereverNoInnerDragWins() {
        const s = map()
        drag(s.node, 50, 50, 30, 0)
        compare([s.node.x, s.view.center], [130, Qt.point(400, 300)])
        const finger = tester.press(s.button)
        finger.slideTo(s, 300, 400)
        verify(s.view.moving)
        finger.release()
        tester.wait(1000)
        compare([s.heard(), s.view.center, s.view.moving], ["", Qt.point(500, 400), false])
    }

    function test_theMousePans() {
        const s = map()
        for (const [state, x] of [["p", 600], ["m", 580], ["m", 550]])
            qpa.mouse(testCase.Window.window, "mouse", state, x, 50, state === "m" ? 0 : 1, 1)
        qpa.pause(200)
        qpa.mouse(testCase.Window.window, "mouse", "r", 550, 50, 1, 0)
        compare([s.view.center, s.view.moving], [Qt.point(450, 300), false])
    }

    function test_theContentStaysUnderTheFingersOnATurnedScreen() {
        const s = map("rotatable: true;", "rotation: 90; scale: 0.5;")
        const held = [contentAt(s, 150, 150), contentAt(s, 500, 300)]
        const fingers = [tester.press(s.node), tester.press(s.view, 500, 300)]
        fingers[0].slideTo(s.view, 100, 400)
        fingers[1].slideTo(s.view, 700, 200)
        near(contentAt(s, 100, 400), held[0].x, held[0].y)
        near(contentAt(s, 700, 200), held[1].x, held[1].y)
        compare(s.node.x, 100)
    }

    function test_turnsOnlyIfItIsRotatable() {
        const s = map()
        tester.pinch(s.view, 2, 90)
        compare([s.view.zoom, s.view.angle], [2, 0])
        near(s.view.center, 400, 300)
        s.view.rotatable = true
        tester.pinch(s.view, 0.5, 270)
        compare([s.view.zoom, s.view.angle], [1, 270])
    }

    function test_nothingJumpsWhenAFingerLandsOrLifts() {
        const s = map()
        const first = tester.press(s, 300, 50)
        first.slideTo(s, 350, 50)
        const second = tester.press(s, 550, 50)
        near(s.view.center, 350, 300)
        second.slideTo(s, 750, 50)
        const center = Qt.point(s.view.center.x, s.view.center.y)
        first.release()
        near(s.view.center, center.x, center.y)
        second.slideTo(s, 650, 50)
        near(s.view.center, center.x + 50, center.y)
        compare(s.view.zoom, 2)
    }

    function test_neitherSlidesNorWindsUpAtAZoomLimit() {
        const s = map("maximumZoom: 2;")
        const fingers = [tester.press(s, 550, 50), tester.press(s, 650, 50)]
        const move = (left, right) => tester.together(() => {
            fingers[0].slideTo(s, left, 50)
            fingers[1].slideTo(s, right, 50)
        })
        move(400, 800)
        compare(s.view.zoom, 2)
        near(contentAt(s, 600, 50), 600, 50)
        move(300, 700)
        compare(s.view.zoom, 2)
        move(400, 600)
        compare(s.view.zoom, 1)
    }

    function test_aFlingCoastsAndComesToRest() {
        const s = map("onMovingChanged: note(moving);")
        tester.press(s, 700, 50).flickTo(s, 500, 50)
        const released = s.view.center.x
        tester.wait(100)
        verify(s.view.center.x > released + 50 && s.view.moving)
        tester.wait(3000)
        compare([s.heard(), s.view.center.y], ["true, false", 300])
    }

    function test_fingersThatLeaveAPinchOneAfterTheOtherMakeNoFling() {
        const s = map()
        const send = points => { qpa.touch(testCase.Window.window, "screen", points); settle() }
        send([[0, "p", 400, 50], [1, "p", 500, 50]])
        for (const way of [30, 60, 90])
            send([[0, "m", 400 - way, 50], [1, "m", 500 + way, 50]])
        send([[0, "r", 310, 50], [1, "m", 620, 50]])
        send([[1, "r", 620, 50]])
        verify(s.view.zoom > 2 && !s.view.moving)
    }

    function test_theTouchThatStopsItClicksNothing() {
        const s = map(`Actor { x: -5000; width: 10000; height: 100; ClickListener { onClicked: note("clicked"); onPressedChanged: note(pressed) } }`)
        tester.press(s, 700, 300).flickTo(s, 500, 300)
        const finger = tester.press(s, 400, 50)
        const stopped = s.view.center.x
        tester.wait(200)
        finger.release()
        compare([s.heard(), s.view.center.x, s.view.moving], ["", stopped, false])
        tester.tap(s, 400, 50)
        compare(s.heard(), "true, false, clicked")
    }

    function test_aModalEndsAPanAndAFling() {
        const s = map()
        tester.press(s, 700, 50).slideTo(s, 600, 50)
        s.dialog.open()
        verify(!s.view.moving)
        tester.reset()
        tester.press(s, 700, 50).flickTo(s, 500, 50)
        s.dialog.open()
        const covered = s.view.center.x
        tester.wait(100)
        compare([s.view.center.x, s.view.moving], [covered, false])
        compare(tester.leaks(s.view), [])
    }

    function test_theWheelZoomsAboutThePointer() {
        const s = map()
        mouseWheel(s.view, 150, 120, 0, 480)
        compare(s.view.zoom, 2)
        near(contentAt(s, 150, 120), 150, 120)
        mouseWheel(s.view, 150, 120, 0, -12000)
        compare(s.view.zoom, 0.1)
        near(contentAt(s, 150, 120), 150, 120)
    }

    function test_aTrackpadZoomsAboutThePointer() {
        const s = map()
        for (const type of [Qt.BeginNativeGesture, Qt.ZoomNativeGesture, Qt.RotateNativeGesture, Qt.EndNativeGesture])
            qpa.gesture(testCase.Window.window, type, 150, 120, 1)
        compare([s.view.zoom, s.view.angle, s.view.moving], [2, 0, false])
        near(contentAt(s, 150, 120), 150, 120)
    }

    function test_onlyTheInnermostHearsTheWheel() {
        const s = map("Viewport { id: inner; width: 90; height: 90 }")
        mouseWheel(s.inner, 10, 10, 0, 480)
        compare([s.inner.zoom, s.view.zoom], [2, 1])
    }

    function test_staysWithinItsBoundsAndDoesNotWindUpThere() {
        const s = map("contentBounds: Qt.rect(0, 0, 1000, 700);")
        const finger = tester.press(s, 700, 50)
        finger.slideTo(s, 200, 300)
        near(s.view.center, 600, 300)
        finger.slideTo(s, 250, 300)
        near(s.view.center, 550, 300)
        finger.release()
        s.view.zoom = 0.25
        near(s.view.center, 500, 350)
    }

    function test_fitsARectangleAndZoomsAtAPoint() {
        const s = map()
        s.view.fit(Qt.rect(1000, 1000, 400, 100))
        compare([s.view.zoom, s.view.center], [2, Qt.point(1200, 1050)])
        s.view.zoomAt(Qt.point(0, 300), 2)
        compare([s.view.zoom, s.view.center], [4, Qt.point(1100, 1050)])
        s.view.angle = 90
        s.view.fit(Qt.rect(0, 0, 400, 100))
        compare(s.view.zoom, 1.5)
    }

    function test_aFitWaitsForASize() {
        const s = scene("Viewport { id: view; Component.onCompleted: fit(Qt.rect(0, 0, 50, 50)) }")
        s.view.width = s.view.height = 100
        compare([s.view.zoom, s.view.center], [2, Qt.point(25, 25)])
    }

    function test_worksInAWindowADialogAndAGroup_data() {
        return [{tag: "window", host: "StageWindow { visible: true;"}, {tag: "dialog", host: "StageDialog { visible: true; guardTime: 0;"},
                {tag: "group", host: "ActorGroup {"}]
    }

    function test_worksInAWindowADialogAndAGroup(data) {
        const s = scene(`${data.host} Viewport { id: view; implicitWidth: 300; implicitHeight: 300 } }`)
        tester.pinch(s.view, 2)
        drag(s.view, 100, 100, 40, 0)
        compare(s.view.zoom, 2)
        near(s.view.center, 130, 150)
    }

    function test_badValuesWarnAndChangeNothing() {
        const s = map()
        for (const [name, value] of [["zoom", NaN], ["zoom", 0], ["minimumZoom", NaN], ["maximumZoom", -1], ["angle", Infinity],
                                     ["center", Qt.point(NaN, 0)], ["contentBounds", Qt.rect(0, 0, NaN, 1)]]) {
            ignoreWarning(new RegExp(`:\\d+:\\d+: QML Viewport: ${name} must be`))
            s.view[name] = value
        }
        ignoreWarning(/fit\(\) needs/)
        s.view.fit(Qt.rect(0, 0, 0, 0))
        ignoreWarning(/zoomAt\(\) needs/)
        s.view.zoomAt(Qt.point(0, 0), NaN)
        compare([s.view.zoom, s.view.center], [1, Qt.point(400, 300)])
        ignoreWarning(/minimumZoom \(5\) is above maximumZoom \(2\)/)
        tester.pinch(map("minimumZoom: 5; maximumZoom: 2;").view, 2)
    }
}
