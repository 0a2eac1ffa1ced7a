// A StageDialog, with the victims in another one that is open beneath it.
import QtQuick
import TouchStage
import "parts"

StageBlocker {
    id: root

    beneath: lower.body
    dialog: modal
    Component.onCompleted: lower.open()

    Stage {
        anchors.fill: parent

        BareDialog { id: lower; area: Qt.rect(0, 0, root.width, root.height) }
        BareDialog { id: modal; area: root.dialogRect }
    }
}
