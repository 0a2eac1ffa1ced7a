import QtQuick
import TouchStage

// A thumb stick. It springs back when its press ends, for whatever reason.
Actor {
    id: stick

    // Its length is 0 to 1.
    readonly property vector2d tilt: thumb.dragging ? reach.times(1 / Math.max(1, reach.length()))
                                                    : Qt.vector2d(0, 0)
    property vector2d reach
    property alias text: label.text

    width: 150
    height: 150
    opaque: true // a second finger on it does not pan the world

    DragListener {
        id: thumb

        dragThreshold: 0
        onDragged: event => stick.reach = Qt.vector2d(2 * event.x / stick.width - 1,
                                                      2 * event.y / stick.height - 1)
    }

    Rectangle {
        anchors.fill: parent
        radius: width / 2
        color: "#22ffffff"
        border.color: "#55ffffff"
    }
    Rectangle {
        x: (stick.width - width) / 2 * (1 + stick.tilt.x)
        y: (stick.height - height) / 2 * (1 + stick.tilt.y)
        width: 68
        height: 68
        radius: 34
        color: thumb.dragging ? "#a5b4fc" : "#e2e8f0"

        Text {
            id: label

            anchors.centerIn: parent
            color: "#1e293b"
            font.pixelSize: 14
        }
    }
}
