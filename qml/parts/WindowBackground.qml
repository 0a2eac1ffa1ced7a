pragma ComponentBehavior: Bound

import QtQuick
import TouchStage

// The default background of a StageWindow.
Item {
    id: background

    required property StageWindow window
    readonly property real radius: 5
    readonly property color ink: window ? window.look.textColor : "black"

    // A soft shadow that needs no shader, so the software renderer draws it too.
    Repeater {
        model: 6

        Rectangle {
            required property int index

            x: -2 * (index + 1)
            y: x + 4
            width: background.width - 2 * x
            height: background.height - 2 * x
            radius: background.radius - x
            color: Qt.rgba(0, 0, 0, 0.04 - 0.006 * index)
        }
    }

    Rectangle {
        anchors.fill: parent
        radius: background.radius
        color: background.window ? background.window.look.panelColor : "white"
        border.color: Qt.tint(color, Qt.rgba(background.ink.r, background.ink.g, background.ink.b, 0.2))
    }

    // The grip in the corner.
    Repeater {
        model: background.window && background.window.resizable ? 2 : 0

        Rectangle {
            required property int index

            x: background.width - 9 - 3 * index - width / 2
            y: background.height - 10 - 3 * index
            width: 7 + 8 * index
            height: 1.5
            rotation: -45
            antialiasing: true
            color: background.ink
            opacity: 0.4
        }
    }
}
