import QtQuick

// The text of a StageInspector, and its mark on the last press.
Item {
    id: overlay

    property string text
    property point lastPress
    property bool hasPress

    anchors.fill: parent

    Rectangle {
        x: overlay.lastPress.x - width / 2
        y: overlay.lastPress.y - height / 2
        width: 8
        height: 8
        radius: 4
        color: "#d81b60"
        border.color: "white"
        visible: overlay.hasPress
    }

    Rectangle {
        id: panel

        readonly property real margin: 8
        readonly property real lowY: overlay.height - height - margin

        // It moves up when a press lands behind it.
        x: margin
        y: overlay.lastPress.y > lowY && overlay.lastPress.x < x + width ? 3 * margin : lowY
        width: report.contentWidth + 2 * margin
        height: Math.min(report.contentHeight + 2 * margin, overlay.height * 0.45)
        radius: 4
        color: "#d0101418"
        clip: true

        Text {
            id: report

            x: panel.margin
            y: panel.margin
            width: overlay.width - 4 * panel.margin
            text: overlay.text
            textFormat: Text.PlainText
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignLeft
            color: "white"
            font.pixelSize: 11
            Accessible.ignored: true
        }
    }
}
