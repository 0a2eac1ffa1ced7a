import QtQuick
import TouchStage
import TouchStage.Test

// Replays a recording in which `count` keys go down one after another, and then come up.
Stage {
    id: scene
    required property int count
    readonly property list<string> steps: ["replay"]

    function replay() {
        tester.replay(`${Qt.application.arguments[3]}/keys-${count}.jsonl`)
    }

    width: 600; height: 400

    StageTester { id: tester }
    Actor {
        anchors.fill: parent
        focus: true
        InputListener { onKeyDown: event => event.handle() }
    }
}
