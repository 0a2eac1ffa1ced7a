import QtQuick
import TouchStage

Item {
    id: scene
    required property int count

    width: 600; height: 400

    Repeater {
        model: scene.count
        Stage {
            required property int index
            x: index % 50 * 12; y: Math.floor(index / 50) * 12; width: 12; height: 12
            Actor { anchors.fill: parent; ClickListener {} }
        }
    }
}
