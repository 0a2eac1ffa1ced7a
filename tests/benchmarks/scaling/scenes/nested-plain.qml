import QtQuick

// The nearest that plain Qt comes to nested-stages.qml: each level filters the presses inside it.
Item {
    id: scene
    required property int count

    width: 600; height: 400

    Component {
        id: level
        MouseArea {
            width: 600; height: 400
            clip: true
            drag.filterChildren: true
            MouseArea { anchors.fill: parent }
        }
    }

    readonly property list<string> steps: ["nest"]
    function nest() {
        for (let i = 0, outer = scene; i < count; ++i)
            outer = level.createObject(outer)
    }
}
