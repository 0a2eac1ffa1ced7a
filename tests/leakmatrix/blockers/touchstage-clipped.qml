// A StageDialog declared in a small clipped item that is painted beneath the victims.
import QtQuick
import TouchStage
import "parts"

StageBlocker {
    id: root

    beneath: victims
    dialog: modal

    Stage {
        anchors.fill: parent

        Item {
            x: 10
            y: 10
            width: 20
            height: 20
            clip: true

            BareDialog { id: modal; area: root.dialogRect }
        }
        Item { id: victims; anchors.fill: parent }
    }
}
