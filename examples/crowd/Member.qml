import QtQuick
import TouchStage

// One of the crowd, from close by. The model turns it white once it has been moved.
Actor {
    id: member

    required property int index
    required property color color
    required property var model

    Rectangle {
        anchors.fill: parent
        radius: 8
        color: member.color
    }

    Text {
        anchors.centerIn: parent
        text: member.index
        color: "#0f172a"
        font.pixelSize: 12
    }

    DragListener {
        target: member
        onDragged: {
            member.model.x = member.x
            member.model.y = member.y
        }
    }
}
