import QtQuick
import QtQuick.Controls.Basic

// A stock Button with round corners.
Button {
    id: button

    property color color: "#2563eb"

    padding: 12
    horizontalPadding: 20
    font.pixelSize: 15
    palette.buttonText: "white"

    background: Rectangle {
        implicitWidth: 64
        implicitHeight: 44
        radius: 8
        color: button.down ? Qt.darker(button.color, 1.4) : button.color
        border.width: button.visualFocus ? 2 : 0
    }
}
