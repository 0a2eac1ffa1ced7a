import QtQuick
import QtQuick.Controls.Basic
import TouchStage
import "../common"

// Asks for a speed, and stays open until it is a valid one.
StageDialog {
    id: dialog

    required property int speed
    readonly property TextInput editor: field

    signal chosen(int speed)

    title: "Speed in mm/s"
    closePolicy: StageDialog.CloseOnEscape | StageDialog.CloseOnTapOutside

    onAboutToShow: {
        field.text = speed
        field.selectAll()
    }
    onClosing: request => request.accepted = request.result === StageDialog.Rejected
                                             || field.acceptableInput
    onAccepted: chosen(Number(field.text))

    Row {
        spacing: 12

        TextField {
            id: field

            width: 160
            height: 44
            focus: true
            font.pixelSize: 22
            placeholderText: "1 to 200"
            validator: IntValidator { bottom: 1; top: 200 }
            onAccepted: dialog.accept()
        }
        PushButton {
            text: "Set"
            focusPolicy: Qt.NoFocus
            onClicked: dialog.accept()
        }
    }
}
