import QtQuick.VirtualKeyboard

InputPanel {
    visible: active
}
