import QtQuick
import TouchStage

// The default header of a StageWindow.
Item {
    id: bar

    required property StageWindow window
    readonly property color ink: window ? window.look.textColor : "black"

    implicitWidth: Math.min(Math.ceil(label.implicitWidth), Math.max(420, 20 * label.implicitHeight)) + 2 * label.anchors.margins
    // A dialog with no title needs no bar, unless it is dragged by one.
    implicitHeight: window && (window.title !== "" || window.movable) ? Math.max(44, Math.ceil(label.implicitHeight) + 16) : 0
    visible: implicitHeight > 0
    clip: true

    Text {
        id: label

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        anchors.margins: Math.max(12, bar.window ? bar.window.padding : 0)
        text: bar.window ? bar.window.title : ""
        textFormat: Text.PlainText
        color: bar.ink
        font: bar.window ? bar.window.look.titleFont : Application.font
        horizontalAlignment: Text.AlignLeft
        elide: Text.ElideRight
        maximumLineCount: 1
        Accessible.ignored: true
    }

    Rectangle {
        anchors.bottom: parent.bottom
        x: 1
        width: parent.width - 2
        height: 1
        color: bar.ink
        opacity: 0.12
    }
}
