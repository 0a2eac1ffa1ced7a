// An Item for each cell. It takes no input.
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

            Rectangle {
                width: cell.width
                height: cell.height
                color: "steelblue"
            }
        }
    }
}
