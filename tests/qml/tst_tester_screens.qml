import QtQuick
import "support"

// StageTester on screens that are awkward for it.
SceneCase {
    name: "TesterScreens"

    function test_leaksBesideAnOverlayThatCoversOnlyTheMiddle() {
        const s = scene(`MouseArea { id: area; anchors.fill: parent }
            Actor { anchors.centerIn: parent; width: 200; height: 100; opaque: true }`)
        verify(tester.leaks(s.area).includes("tap"))
    }

    function test_leaksToTheLastOfManyChildren() {
        const s = scene(`Item { id: page; anchors.fill: parent
                Repeater { model: 41; MouseArea { x: index * 19; y: 200; width: 19; height: 19 } } }
            Actor { width: 760; height: 600; opaque: true }`)
        verify(tester.leaks(s.page).includes("tap"))
    }

    function test_leaksLeavesLiveControlsAlone() {
        const s = scene(`Item { id: page; anchors.fill: parent; Button { anchors.centerIn: parent } }
            Foreground { Button { width: 200; height: 600; onPressed: note("stop") } }
            StageDialog { id: dialog; Button { width: 200; height: 200; onPressed: note("jog") } }`)
        s.dialog.open()
        compare(tester.leaks(s.page), [])
        compare(s.heard(), "")
    }

    function test_fingersSlideTogether() {
        const s = scene(`Item { anchors.fill: parent; PinchHandler { id: pinch; target: null } }`)
        const left = tester.press(s, 350, 300)
        const right = tester.press(s, 450, 300)
        tester.together(() => {
            left.slideTo(s, 200, 300)
            right.slideTo(s, 600, 300)
        })
        verify(s.pinch.activeScale > 2)
    }

    function test_resetFollowsAChainOfPromises() {
        const s = scene(`StageDialog { id: first } StageDialog { id: second }`)
        s.first.ask().then(() => s.second.ask())
        tester.reset()
        settle()
        compare(s.modalDepth, 0)
    }
}
