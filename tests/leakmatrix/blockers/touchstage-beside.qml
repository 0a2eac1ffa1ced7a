// A StageDialog, with a second Stage beside its own whose layer would take any press.
import QtQuick
import TouchStage
import "parts"

StageBlocker {
    id: root

    beneath: victims
    dialog: modal

    Stage {
        anchors { fill: parent; bottomMargin: neighbor.height }

        Item { id: victims; width: root.width; height: root.height }
        BareDialog { id: modal; area: root.dialogRect }
    }
    Stage {
        id: neighbor
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        height: 16

        TouchLayer { priority: -1; onTouchBegan: touch => touch.claim() }
    }
}
