import QtQuick
import TouchStage

// A delegate that requires its index has to be told of each change before its row.
RowChanges {
    id: scene

    ActorView {
        model: scene.rows
        detailSize: 0
        delegate: Actor { required property int index }
    }
}
