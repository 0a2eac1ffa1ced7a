import QtQuick
import TouchStage
import "support"

SceneCase {
    id: testCase
    name: "Pinch"

    function photo(inside = "", extra = "") {
        return scene(`Actor { id: photo; x: 100; y: 100; width: 600; height: 400
            PinchListener { id: pinch; onPinchStarted: note("started"); onPinchStopped: note("stopped")
                onCanceled: e => note("canceled " + e.cancelReason); ${extra} }
            ${inside} } StageDialog { id: dialog }`)
    }

    function piece(name, x, inside) {
        return `Actor { id: ${name}; x: ${x}; y: 150; width: 100; height: 100; ${inside} }`
    }

    // Two fingers land at x = 250 and 550 of the Stage, and each moves 50 outward.
    function spread(s) {
        const fingers = [tester.press(s, 250, 300), tester.press(s, 550, 300)]
        tester.together(() => {
            fingers[0].slideTo(s, 200, 300)
            fingers[1].slideTo(s, 600, 300)
        })
        return fingers
    }

    function near(point, x, y) {
        verify(Math.hypot(point.x - x, point.y - y) < 0.01, `${point} is not at ${x}, ${y}`)
    }

    function test_tellsScaleRotationAndCentroidSinceItBegan() {
        const s = photo()
        compare([s.pinch.pinching, s.pinch.scale, s.pinch.rotation], [false, 1, 0])
        tester.pinch(s.photo, 2, 90)
        compare([s.heard(), s.pinch.pinching, s.pinch.scale, s.pinch.rotation], ["started, stopped", false, 2, 90])
        near(s.pinch.centroid, 300, 200)
        tester.pinch(s.photo, 1.02)
        compare([s.pinch.scale, s.pinch.rotation], [1.02, 0])
    }

    function test_rotationDoesNotWrap() {
        const s = photo()
        tester.pinch(s.photo, 1, -450)
        compare(s.pinch.rotation, -450)
    }

    function test_theTargetStaysUnderBothFingers() {
        const s = scene(`Item { width: 800; height: 600; rotation: 30; scale: 0.8
            Actor { id: photo; x: 100; y: 100; width: 600; height: 400; PinchListener { target: photo } } }`)
        const held = [s.photo.mapFromItem(s, 350, 280), s.photo.mapFromItem(s, 450, 320)]
        const fingers = [tester.press(s, 350, 280), tester.press(s, 450, 320)]
        fingers[0].slideTo(s, 300, 400)
        fingers[1].slideTo(s, 520, 200)
        near(s.photo.mapToItem(s, held[0]), 300, 400)
        near(s.photo.mapToItem(s, held[1]), 520, 200)
    }

    function test_nothingJumpsWhenAFingerLandsOrLifts() {
        const s = photo("", "target: photo")
        const fingers = spread(s)
        const pose = () => [s.photo.x, s.photo.y, s.photo.scale, s.photo.rotation, s.pinch.scale]
        const before = pose()
        const third = tester.press(s, 400, 300)
        fingers[0].release()
        compare([pose(), s.heard()], [before, "started"])
        third.slideTo(s, 200, 300)
        compare(s.pinch.scale, 2 * 4 / 3)
        third.release()
        const last = pose()
        fingers[1].slideTo(s, 500, 200)
        compare([pose(), s.heard()], [last, "stopped"])
    }

    function test_takesFingersFromClicksAndDragsThatHaveNotStarted() {
        const s = photo(piece("a", 100, `DragListener { target: a; onCanceled: e => note("drag " + e.cancelReason) }`)
            + piece("b", 400, `ClickListener { onLongPressed: note("long"); onClicked: note("clicked"); onCanceled: e => note("click " + e.cancelReason) }`))
        const fingers = spread(s)
        tester.wait(2000)
        fingers.forEach(finger => finger.release())
        compare([s.heard(), s.a.x], [`drag ${Stage.Stolen}, click ${Stage.Stolen}, started, stopped`, 100])
    }

    function test_twoFingersAtRestMakeNoLongPress() {
        const s = photo(piece("a", 100, `ClickListener { onLongPressed: note("long") }`))
        tester.press(s.a)
        tester.press(s, 550, 300)
        tester.wait(2000)
        compare(s.heard(), "")
    }

    function test_leavesADragThatHasStarted() {
        const s = photo(piece("a", 100, "DragListener { target: a }"))
        const first = tester.press(s.a)
        first.slideTo(s, 220, 300)
        tester.press(s, 550, 300).slideTo(s, 650, 300)
        first.slideTo(s, 200, 300)
        compare([s.heard(), s.a.x], ["", 50])
    }

    function test_leavesTwoFingersOnDifferentDraggableActors() {
        const s = photo(piece("a", 100, "DragListener { target: a }") + piece("b", 400, "DragListener { target: b }"))
        spread(s)
        compare([s.heard(), s.a.x, s.b.x], ["", 50, 450])
    }

    function test_takesTwoFingersOnOneDraggableActor() {
        const s = photo("Actor { id: a; anchors.fill: parent; DragListener { id: mover } }")
        spread(s)
        compare([s.heard(), s.mover.dragging], ["started", false])
    }

    function test_leavesAFingerOnAnActorThatPreventsStealing() {
        const s = photo(piece("a", 80, "preventStealing: true; ClickListener { id: jog }"))
        spread(s)
        compare([s.heard(), s.jog.pressed], ["", true])
    }

    function test_theInnermostPinchWins() {
        const s = photo("Actor { anchors.fill: parent; PinchListener { id: inner } }")
        spread(s)
        compare([s.heard(), s.inner.pinching], ["canceled " + Stage.Stolen, true])
    }

    function test_aFlickableAroundKeepsOneFingerAndLosesTwo() {
        const s = scene(`Flickable { id: view; anchors.fill: parent; contentWidth: 3000; contentHeight: 600
            Actor { id: photo; width: 3000; height: 600; PinchListener { id: pinch } } }`)
        spread(s).forEach(finger => finger.release())
        compare([s.pinch.scale, Math.abs(s.view.contentX)], [4 / 3, 0])
        drag(s, 600, 300, -200, 0)
        verify(s.view.contentX > 100)
    }

    function gesture(type, value = 0) {
        qpa.gesture(testCase.Window.window, type, 300, 200, value)
    }

    function test_aTrackpadPinchesAboutThePointer() {
        const s = photo("", "target: photo")
        gesture(Qt.BeginNativeGesture)
        gesture(Qt.ZoomNativeGesture, 0.5)
        gesture(Qt.RotateNativeGesture, 30)
        gesture(Qt.ZoomNativeGesture, NaN)
        compare([s.pinch.pinching, s.photo.scale, s.photo.rotation], [true, 1.5, 30])
        near(s.photo.mapToItem(s, 200, 100), 300, 200)
        gesture(Qt.EndNativeGesture)
        compare(s.heard(), "started, stopped")
    }

    function test_aModalEndsATrackpadsPinchForGood() {
        const s = photo()
        gesture(Qt.BeginNativeGesture)
        gesture(Qt.ZoomNativeGesture, 1)
        s.dialog.open()
        s.dialog.close()
        gesture(Qt.ZoomNativeGesture, 1)
        gesture(Qt.EndNativeGesture)
        compare([s.heard(), s.pinch.scale], ["started, canceled " + Stage.ModalOpened, 2])
    }

    function test_endsOnce_data() {
        return [{tag: "modal", act: s => s.dialog.open(), reason: Stage.ModalOpened},
                {tag: "disabled", act: s => s.pinch.enabled = false, reason: Stage.Removed},
                {tag: "destroyed", act: s => s.photo.destroy(), reason: Stage.Removed},
                {tag: "system", act: () => tester.systemCancel(), reason: Stage.System}]
    }

    function test_endsOnce(data) {
        const s = photo("", "onPinchingChanged: note(pinching)")
        spread(s)
        data.act(s)
        settle()
        tester.reset()
        compare(s.heard(), "true, started, false, canceled " + data.reason)
    }
}
