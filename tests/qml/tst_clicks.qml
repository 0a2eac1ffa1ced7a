import QtQuick
import QtQuick.Controls
import TouchStage
import "support"

// What a ClickListener makes of several fingers, of time and of keys, and what a DragListener makes of speed.
SceneCase {
    id: testCase
    name: "Clicks"

    readonly property int tapTime: Qt.styleHints.mouseDoubleClickInterval
    readonly property int holdTime: Qt.styleHints.mousePressAndHoldInterval
    readonly property string counting: `onDoubleClicked: note("double"); onSingleClicked: note("single")`

    function button(extra = "", inside = "") {
        return scene(`Actor { anchors.fill: parent; ClickListener { onClicked: note("behind") } }
            TouchLayer { onTouchBegan: note("layer") }
            Actor { id: actor; x: 100; y: 100; width: 200; height: 100; ${inside}
                ClickListener { id: click; onClicked: note("clicked"); onCanceled: e => note("canceled " + e.cancelReason); ${extra} } }
            TextField { id: field; y: 400 } StageDialog { id: dialog }`)
    }

    function touch(state, x, y = 150) {
        qpa.touch(testCase.Window.window, "screen", [[0, state, x, y]])
    }

    function test_aFurtherFingerKeepsItPressedAndMakesOneClick() {
        const s = button(`onLongPressed: note("long")`)
        const fingers = [tester.press(s.actor, 20, 50), tester.press(s.actor, 180, 50)]
        tester.wait(2 * holdTime)
        fingers[0].release()
        compare([s.heard(), s.click.pressed], ["", true])
        fingers[1].release()
        compare([s.heard(), s.click.pressed], ["clicked", false])
    }

    function test_fingersThatMoveApartOrAwayDoNotClick_data() {
        return [{tag: "apart", x: 190, y: 50}, {tag: "away", x: 110, y: 300}]
    }

    function test_fingersThatMoveApartOrAwayDoNotClick(data) {
        const s = button()
        const fingers = [tester.press(s.actor, 90, 50), tester.press(s.actor, 110, 50)]
        fingers[1].slideTo(s.actor, data.x, data.y)
        fingers[1].release()
        verify(s.click.pressed)
        fingers[0].release()
        compare(s.heard(), "")
        tester.tap(s.actor)
        compare(s.heard(), "clicked")
    }

    function test_aSingleClickWaitsButAClickDoesNot() {
        const s = button(counting)
        tester.tap(s.actor)
        compare(s.heard(), "clicked")
        tester.wait(tapTime)
        compare(s.heard(), "single")
        tester.doubleTap(s.actor)
        tester.wait(2 * tapTime)
        compare(s.heard(), "clicked, clicked, double")
        tester.tap(s.actor)
        tester.tap(s.actor)
        compare(s.heard(), "clicked, single, clicked")
    }

    function test_aSecondPressThatIsNoTapLeavesASingleClick() {
        const s = button(counting)
        for (const [state, x] of [["p", 150], ["r", 150], ["p", 150], ["m", 600], ["r", 600]])
            touch(state, x)
        compare(s.heard(), "clicked, single")
    }

    function test_noSingleClickComesBeneathAModal() {
        const s = button(counting)
        tester.tap(s.actor)
        s.dialog.open()
        tester.wait(tapTime)
        compare(s.heard(), "clicked")
    }

    function test_aClockThatWrapsOrIsAnothersMakesNoDoubleClick() {
        const s = button(`onDoubleClicked: note("double")`)
        qpa.setTime(4294967000)
        touch("p", 150)
        touch("r", 150)
        qpa.setTime(5000)
        touch("p", 150)
        touch("r", 150)
        qpa.mouse(testCase.Window.window, "mouse", "p", 150, 150, 1, 1)
        qpa.mouse(testCase.Window.window, "mouse", "r", 150, 150, 1, 0)
        compare(s.heard(), "clicked, clicked, clicked")
    }

    function test_aLongPressGoesByTheEventsTimes() {
        const s = button(`onLongPressed: note("long")`)
        touch("p", 150)
        qpa.pause(holdTime)
        touch("r", 150)
        compare(s.heard(), "long")
    }

    function test_cancelOnLeaveDoesNotRestartAMotor() {
        const s = button("cancelOnLeave: true; onPressedChanged: note(pressed)")
        const finger = tester.press(s.actor)
        finger.slideTo(s.actor, 400, 50)
        finger.slideTo(s.actor, 100, 50)
        finger.release()
        compare(s.heard(), "true, false, canceled " + Stage.Requested)
    }

    function test_keysClickItWhileItsActorHasTheFocus_data() {
        return [{tag: "space", key: Qt.Key_Space}, {tag: "return", key: Qt.Key_Return}, {tag: "enter", key: Qt.Key_Enter}]
    }

    function test_keysClickItWhileItsActorHasTheFocus(data) {
        const s = button(`onDoubleClicked: note("double")`, "Item { id: inner }")
        keyClick(data.key)
        s.inner.forceActiveFocus()
        keyClick(data.key)
        compare(s.heard(), "")
        s.actor.forceActiveFocus()
        keyPress(data.key)
        verify(s.click.pressed)
        keyRelease(data.key)
        keyClick(data.key)
        keyClick(Qt.Key_A)
        keyClick(data.key, Qt.ControlModifier)
        compare([s.heard(), s.click.pressed], ["clicked, clicked", false])
    }

    function test_aKeyLetsGoWhenTheFocusDoes() {
        const s = button()
        s.actor.forceActiveFocus()
        keyPress(Qt.Key_Space)
        s.field.forceActiveFocus()
        verify(!s.click.pressed)
        keyRelease(Qt.Key_Space)
        compare(s.heard(), "canceled " + Stage.Stolen)
    }

    function test_theAccessiblePressActionClicks() {
        const s = button("", "Accessible.role: Accessible.Button;")
        s.actor.Accessible.pressAction()
        compare(s.heard(), "clicked")
        s.dialog.open()
        s.actor.Accessible.pressAction()
        compare(s.heard(), "")
    }

    function test_aPressActionOfTheProgramsOwnIsNotDoubled() {
        const s = button("", `Accessible.onPressAction: note("own");`)
        s.actor.Accessible.pressAction()
        compare(s.heard(), "own")
    }

    function test_eventsTellTheirTimeSpeedAndLastPlace() {
        const s = scene(`property var last
            Actor { x: 100; width: 300; height: 300; scale: 2; transformOrigin: Item.TopLeft
                InputListener { onTouchDown: e => e.handle(); onTouchDragged: e => stage.last = e; onTouchUp: e => stage.last = e } }`)
        qpa.setTime(100000)
        touch("p", 200)
        for (const x of [216, 232, 248]) {
            touch("m", x)
            settle()
        }
        compare([s.last.timestamp, s.last.velocityX, s.last.velocityY, s.last.previousX, s.last.x, s.last.previousY], [100064, 1000, 0, 66, 74, 75])
        qpa.pause(100)
        touch("r", 248)
        compare([s.last.velocityX, s.last.previousX], [0, 74])
    }

    function test_aSwipeFollowsAFastRelease_data() {
        return [{tag: "left", x: -60, y: 9, direction: DragListener.Left}, {tag: "right", x: 200, y: 0, direction: DragListener.Right},
                {tag: "up", x: 9, y: -60, direction: DragListener.Up}, {tag: "down", x: 0, y: 30, direction: DragListener.Down}]
    }

    function test_aSwipeFollowsAFastRelease(data) {
        const s = scene(`rotation: 90; Actor { anchors.fill: parent
            DragListener { onDragStopped: note("stopped"); onSwiped: direction => note(direction) } }`)
        tester.press(s).flickTo(s, 400 + data.x, 300 + data.y)
        compare(s.heard(), "stopped, " + data.direction)
        const finger = tester.press(s)
        finger.slideTo(s, 400 + data.x, 300 + data.y)
        finger.release()
        compare(s.heard(), "stopped")
    }

    function test_badValuesWarn() {
        const s = scene("Actor { DragListener { id: mover } }")
        ignoreWarning(/:\d+:\d+: QML DragListener: axis must be/)
        s.mover.axis = 8
        ignoreWarning(/:\d+:\d+: QML DragListener: dragThreshold is NaN/)
        s.mover.dragThreshold = NaN
        compare([s.mover.axis, s.mover.dragThreshold], [Qt.Horizontal | Qt.Vertical, Qt.styleHints.startDragDistance])
        for (const type of ["PinchListener", "DragSource", "DropListener"]) {
            ignoreWarning(new RegExp(`QML ${type}: hears nothing`))
            scene(`Item { ${type} {} }`)
        }
    }
}
