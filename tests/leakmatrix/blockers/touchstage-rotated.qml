// A StageDialog in a Stage turned by a quarter. The victims are turned back, to meet the gestures.
import QtQuick
import TouchStage
import "parts"

StageBlocker {
    id: root

    component Turned: Item {
        anchors.centerIn: parent
        width: parent.height
        height: parent.width
    }

    beneath: victims
    dialog: modal
    inside: content

    Turned {
        rotation: 90

        Stage {
            anchors.fill: parent

            Turned { id: victims; rotation: -90 }
            BareDialog {
                id: modal
                area: Qt.rect(root.dialogRect.y, root.width - root.dialogRect.right,
                              root.dialogRect.height, root.dialogRect.width)

                Turned { id: content; rotation: -90 }
            }
        }
    }
}
