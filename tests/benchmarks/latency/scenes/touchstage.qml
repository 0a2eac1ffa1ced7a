// An Actor for each cell, in an ActorGroup.
import QtQuick
import TouchStage

Stage {
    id: root

    property int count: 0
    property int hits: 0
    readonly property int columns: Math.max(1, Math.ceil(Math.sqrt(count)))
    readonly property real cellSize: width / columns

    ActorGroup {
        anchors.fill: parent

        Repeater {
            model: root.count

            Actor {
                id: cell

                required property int index

                x: index % root.columns * root.cellSize
                y: Math.floor(index / root.columns) * root.cellSize
                width: root.cellSize
                height: root.cellSize

                InputListener {
                    onTouchDown: event => {
                        event.handle();
                        root.hits = cell.index + 1;
                    }
                    onTouchDragged: root.hits = cell.index + 1
                    onMouseMoved: root.hits = cell.index + 1
                }

                Rectangle {
                    width: cell.width
                    height: cell.height
                    color: "steelblue"
                }
            }
        }
    }
}
