// A StageDialog, with the victims in its Stage.
import QtQuick
import TouchStage
import "parts"

StageBlocker {
    id: root

    beneath: victims
    dialog: modal

    Stage {
        anchors.fill: parent

        Item { id: victims; anchors.fill: parent }
        BareDialog { id: modal; area: root.dialogRect }
    }
}
