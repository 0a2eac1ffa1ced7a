// A StageDialog that is all content, and closes only when told to.
import QtQuick
import TouchStage

StageDialog {
    required property rect area
    readonly property Item body: bodyItem

    x: area.x
    y: area.y
    width: area.width
    height: area.height
    padding: 0
    titleBarHeight: 0
    closePolicy: StageDialog.NoAutoClose

    Item { id: bodyItem; anchors.fill: parent }
}
