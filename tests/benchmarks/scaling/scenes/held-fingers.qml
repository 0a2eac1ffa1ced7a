import QtQuick
import TouchStage
import TouchStage.Test

// Replays a recording in which `count` fingers go down one after another, and then come up.
Stage {
    id: scene
    required property int count
    readonly property list<string> steps: ["replay"]

    function replay() {
        tester.replay(`${Qt.application.arguments[3]}/fingers-${count}.jsonl`)
    }

    width: 600; height: 400

    StageTester { id: tester }
    Actor {
        anchors.fill: parent
        focus: true
        InputListener { onTouchDown: event => event.handle() }
    }
}
