// A StageDialog, with the victims as the ancestors of its Stage.
import QtQuick
import TouchStage
import "parts"

StageBlocker {
    id: root

    // Where the Stage goes: into the MouseArea, Control or Flickable that fills the victim, or else
    // into the victim itself, which then has the handler.
    function hostWithin(item) {
        const child = item.children[0]
        if (!child || child === stage || child.width === 0)
            return item
        return "reactions" in item ? child : hostWithin(child)
    }

    beneath: victims
    dialog: modal

    Item {
        id: victims
        anchors.fill: parent
        onChildrenChanged: Qt.callLater(() => stage.parent = root.hostWithin(victims))
    }

    Stage {
        id: stage
        width: root.width
        height: root.height

        BareDialog { id: modal; area: root.dialogRect }
    }
}
