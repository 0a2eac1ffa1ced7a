pragma ComponentBehavior: Bound

import QtQuick
import TouchStage

Stage {
    id: root

    property QtObject rows
    property point corner
    property real zoom: 1
    property int clickedRow: -1

    ActorView {
        x: -root.corner.x * root.zoom
        y: -root.corner.y * root.zoom
        scale: root.zoom
        model: root.rows
        delegate: Actor {
            id: box

            required property color color
            required property string label

            Rectangle { anchors.fill: parent; color: box.color }
            Text { text: box.label; font.pixelSize: 11 }
        }

        ClickListener { onClicked: event => root.clickedRow = event.index }
    }
}
