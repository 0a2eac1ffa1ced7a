import QtQuick
import TouchStage

// Hold to run, with a pointer, Space or Enter. However the press ends, `held` clears, and sliding
// back on does not restart it.
Actor {
    id: button

    property alias text: label.text
    readonly property bool held: press.pressed

    implicitWidth: 190
    implicitHeight: 110
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: text

    ClickListener { id: press; cancelOnLeave: true }

    Rectangle {
        anchors.fill: parent
        radius: 12
        color: button.held ? "#f59e0b" : "#334155"
        border { width: button.activeFocus ? 2 : 0; color: "white" }

        Text {
            id: label

            anchors.centerIn: parent
            color: "white"
            font.pixelSize: 22
        }
    }
}
