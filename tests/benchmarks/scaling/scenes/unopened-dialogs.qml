import QtQuick
import TouchStage

Stage {
    id: scene
    required property int count

    width: 600; height: 400

    Repeater {
        model: scene.count
        delegate: Item {
            StageDialog { title: "Delete" }
        }
    }
}
