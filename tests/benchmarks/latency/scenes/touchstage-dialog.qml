// Actors in an ActorGroup, and a dialog to open over them.
import QtQuick
import TouchStage

Stage {
    id: root

    property int count: 0
    property int hits: 0
    readonly property int columns: Math.max(1, Math.ceil(Math.sqrt(count)))
    readonly property real cellSize: width / columns

    function openDialog(): void {
        dialog.open();
    }

    function closeDialog(): void {
        dialog.close();
    }

    StageDialog {
        id: dialog

        title: "Benchmark"
        width: 300
        height: 200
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
