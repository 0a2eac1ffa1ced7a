// A TapHandler and a HoverHandler for each cell.
import QtQuick

Item {
    id: root

    property int count: 0
    property int hits: 0
    readonly property int columns: Math.max(1, Math.ceil(Math.sqrt(count)))
    readonly property real cellSize: width / columns

    Repeater {
        model: root.count

        Item {
            id: cell

            required property int index

            x: index % root.columns * root.cellSize
            y: Math.floor(index / root.columns) * root.cellSize
            width: root.cellSize
            height: root.cellSize

            TapHandler {
                onTapped: root.hits = cell.index + 1
                onPointChanged: if (pressed) root.hits = cell.index + 1
            }

            HoverHandler {
                acceptedDevices: PointerDevice.Mouse
                onPointChanged: if (hovered && cell.contains(point.position)) root.hits = cell.index + 1
            }

            Rectangle {
                width: cell.width
                height: cell.height
                color: "steelblue"
            }
        }
    }
}
