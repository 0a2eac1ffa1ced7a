// A StageDialog over an open modal Popup, which holds the victims.
import QtQuick
import QtQuick.Controls
import TouchStage
import "parts"

StageBlocker {
    id: root

    beneath: victims
    dialog: modal

    Stage {
        anchors.fill: parent

        Popup {
            width: root.width
            height: root.height
            padding: 0
            visible: true
            modal: true
            focus: true
            closePolicy: Popup.NoAutoClose

            Item { id: victims; anchors.fill: parent }
        }
        BareDialog { id: modal; area: root.dialogRect }
    }
}
