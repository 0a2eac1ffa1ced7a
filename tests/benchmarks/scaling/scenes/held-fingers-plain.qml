import QtQuick
import QtTest

// The touch events of held-fingers.qml, sent by Qt Test to a scene that has no Stage.
MultiPointTouchArea {
    id: scene
    required property int count
    readonly property list<string> steps: ["send"]

    function send() {
        const touch = events.touchEvent(scene)
        for (let id = 0; id < count; ++id) {
            for (let held = 0; held < id; ++held)
                touch.stationary(held)
            touch.press(id, scene, id % 600, 10).commit()
        }
        for (let id = 0; id < count; ++id) {
            for (let held = id + 1; held < count; ++held)
                touch.stationary(held)
            touch.release(id, scene, id % 600, 10).commit()
        }
    }

    width: 600; height: 400

    TestEvent { id: events }
}
