pragma ComponentBehavior: Bound

import QtQuick
import "../common"

// A row of keys that edit a text.
Rectangle {
    id: keypad

    required property TextInput editor

    function type(key: string): void {
        editor.remove(editor.selectionStart, editor.selectionEnd)
        if (key === "←")
            editor.remove(editor.cursorPosition - 1, editor.cursorPosition)
        else
            editor.insert(editor.cursorPosition, key)
    }

    implicitHeight: 84
    color: "#1e293b"

    Row {
        anchors.centerIn: parent
        spacing: 8

        Repeater {
            model: [..."1234567890←"]

            PushButton {
                required property string modelData

                height: 60
                text: modelData
                font.pixelSize: 20
                color: "#475569"
                focusPolicy: Qt.NoFocus
                onClicked: keypad.type(text)
            }
        }
    }
}
