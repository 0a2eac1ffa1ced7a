import QtQuick
import TouchStage

// The text of a StageMessageBox. It wraps, and scrolls when it is long.
Flickable {
    id: message

    required property StageMessageBox window
    readonly property string text: window ? window.text : ""
    readonly property real widest: Math.max(420, 28 * label.font.pixelSize)

    anchors.fill: parent
    implicitWidth: Math.max(240, Math.min(Math.ceil(label.implicitWidth), widest))
    implicitHeight: Math.ceil(label.implicitHeight)
    contentHeight: implicitHeight
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: true

    Text {
        id: label

        width: message.width
        rightPadding: LayoutMirroring.enabled ? 0 : 8
        leftPadding: 8 - rightPadding
        text: message.text
        color: message.window ? message.window.look.textColor : "black"
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignLeft
        font: message.window ? message.window.look.font : Application.font
        lineHeight: 1.15
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }

    ScrollMark {
        view: message
        color: label.color
    }
}
