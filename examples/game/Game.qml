import QtQuick
import TouchStage
import "../common"

Stage {
    width: 900
    height: 540
    palette { window: "#272463"; windowText: "#e0e7ff" }

    Rectangle {
        anchors.fill: parent
        color: "#15133a"
    }

    // It gets only the fingers that the controls and windows leave.
    Viewport {
        objectName: "world"
        anchors.fill: parent
        minimumZoom: 0.4
        maximumZoom: 3

        Terrain {
            color: "#2b2870"

            Tank {
                id: tank

                objectName: "tank"
                x: 400; y: 290
                drive: driveStick.tilt
                aim: aimStick.tilt
                firing: trigger.pressed
            }
        }
    }

    Stick {
        id: driveStick

        objectName: "drive"
        anchors { left: parent.left; bottom: parent.bottom; margins: 30 }
        text: "drive"
    }
    Stick {
        id: aimStick

        objectName: "aim"
        anchors { right: parent.right; bottom: parent.bottom; margins: 30 }
        text: "aim"
    }
    Actor {
        anchors { right: aimStick.left; bottom: aimStick.bottom; rightMargin: 30 }
        width: 90
        height: 90
        opaque: true

        ClickListener { id: trigger }
        Caption {
            anchors.fill: parent
            text: "fire"
            color: trigger.pressed ? "#f97316" : "#be123c"
        }
    }

    Inventory {
        objectName: "bag"
        x: 30; y: 24
        title: "Bag"
        gems: ["#38bdf8", "#4ade80", "#f472b6"]
        onPicked: gem => tank.color = gem
    }
    Inventory {
        x: 240; y: 24
        title: "Chest"
        gems: ["#facc15", "#fb7185"]
        onPicked: gem => tank.color = gem
    }

    PushButton {
        anchors { top: parent.top; right: parent.right; margins: 24 }
        text: "Pause"
        color: "#4f46e5"
        onClicked: pause.open()
    }

    // Opening it cancels every press beneath it, so there is nothing to reset by hand.
    StageMessageBox {
        id: pause

        title: "Paused"
        text: "The sticks and the trigger have been let go."
        buttons: ["Resume"]
        enter: NumberAnimation { property: "scale"; from: 0.8; to: 1; duration: 120 }
    }
}
