import QtQuick
import TouchStage

// A disc to drag.
Actor {
    id: token

    property alias color: disc.color

    signal touched

    width: 84
    height: 84
    containmentMask: QtObject {
        function contains(point: point): bool {
            return Math.hypot(point.x - token.width / 2, point.y - token.height / 2) <= token.width / 2
        }
    }

    InputListener {
        onTouchDown: {
            token.toFront()
            token.touched()
        }
    }
    DragListener {
        id: mover

        target: token
    }

    Rectangle {
        id: disc

        anchors.fill: parent
        radius: width / 2
        scale: mover.dragging ? 1.12 : 1

        Text {
            anchors.centerIn: parent
            text: "drag me"
            color: "white"
            font.pixelSize: 14
        }
    }
}
