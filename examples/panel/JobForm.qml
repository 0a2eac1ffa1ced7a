import QtQuick
import QtQuick.Controls.Basic

// A plain Controls Dialog, which knows nothing of TouchStage.
Dialog {
    readonly property string summary: count.value + " × " + part.text

    anchors.centerIn: parent
    title: "Job"
    modal: true
    closePolicy: Popup.CloseOnEscape
    standardButtons: Dialog.Save | Dialog.Cancel

    Grid {
        columns: 2
        spacing: 16
        verticalItemAlignment: Grid.AlignVCenter

        Label { text: "Part" }
        TextField { id: part; objectName: "part"; width: 260; text: "Bracket"; focus: true }
        Label { text: "Pieces" }
        SpinBox { id: count; width: 260; from: 1; value: 10 }
    }
}
