// Stages on top of each other, whose layers and processors all share the tap.
import QtQuick
import TouchStage

Item {
    id: scene
    required property int count

    width: 600; height: 400

    Repeater {
        model: scene.count
        Stage {
            width: 600; height: 400
            InputProcessor { onTouchDown: {} }
            TouchLayer { swallowsTouches: false; onTouchBegan: touch => touch.claim() }
        }
    }
}
