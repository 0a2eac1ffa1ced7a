import QtQuick

// A line of text on a dark pill. It takes no input.
Rectangle {
    property alias text: label.text

    implicitWidth: label.implicitWidth + 36
    implicitHeight: 38
    radius: height / 2
    color: "#1e293b"

    Text {
        id: label

        anchors.centerIn: parent
        color: "white"
        font.pixelSize: 15
        textFormat: Text.PlainText
    }
}
