import QtQuick
import TouchStage

RowChanges {
    id: scene

    ActorView {
        model: scene.rows
        detailSize: 0
        delegate: Actor {}
    }
}
