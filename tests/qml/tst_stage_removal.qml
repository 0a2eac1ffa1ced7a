import QtQuick
import "support"

SceneCase {
    name: "StageRemoval"

    function test_whatItsModalBlockedIsTold() {
        const s = scene(`
            Item { id: page; readonly property bool blocked: Stage.blocked }
            Loader { id: loader; sourceComponent: Stage { width: 400; height: 300
                StageWindow { width: 100; height: 100; modal: true } } }`)
        tryCompare(s.page, "blocked", true)
        s.loader.active = false
        tryCompare(s.page, "blocked", false)
    }

    function test_aStageThatLeavesAtAPressTakesNoMoreOfIt() {
        const s = scene(`
            Window { id: other; visible: true; transientParent: null }
            Stage {
                id: inner
                anchors.fill: parent
                InputProcessor { onTouchDown: inner.parent = other.contentItem }
                Actor { anchors.fill: parent; ClickListener { id: click } MouseArea { anchors.fill: parent; z: -1 } }
            }`)
        mouseClick(s, 20, 20)
        compare(s.inner.Window.window, s.other)
        verify(!s.click.pressed)
    }
}
