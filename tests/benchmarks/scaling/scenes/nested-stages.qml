import QtQuick
import TouchStage

Item {
    id: scene
    required property int count

    width: 600; height: 400

    Component {
        id: level
        Stage {
            width: 600; height: 400
            Actor { anchors.fill: parent; ClickListener {} }
        }
    }

    readonly property list<string> steps: ["nest"]
    function nest() {
        for (let i = 0, outer = scene; i < count; ++i)
            outer = level.createObject(outer)
    }
}
