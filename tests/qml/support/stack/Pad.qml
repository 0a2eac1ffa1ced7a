import QtQuick
import QtQuick.Templates as T
import TouchStage

// A patch of a colour of its own, which notes the input that it gets. Its red is full unless it is dimmed.
Rectangle {
    id: pad

    required property int number
    // Whether an Actor takes its presses, or a stock button.
    property bool ours: false
    readonly property int key: Qt.Key_F1 + number
    // It has no binding, since a press may open a dialog that cancels that press.
    property bool held

    signal heard(string what)

    implicitWidth: 200
    implicitHeight: 100
    color: Qt.rgba(1, number * 10 / 255, 0, 1)
    focus: true

    onHeldChanged: heard(held ? "press" : "end")
    Keys.onDigit1Pressed: heard("key")

    Shortcut { sequence: "F" + (pad.number + 1); onActivated: pad.heard("shortcut") }
    WheelHandler { onWheel: pad.heard("wheel") }
    T.AbstractButton {
        id: button
        anchors.fill: parent
        visible: !pad.ours
        focusPolicy: Qt.NoFocus
        onPressedChanged: pad.held = pressed
    }
    Loader {
        anchors.fill: parent
        active: pad.ours
        sourceComponent: Actor {
            ClickListener { onPressedChanged: pad.held = pressed }
        }
    }
}
