// Rows that are added to a running Stage, each with two layers and two processors.
import QtQuick
import TouchStage

Stage {
    id: scene
    required property int count
    readonly property list<string> steps: ["fill", "clear"]

    function fill(): void {
        rows.model = count
    }

    function clear(): void {
        rows.model = 0
    }

    width: 600; height: 400

    Repeater {
        id: rows
        Item {
            TouchLayer {}
            TouchLayer {}
            InputProcessor {}
            InputProcessor {}
        }
    }
}
