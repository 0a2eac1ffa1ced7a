// Qt Quick Controls' modal Popup, declared inside a Stage that seals it.
import QtQuick
import QtQuick.Controls
import TouchStage

Item {
    id: root

    property rect dialogRect
    readonly property Item beneath: beneathItem
    readonly property Item inside: insideItem

    function open() { dialog.open() }
    function close() { dialog.close() }

    Stage {
        anchors.fill: parent
        sealsPopups: true

        Item { id: beneathItem; anchors.fill: parent }

        Popup {
            id: dialog
            x: root.dialogRect.x
            y: root.dialogRect.y
            width: root.dialogRect.width
            height: root.dialogRect.height
            padding: 0
            modal: true
            focus: true
            closePolicy: Popup.NoAutoClose
            enter: null
            exit: null

            Item { id: insideItem; anchors.fill: parent }
        }
    }
}
