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
}
