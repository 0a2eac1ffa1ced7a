import QtQuick

// Drives, aims and fires about its own position. It takes no input.
Item {
    id: tank

    property vector2d drive
    property vector2d aim
    property bool firing: false
    property color color: "#38bdf8"

    onAimChanged: if (aim.length() > 0) rotation = Math.atan2(aim.y, aim.x) * 180 / Math.PI

    FrameAnimation {
        running: tank.drive.length() > 0
        onTriggered: {
            tank.x += 200 * tank.drive.x * frameTime
            tank.y += 200 * tank.drive.y * frameTime
        }
    }

    Rectangle {
        y: -2; width: 260; height: 4; radius: 2
        antialiasing: true
        color: "#fde047"
        visible: tank.firing
    }
    Rectangle {
        y: -6; width: 46; height: 12; radius: 3
        color: "#e2e8f0"
    }
    Rectangle {
        anchors.centerIn: parent
        width: 52; height: 52; radius: 16
        color: tank.color
    }
}
