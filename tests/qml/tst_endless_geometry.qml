import QtQuick
import "support"

// A value such as a division by zero gives is survived, and the scene works again once it is mended.
SceneCase {
    name: "EndlessGeometry"

    function test_theSceneRecovers_data() {
        return ["outer", "camera", "view", "group", "actor", "row"].map(tag => ({tag}))
    }

    function test_theSceneRecovers(data) {
        const s = scene(`
            Item {
                id: outer
                width: 400; height: 300
                Viewport {
                    id: camera
                    width: 400; height: 300
                    ActorView {
                        id: view
                        model: ListModel {
                            ListElement { x: 0; y: 0; width: 50; height: 50 }
                            ListElement { x: 20; y: 20; width: 5; height: 5 }
                        }
                        delegate: Actor {}
                        ClickListener { onClicked: event => note("row " + event.index) }
                    }
                    ActorGroup {
                        id: group
                        x: 100; width: 100; height: 100
                        Actor { id: actor; width: 50; height: 50; hitMargin: 5; ClickListener { onClicked: note("actor") } }
                        Repeater { model: 40; Actor { y: 60; width: 9; height: 9 } }
                    }
                }
            }
            `)
        const item = data.tag === "row" ? s.view.itemAtIndex(0) : s[data.tag]
        for (const name of ["scale", "x", "width", "rotation"]) {
            for (const value of [Infinity, -Infinity, NaN, 1e300, 1e-300]) {
                const before = item[name]
                item[name] = value
                settle()
                tester.tap(s, 10, 10)
                tester.tap(s, 110, 10)
                item[name] = before
                s.heard()
                tester.tap(s, 10, 10)
                tester.tap(s, 110, 10)
                compare(s.heard(), "row 0, actor", `after a ${name} of ${value}`)
            }
        }
    }

    // Its warnings are tested with the other bad programs.
    function init() {}
}
