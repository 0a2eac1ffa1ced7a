// A StageDialog in a Stage at twice its size. The victims are scaled back, to meet the gestures.
import QtQuick
import TouchStage
import "parts"

StageBlocker {
    id: root

    component Scaled: Item {
        width: parent.width / scale
        height: parent.height / scale
        transformOrigin: Item.TopLeft
    }

    beneath: victims
    dialog: modal
    inside: content

    Scaled {
        scale: 2

        Stage {
            anchors.fill: parent

            Scaled { id: victims; scale: 0.5 }
            BareDialog {
                id: modal
                area: Qt.rect(root.dialogRect.x / 2, root.dialogRect.y / 2,
                              root.dialogRect.width / 2, root.dialogRect.height / 2)

                Scaled { id: content; scale: 0.5 }
            }
        }
    }
}
