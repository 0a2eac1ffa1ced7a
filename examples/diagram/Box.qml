import QtQuick
import TouchStage

// A node of the diagram, or its picture in the palette.
Actor {
    id: box

    property string name
    property color tint
    property bool selected

    width: 130
    height: 56

    Rectangle {
        anchors.fill: parent
        radius: 10
        color: box.tint
        border { width: box.selected ? 4 : 0; color: "#0f172a" }

        Text { anchors.centerIn: parent; text: box.name; color: "white"; font.pixelSize: 16; textFormat: Text.PlainText }
    }
}
