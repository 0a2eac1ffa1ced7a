import QtQuick

// Shows that a Flickable has more to read. It is a child of the Flickable, and not of its content.
Rectangle {
    required property Flickable view
    // How far beside the view it is.
    property real offset

    parent: view
    x: LayoutMirroring.enabled ? -offset : view.width - width + offset
    y: view.visibleArea.yPosition * view.height
    width: 3
    height: view.visibleArea.heightRatio * view.height
    radius: 1.5
    opacity: 0.35
    visible: view.contentHeight > view.height
}
