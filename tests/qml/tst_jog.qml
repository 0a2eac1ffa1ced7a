import QtQuick
import TouchStage
import "support"

// A press follows the scene, and with cancelOnLeave it belongs to its first contact.
AppCase {
    name: "Jog"

    readonly property point spot: Qt.point(100, 140)
    readonly property string hasLeft: "canceled " + Stage.Requested

    // The Actor is in a page, in a Stage of its own, in a frame that clips.
    function jog(listener) {
        launch(`Item { id: frame; width: 300; height: 300; clip: true
            Stage { id: inner; width: 300; height: 300
                Flickable { id: page; width: 300; height: 300; contentHeight: 2000; clip: true
                    Actor { id: actor; x: 50; y: 50; width: 120; height: 100; preventStealing: true; ${listener} } } } }`)
    }

    function button(extra) {
        jog(`ClickListener { id: hold; onClicked: note("clicked"); onCanceled: e => note("canceled " + e.cancelReason); ${extra} }`)
    }

    function contact(device, isDown) {
        if (device === "finger")
            qpa.touch(app, "screen", [[0, isDown ? "p" : "r", spot.x, spot.y]])
        else if (device === "mouse")
            qpa.mouse(app, "mouse", isDown ? "p" : "r", spot.x, spot.y, Qt.LeftButton, isDown ? Qt.LeftButton : Qt.NoButton)
        else if (device === "pen")
            qpa.tablet(app, "pen", spot.x, spot.y, isDown ? Qt.LeftButton : Qt.NoButton)
        else if (device === "other finger")
            qpa.touch(app, "winscreen", [[1, isDown ? "p" : "r", spot.x + 30, spot.y]])
        else
            qpa.key(app, isDown, device === "Space" ? Qt.Key_Space : Qt.Key_Return)
    }

    function test_movingAwayIsSlidingOff_data() {
        const moves = {
            "moved": () => app.actor.x = 200,
            "scrolled": () => app.page.contentY = 200,
            "scaled": () => app.actor.scale = 0.1,
            "scaled to nothing": () => app.inner.scale = 0,
            "shrunk": () => app.actor.width = 10,
            "clipped": () => app.page.height = 60,
            "its Stage moved": () => app.inner.x = 200,
            "its Stage shrunk": () => app.inner.height = 60,
            "its Stage clipped": () => app.frame.height = 60,
        }
        return Object.keys(moves).map(tag => ({tag, device: "finger", move: moves[tag]}))
            .concat(["mouse", "pen"].map(device => ({tag: device, device, move: moves.scrolled})))
    }

    function test_movingAwayIsSlidingOff(data) {
        button("cancelOnLeave: true")
        app.actor.transformOrigin = Item.BottomRight
        contact(data.device, true)
        verify(app.hold.pressed)
        data.move()
        tryVerify(() => !app.hold.pressed)
        contact(data.device, false)
        compare(app.heard(), hasLeft)
    }

    function test_shrinkingToShowThePressIsNoSlidingOff_data() {
        return ["finger", "mouse", "pen"].map(tag => ({tag}))
    }

    function test_shrinkingToShowThePressIsNoSlidingOff(data) {
        button("cancelOnLeave: true")
        app.actor.x = spot.x - 10
        app.actor.width = 1000
        app.actor.scale = Qt.binding(() => app.hold.pressed ? 0.9 : 1)
        contact(data.tag, true)
        frame()
        verify(app.hold.pressed)
        contact(data.tag, false)
        compare(app.heard(), "clicked")
    }

    function test_withoutCancelOnLeaveItIsPressedAgainOnItsReturn() {
        button(`onLongPressed: note("long")`)
        contact("finger", true)
        app.page.contentY = 200
        tester.wait(1)
        verify(!app.hold.pressed)
        app.page.contentY = 0
        tryVerify(() => app.hold.pressed)
        tester.wait(2 * Qt.styleHints.mousePressAndHoldInterval)
        contact("finger", false)
        compare(app.heard(), "clicked")
    }

    function test_whatHasMovedAwayIsNotClickedEvenBeforeTheNextFrame() {
        button("")
        contact("mouse", true)
        app.page.contentY = 200
        contact("mouse", false)
        compare([app.heard(), app.hold.pressed], ["", false])
    }

    function test_aButtonThatGivesWayALittleStillClicks() {
        button("cancelOnLeave: true")
        contact("finger", true)
        app.actor.x = spot.x + Qt.styleHints.startDragDistance / 2
        tester.wait(1)
        contact("finger", false)
        compare(app.heard(), "clicked")
    }

    function test_noDragStartsFromAHoldOnWhatHasMovedAway_data() {
        return [{tag: "stays", y: 0, dragging: true}, {tag: "moves", y: 200, dragging: false}]
    }

    function test_noDragStartsFromAHoldOnWhatHasMovedAway(data) {
        jog("DragListener { id: mover; holdToDrag: true }")
        contact("finger", true)
        app.page.contentY = data.y
        tester.wait(2 * Qt.styleHints.mousePressAndHoldInterval)
        compare(app.mover.dragging, data.dragging)
        contact("finger", false)
    }

    function test_aRestingFingerAsksForNoFrame() {
        button("cancelOnLeave: true")
        contact("finger", true)
        let frames = 0
        app.afterAnimating.connect(() => ++frames)
        tryVerify(() => {
            frames = 0
            wait(40)
            return frames === 0
        })
        verify(app.hold.pressed)
        contact("finger", false)
    }

    function test_thePressBelongsToItsFirstContact_data() {
        return [["finger", "other finger"], ["finger", "mouse"], ["pen", "finger"], ["finger", "Space"], ["Space", "finger"],
                ["Enter", "mouse"], ["Space", "Enter"]].map(([first, second]) => ({tag: `${first}, ${second}`, first, second}))
    }

    function test_thePressBelongsToItsFirstContact(data) {
        button("cancelOnLeave: true; onPressedChanged: note(pressed)")
        app.actor.forceActiveFocus()
        contact(data.first, true)
        contact(data.second, true)
        contact(data.second, false)
        contact(data.second, true)
        compare(app.heard(), "true")
        contact(data.first, false)
        compare(app.heard(), "false, clicked")
        contact(data.second, false)
        compare(app.heard(), "")
    }

    function test_aSecondFingerDoesNotKeepItPressedWhenTheFirstSlidesOff() {
        button("cancelOnLeave: true")
        const fingers = [tester.press(app.actor, 20, 50), tester.press(app.actor, 100, 50)]
        fingers[0].slideTo(app.actor, 200, 50)
        compare([app.heard(), app.hold.pressed], [hasLeft, false])
    }
}
