import QtQuick
import TouchStage

// One of the crowd. It turns white once it has been picked up.
Actor {
    id: member

    required property int index

    width: 24
    height: 24

    Rectangle {
        width: 24
        height: 24
        color: member.z > 0 ? "white" : Qt.hsla((member.x + member.y) / 3000 % 1, 0.6, 0.55, 1)
    }
}
