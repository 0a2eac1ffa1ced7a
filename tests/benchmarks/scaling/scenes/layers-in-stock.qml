// Layers that share the tap, inside a stock item that takes presses too.
import QtQuick
import TouchStage

Stage {
    id: scene
    required property int count

    width: 600; height: 400

    MouseArea {
        anchors.fill: parent
        Repeater {
            model: scene.count
            TouchLayer { swallowsTouches: false; onTouchBegan: touch => touch.claim() }
        }
    }
}
