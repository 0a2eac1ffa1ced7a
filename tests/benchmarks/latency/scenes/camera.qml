// A Viewport over a grid of drop targets with hit margins, and a source of drags beside them.
import QtQuick
import TouchStage

Stage {
    id: root

    property int count: 0
    property int hits: 0
    readonly property int columns: Math.max(1, Math.ceil(Math.sqrt(count)))

    function select() {
        hits = group.actorsIn(Qt.rect(45, 45, 100, 100)).length;
    }

    Viewport {
        anchors.fill: parent
        onZoomChanged: ++root.hits

        ActorGroup {
            id: group

            clip: false

            ClickListener {
                onClicked: ++root.hits
            }

            Repeater {
                model: root.count

                Actor {
                    required property int index

                    x: index % root.columns * 40
                    y: Math.floor(index / root.columns) * 40
                    width: 20
                    height: 20
                    hitMargin: 6

                    DropListener {
                        onEntered: ++root.hits
                    }
                }
            }
        }
    }

    Actor {
        x: 880
        y: 880
        width: 40
        height: 40

        DragSource {}
    }
}
