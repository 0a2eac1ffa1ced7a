import QtQuick

// The text of a StageMessageBox. It wraps, and scrolls by finger, wheel and keys when it is long.
Flickable {
    id: view

    property alias text: label.text
    property alias color: label.color

    function scrollBy(distance: real): void {
        contentY = Math.max(0, Math.min(contentY + distance, contentHeight - height))
    }

    implicitWidth: Math.max(240, Math.min(Math.ceil(label.implicitWidth), 420))
    implicitHeight: Math.ceil(label.implicitHeight)
    contentHeight: implicitHeight
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    clip: true

    Keys.onUpPressed: scrollBy(-40)
    Keys.onDownPressed: scrollBy(40)
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown
        if (event.accepted)
            scrollBy(event.key === Qt.Key_PageUp ? -height : height)
    }

    Text {
        id: label

        width: view.width
        rightPadding: LayoutMirroring.enabled ? 0 : 8
        leftPadding: 8 - rightPadding
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignLeft
        font.pixelSize: 15
        lineHeight: 1.15
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }

    // Shows that there is more to read.
    Rectangle {
        anchors.right: label.right
        y: view.contentY + view.visibleArea.yPosition * view.height
        width: 3
        height: view.visibleArea.heightRatio * view.height
        radius: 1.5
        color: label.color
        opacity: 0.35
        visible: view.interactive
    }
}
