// A StageDialog in a Stage around another, with the victims in the inner one.
import QtQuick
import TouchStage
import "parts"

StageBlocker {
    id: root

    beneath: victims
    dialog: modal

    Stage {
        anchors.fill: parent

        Stage {
            anchors.fill: parent

            Item { id: victims; anchors.fill: parent }
        }
        BareDialog { id: modal; area: root.dialogRect }
    }
}
