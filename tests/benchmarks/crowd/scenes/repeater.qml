pragma ComponentBehavior: Bound

import QtQuick

// Stock Qt Quick, with an item for every row.
Item {
    id: root

    property QtObject rows
    property point corner
    property real zoom: 1
    property int clickedRow: -1

    Item {
        x: -root.corner.x * root.zoom
        y: -root.corner.y * root.zoom
        scale: root.zoom

        Repeater {
            model: root.rows

            MouseArea {
                id: box

                required property var model

                x: model.x
                y: model.y
                width: model.width
                height: model.height
                onClicked: root.clickedRow = model.index

                Rectangle { anchors.fill: parent; color: box.model.color }
                Text { text: box.model.label; font.pixelSize: 11 }
            }
        }
    }
}
