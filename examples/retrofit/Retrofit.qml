import QtQuick
import QtQuick.Controls.Basic
import TouchStage
import "../common"

// An ordinary Controls screen. Its root was an Item, and nothing else has changed: a Stage seals
// modal Popups by default, and the switch only turns that off to show the difference.
Stage {
    id: screen

    readonly property bool motorRuns: run.pressed
    readonly property bool mapMoves: pan.active || pinch.active
    readonly property bool alarmed: alarm.opened
    property int alarmDelay: 1500

    width: 900
    height: 540
    sealsPopups: seal.checked

    Rectangle {
        anchors { fill: parent; bottomMargin: bar.height }
        color: "#ecf5ec"

        Terrain {
            id: map

            objectName: "map"
            color: "#b5d3b8"
        }
        DragHandler { id: pan; target: map }
        PinchHandler { id: pinch; target: map }
    }

    Caption {
        x: 20; y: 23
        text: "Hold the button and drag the map until the alarm comes"
    }

    Rectangle {
        id: bar

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        height: 110
        color: "white"

        PushButton {
            id: run

            objectName: "run"
            x: 20; y: 20
            width: 190; height: 70
            text: screen.motorRuns ? "The motor runs" : "Hold to run"
            color: screen.motorRuns ? "#f97316" : "#2563eb"
        }
        Switch {
            id: seal

            anchors { right: parent.right; verticalCenter: parent.verticalCenter; margins: 20 }
            text: "Sealed by the Stage"
            font.pixelSize: 15
            palette { dark: "#059669"; windowText: "#1e293b" }
        }
    }

    Timer {
        interval: screen.alarmDelay
        running: screen.motorRuns || screen.mapMoves
        onTriggered: alarm.open()
    }

    Dialog {
        id: alarm

        readonly property bool leaks: screen.motorRuns || screen.mapMoves

        anchors.centerIn: parent
        width: 380
        title: "A modal Controls Dialog"
        modal: true
        closePolicy: Popup.CloseOnEscape
        standardButtons: Dialog.Ok
        font.pixelSize: 15

        Label {
            text: (screen.motorRuns ? "Leak: the motor still runs." : "The motor stands still.") + "\n"
                  + (screen.mapMoves ? "Leak: the map still moves." : "The map stands still.")
            color: alarm.leaks ? "#dc2626" : "#059669"
            lineHeight: 1.4
        }
    }
}
