import QtQuick
import TouchStage
import "support"

SceneCase {
    name: "GestureListeners"

    function button(extra = "") {
        return scene(`Actor { id: actor; x: 100; y: 100; width: 100; height: 100
            ClickListener { id: click; onClicked: e => note("clicked " + e.x); onCanceled: e => note("canceled " + e.cancelReason); ${extra} } }
            StageDialog { id: dialog }`)
    }

    function piece(extra = "", outer = "Item {") {
        return scene(`${outer} width: 400; height: 400
            Actor { id: actor; x: 100; y: 100; width: 100; height: 100
                DragListener { id: dragger; onDragStarted: note("started"); onDragStopped: note("stopped " + dragging)
                    onCanceled: e => note("canceled " + e.cancelReason); ${extra} } } }`)
    }

    function test_pressedFollowsTheFinger() {
        const s = button()
        const finger = tester.press(s.actor)
        verify(s.click.pressed && s.click.parent === s.actor)
        finger.moveTo(s.actor, 300, 50)
        verify(!s.click.pressed)
        finger.moveTo(s.actor, 20, 50)
        verify(s.click.pressed)
        finger.release()
        compare([s.click.pressed, s.heard()], [false, "clicked 20"])
        drag(s.actor, 50, 50, 200, 0)
        compare(s.heard(), "")
    }

    function test_followsOneFinger() {
        const s = button()
        const first = tester.press(s.actor, 10, 10)
        tester.tap(s.actor, 90, 90)
        verify(s.click.pressed)
        first.release()
        compare(s.heard(), "clicked 10")
    }

    function test_countsTaps() {
        const s = button()
        tester.doubleTap(s.actor)
        compare(s.click.tapCount, 2)
        tester.tap(s.actor)
        compare(s.click.tapCount, 1)
    }

    function test_aLongPressSuppressesTheClick() {
        const s = button(`onLongPressed: e => note("long " + e.x)`)
        const finger = tester.press(s.actor)
        tryVerify(() => s.notes.length > 0)
        verify(s.click.pressed)
        finger.release()
        compare(s.heard(), "long 50")
    }

    function test_hovered() {
        const s = button()
        mouseMove(s.actor, 50, 50)
        verify(s.click.hovered)
        s.dialog.open()
        tryVerify(() => !s.click.hovered)
        s.dialog.close()
        tryVerify(() => s.click.hovered)
        mouseMove(s, 700, 500)
        verify(!s.click.hovered)
    }

    function test_acceptedButtons() {
        const s = button()
        mouseClick(s.actor, 10, 10, Qt.RightButton)
        s.click.acceptedButtons = Qt.RightButton
        mouseClick(s.actor, 20, 10, Qt.RightButton)
        mouseClick(s.actor, 30, 10, Qt.LeftButton)
        compare(s.heard(), "clicked 20")
    }

    function test_letsGoOnEveryCancel_data() {
        return [
            {tag: "modal", act: s => s.dialog.open(), reason: Stage.ModalOpened},
            {tag: "hidden", act: s => s.actor.visible = false, reason: Stage.Removed},
            {tag: "disabled", act: s => s.actor.enabled = false, reason: Stage.Removed},
            {tag: "listener disabled", act: s => s.click.enabled = false, reason: Stage.Removed},
            {tag: "destroyed", act: s => s.actor.destroy(), reason: Stage.Removed},
            {tag: "system", act: () => tester.systemCancel(), reason: Stage.System},
            {tag: "requested", act: s => s.cancelTouches(), reason: Stage.Requested},
        ]
    }

    function test_letsGoOnEveryCancel(data) {
        const s = button(`onPressedChanged: note(pressed)`)
        tester.press(s.actor)
        data.act(s)
        settle()
        compare(s.heard(), "true, false, canceled " + data.reason)
    }

    function test_aFlickableStealsAClick() {
        const s = scene(`Flickable { anchors.fill: parent; contentHeight: 2000
            Actor { id: actor; width: 400; height: 400; ClickListener { id: click; onCanceled: e => note(e.cancelReason) } } }`)
        drag(s.actor, 100, 300, 0, -200)
        compare([s.click.pressed, s.heard()], [false, String(Stage.Stolen)])
    }

    function test_aDragStartsPastItsThreshold() {
        const s = piece(`dragThreshold: 30; target: parent; onDragged: note("dragged")`)
        const finger = tester.press(s, 150, 150)
        finger.moveTo(s, 175, 150)
        verify(!s.dragger.dragging && s.actor.x === 100)
        finger.moveTo(s, 200, 160)
        verify(s.dragger.dragging)
        finger.release()
        compare([s.heard(), s.dragger.dragging, s.actor.x, s.actor.y], ["started, dragged, stopped true", false, 150, 110])
        s.dragger.dragThreshold = undefined
        compare(s.dragger.dragThreshold, Qt.styleHints.startDragDistance)
    }

    function test_theTargetStaysUnderTheFinger() {
        const s = piece("target: actor", "Item { rotation: 90; scale: 0.5;")
        const before = s.actor.mapToItem(s, 50, 50)
        drag(s.actor, 50, 50, 60, 40)
        compare(s.actor.mapToItem(s, 50, 50), Qt.point(before.x + 60, before.y + 40))
    }

    function test_aCanceledDragDoesNotStop() {
        const s = piece()
        tester.press(s.actor).moveTo(s, 300, 300)
        tester.systemCancel()
        compare([s.heard(), s.dragger.dragging, s.actor.x], ["started, canceled " + Stage.System, false, 100])
    }

    function test_aStartedDragIsNotStolen() {
        const s = piece("", "Flickable { id: flick; contentHeight: 2000;")
        drag(s.actor, 50, 90, 0, -180)
        compare([s.heard(), s.flick.contentY], ["started, stopped true", 0])
    }

    function test_aDragIsNoClick() {
        const s = scene(`Actor { id: actor; width: 100; height: 100
            DragListener { target: actor } ClickListener { onClicked: note("clicked") } }`)
        drag(s.actor, 50, 50, 100, 0)
        compare([s.heard(), s.actor.x], ["", 100])
        tester.tap(s.actor)
        compare(s.heard(), "clicked")
    }

    function test_aClampedTargetStaysWithTheFinger() {
        const s = scene(`Actor { id: knob; width: 50; height: 50; DragListener { target: knob; onDragged: knob.x = Math.min(knob.x, 100) } }`)
        const finger = tester.press(s.knob)
        finger.slideTo(s, 425, 25)
        finger.slideTo(s, 325, 25)
        compare(s.knob.x, 100)
        finger.slideTo(s, 75, 25)
        compare(s.knob.x, 50)
    }

    function test_slidingOntoAPartThatIsClippedAwayIsSlidingOff() {
        const s = scene(`Item { width: 100; height: 100; clip: true
            Actor { width: 400; height: 100; ClickListener { id: click; onClicked: note("clicked") } } }`)
        const finger = tester.press(s, 50, 50)
        finger.slideTo(s, 300, 50)
        verify(!s.click.pressed)
        finger.release()
        compare(s.heard(), "")
    }

    function test_staysHoveredOverItsOwnButton() {
        const s = scene(`Actor { width: 200; height: 100; ClickListener { id: click }
            Button { id: button; width: 50; height: 50; hoverEnabled: true; visible: click.hovered; onVisibleChanged: note(visible) } }`)
        mouseMove(s, 500, 500)
        s.heard()
        for (const x of [100, 40, 30, 20])
            mouseMove(s, x, 25)
        compare([s.heard(), s.button.hovered], ["true", true])
        s.click.enabled = false
        s.click.enabled = true
        mouseMove(s, 100, 25)
        verify(s.click.hovered)
    }
}
