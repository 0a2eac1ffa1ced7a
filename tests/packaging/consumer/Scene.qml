import QtQuick
import TouchStage

Stage {
    id: stage

    readonly property string expected: "world open accepted world"
    readonly property var stops: [spot, opener, spot, accepter, spot]
    property string heard

    // Taps the world before, under and after the dialog, and returns who heard what.
    function tapThrough(input) {
        for (const item of stops) {
            input.touchEvent(stage).press(0, item, 10, 10).commit()
            input.touchEvent(stage).release(0, item, 10, 10).commit()
        }
        return heard.trim()
    }

    width: 400
    height: 300

    TouchLayer {
        onTouchBegan: touch => touch.claim()
        onTouchEnded: stage.heard += "world "
    }
    Item { id: spot; y: 260; width: 40; height: 40 }
    MouseArea {
        id: opener
        width: 40
        height: 40
        onClicked: {
            stage.heard += "open "
            dialog.open()
        }
    }
    StageDialog {
        id: dialog
        title: "Installed?"
        width: 200
        height: 140
        onAccepted: stage.heard += "accepted "

        MouseArea { id: accepter; anchors.fill: parent; onClicked: dialog.accept() }
    }
}
