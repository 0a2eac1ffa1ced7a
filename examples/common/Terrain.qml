pragma ComponentBehavior: Bound

import QtQuick

// A grid of fields, some of them tinted, so that panning and zooming show.
Item {
    id: terrain

    property color color: "#c9d6e2"

    Grid {
        x: -10 * 100
        y: -7 * 100
        columns: 29

        Repeater {
            model: 29 * 20

            Rectangle {
                required property int index

                width: 100
                height: 100
                color: Qt.alpha(border.color, index * index % 7 === 1 ? 0.35 : 0)
                border.color: terrain.color
            }
        }
    }
}
