pragma ComponentBehavior: Bound

import QtQuick
import TouchStage
import "../common"

Stage {
    id: stage

    readonly property int columns: 400
    readonly property int rows: 250
    readonly property int pitch: 36

    width: 900
    height: 540

    Rectangle {
        anchors.fill: parent
        color: "#0f172a"
    }

    PanZoom {
        target: crowd
        minimumScale: 0.2
    }

    ActorGroup {
        id: crowd

        objectName: "crowd"
        width: stage.columns * stage.pitch
        height: stage.rows * stage.pitch
        transformOrigin: Item.TopLeft

        // One listener serves them all, and any number of fingers: events bubble up to it.
        InputListener {
            onTouchDown: event => {
                event.handle()
                event.target.z = 1
                status.text = "Actor " + (event.target as Member).index + " of " + actors.count
            }
            onTouchDragged: event => {
                event.target.x += event.deltaX / crowd.scale
                event.target.y += event.deltaY / crowd.scale
            }
        }

        Repeater {
            id: actors

            model: stage.columns * stage.rows

            Member {
                x: index % stage.columns * stage.pitch + 6
                y: Math.floor(index / stage.columns) * stage.pitch + 6
            }
        }
    }

    Caption {
        id: status

        objectName: "status"
        anchors { bottom: parent.bottom; horizontalCenter: parent.horizontalCenter; margins: 20 }
        text: "Drag any of " + actors.count + " actors. Pan and zoom in the gaps."
    }
}
