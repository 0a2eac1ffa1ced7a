// One layer and one processor for many Actors, which let the tap pass.
import QtQuick
import TouchStage

Stage {
    id: scene
    required property int count

    width: 600; height: 400

    InputProcessor { onTouchDown: {} }
    TouchLayer { onTouchBegan: touch => touch.claim() }
    Repeater {
        model: scene.count
        Actor { width: 10; height: 10 }
    }
}
