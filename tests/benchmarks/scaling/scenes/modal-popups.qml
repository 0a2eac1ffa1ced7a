import QtQuick
import QtQuick.Controls
import TouchStage

Stage {
    id: scene
    required property int count
    readonly property list<string> steps: ["open", "closeFromTop", "reopen", "closeFromBottom"]
    function open() { opener.open() }
    function closeFromTop() { opener.closeFromTop() }
    function reopen() { opener.open() }
    function closeFromBottom() { opener.closeFromBottom() }

    width: 600; height: 400

    Opener {
        id: opener
        model: scene.count
        delegate: Item {
            readonly property alias subject: subject
            Popup { id: subject; width: 10; height: 10; modal: true }
        }
    }
}
