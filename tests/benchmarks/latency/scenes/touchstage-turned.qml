// Rotated and scaled Actors in an ActorGroup, over a MouseArea.
import QtQuick
import TouchStage

Stage {
    id: root

    property int count: 0
    property int hits: 0
    readonly property int columns: Math.max(1, Math.ceil(Math.sqrt(count)))
    readonly property real cellSize: width / columns

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onPressed: root.hits = 0
    }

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
                rotation: index * 37 % 360
                scale: 0.6 + index % 7 / 10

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
