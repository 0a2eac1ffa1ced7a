// A StageDialog, with the victims behind its Stage.
import QtQuick
import TouchStage
import "parts"

StageBlocker {
    id: root

    beneath: victims
    dialog: modal

    Item { id: victims; anchors.fill: parent }

    Stage {
        anchors.fill: parent

        BareDialog { id: modal; area: root.dialogRect }
    }
}
