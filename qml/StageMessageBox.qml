import QtQuick
import TouchStage
import "parts"

// A dialog with a text and a row of buttons.
StageDialog {
    id: box

    property string text
    property list<string> buttons: [qsTr("OK")]
    property int defaultButton: 0
    property int cancelButton: -1
    readonly property int clickedButton: choice.made

    padding: 20
    Accessible.name: title || text
    Accessible.description: text

    // A button's index counts from the moment that it asks to close the box until that is vetoed.
    QtObject {
        id: choice

        property int made: -1
        property bool undecided: false

        function make(index: int): void {
            made = index
            undecided = true
            box.done(index === box.cancelButton ? StageDialog.Rejected : StageDialog.Accepted)
            if (undecided)
                made = -1
        }
    }

    Connections {
        target: box

        function onAboutToShow(): void {
            choice.made = -1
            message.contentY = 0
            row.focusDefault()
        }
        function onResultChanged(): void {
            choice.undecided = false
        }
    }

    MessageText {
        id: message

        anchors.fill: parent
        text: box.text
        color: box.palette.windowText
    }

    footer: MessageButtons {
        id: row

        labels: box.buttons
        defaultIndex: box.defaultButton
        margin: box.padding
        room: box.width
        // It leaves the text two lines, but keeps room for one button.
        maximumHeight: Math.max(48, (box.Stage.stage?.height ?? 0) - (box.Stage.stage?.bottomInset ?? 0) - box.titleBarHeight - 2 * box.padding - 40)
        Keys.forwardTo: [message]
        onChosen: index => choice.make(index)
    }
}
