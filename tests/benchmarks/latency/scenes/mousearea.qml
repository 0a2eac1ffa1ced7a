// A MouseArea for each cell.
import QtQuick

Item {
    id: root

    property int count: 0
    property int hits: 0
    readonly property int columns: Math.max(1, Math.ceil(Math.sqrt(count)))
    readonly property real cellSize: width / columns

    Repeater {
        model: root.count

        MouseArea {
            id: cell

            required property int index

            x: index % root.columns * root.cellSize
            y: Math.floor(index / root.columns) * root.cellSize
            width: root.cellSize
            height: root.cellSize
            hoverEnabled: true
            onEntered: root.hits = index + 1
            onPressed: root.hits = index + 1
            onPositionChanged: root.hits = index + 1

            Rectangle {
                width: cell.width
                height: cell.height
                color: "steelblue"
            }
        }
    }
}
